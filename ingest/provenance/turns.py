"""Who says what, in running text and in records."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ingest.provenance.fields import Entry, kinds

_CALLERS = (
    r"customer|cust|caller|client|patient|member|user|end.?user|visitor|consumer|debtor|borrower|guest|passenger"
    r"|prospect|subscriber|policyholder|resident|tenant|human|external|cliente"
)
_STAFF = r"agent|assistant|advis[eo]r|rep|representative|csr|operator|bot|ivr|system|support|admin|collector|agente"
_CLINICIANS = r"doctor|clinician|physician|therapist"
CALLER = re.compile(rf"(?<![a-z])(?:{_CALLERS})(?![a-z])|^[cp]$", re.I)
DIARISED = re.compile(r"(?:speaker|spk|channel|ch)[ _]?(?:\d+|[a-d])$", re.I)
_STAFF_ROLE = re.compile(rf"(?<![a-z])(?:{_STAFF})(?![a-z])", re.I)
_CLINICIAN = re.compile(_CLINICIANS, re.I)
_GREETING = re.compile(r"thanks?(?: you)? for (?:calling|contacting)|how (?:can|may) i (?:help|assist)", re.I)

_ROLE = rf"(?i:(?:{_CALLERS}|{_STAFF}|{_CLINICIANS}|nurse)(?:_\w+)?|(?:speaker|spk)[ _]?\d+)"
_LABEL = re.compile(
    r"^[-*>\s]{0,8}([^\W\d][\w.'’-]{0,20}(?: [A-Z\d(][\w.'’)-]{0,20}){0,2})\**:\**\s"
    rf"|(?:^|(?<=[.!?\]*\"”] ))\**({_ROLE})\**:\**\s"
    rf"|\[({_ROLE})\]:?\s(?=\w)"
    r"|<v ([^>\n]{1,40})>",
    re.M,
)
_CLOCK = re.compile(r"^[\[(]?[\d/.,: -]{0,12}\d:\d\d[\d:.,]{0,8}(?: ?[AP]M)?[\])]?[ -]*(?:> [\d:.,]+)?", re.M)


class Turn(NamedTuple):
    speaker: str  # empty for text that nobody is shown to say
    text: str


def split_turns(text: str) -> list[Turn]:
    turns, speaker, start = [], "", 0
    text = _CLOCK.sub("", text) if ":" in text else text
    for match in _LABEL.finditer(text) if ":" in text or "]" in text or "<v " in text else ():
        turns.append(Turn(speaker, text[start : match.start()].strip()))
        speaker, start = match[match.lastindex or 0], match.end()
    return [turn for turn in (*turns, Turn(speaker, text[start:].strip())) if turn.text]


def turns_of(entry: Entry) -> list[Turn]:
    """Every value that reads as language. A speaker's field may stand before its text or after it."""
    turns: list[Turn] = []
    for fields in _objects(entry):
        speakers = [value for value, is_speaker in fields if is_speaker]
        roles = [value for value in speakers if CALLER.search(value) or _STAFF_ROLE.search(value)]
        speaker = next(iter(roles or speakers), "")
        for value, is_speaker in fields:
            if not is_speaker:
                turns += [Turn(turn.speaker or speaker, turn.text) for turn in split_turns(value)]
    return turns


def _objects(entry: Entry) -> Iterator[list[tuple[str, bool]]]:
    """Fields are flat, so the next turn begins where a key comes round again, or under another parent."""
    held: list[tuple[str, bool]] = []
    seen: set[tuple[str, bool]] = set()
    parent = ""
    for field in entry.fields:
        is_role = bool(re.fullmatch(_ROLE, field.value))  # as in [["agent", "Hello"], …]
        is_speaker = is_role or "speaker" in kinds(field)
        if not is_speaker and (" " not in field.value or field.value[:4].isdigit()):
            continue
        here = field.key.rpartition(".")[0]
        is_complete = len({flag for _, flag in held}) == 2
        if (field.key, is_speaker) in seen or (here != parent and (is_complete or not parent)):
            yield held
            held, seen = [], set()
        held.append((field.value, is_speaker))
        seen.add((field.key, is_speaker))
        parent = here
    yield held


def staff_among(turns: list[Turn]) -> set[str]:
    """The speakers who may be reading from a script. A clinician speaks freely, as a caller does."""
    speakers = {turn.speaker for turn in turns if turn.speaker}
    callers = {speaker for speaker in speakers if CALLER.search(speaker)}
    others = {speaker for speaker in speakers - callers if not _CLINICIAN.search(speaker)}
    greeters = {turn.speaker for turn in turns[:6] if _GREETING.search(turn.text)}
    named = {speaker for speaker in others if speaker in greeters or _STAFF_ROLE.search(speaker)}
    return named or (others if callers and len(others) == 1 else set())
