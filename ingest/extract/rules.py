"""Whether a unit states something that an agent could get wrong on a call."""

import re
from collections.abc import Sequence
from itertools import groupby

from ingest.extract import frames
from ingest.extract.asides import is_advice, is_aside, is_colour
from ingest.extract.context import is_gloss
from ingest.extract.kinds import BAN, DUTY, LIMIT, PERMISSION, is_hand_off, kind_of
from ingest.extract.model import Unit
from ingest.extract.prose import is_fragment
from turnproof.language.clauses import CALLER, clauses, is_condition
from turnproof.language.values import values
from turnproof.language.verbs import is_imperative
from turnproof.language.words import content_words, plain


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)


# What a business can promise or refuse a caller.
_TERMS = _pattern(
    r"\b(?:refund|charg|bill(?:ed|ing|s)?\b|fees?\b|price|pay(?!roll)|paid|cost|cancel|renew|expir|waive|credit|"
    r"discount|"
    r"prorat|cover(?:s|ed|age)\b|deliver|ship|eligib|includ(?:ed|es)\b|valid\b|free\b|complimentary|warrant|return|"
    r"exchang|"
    r"subscri|suspend|terminat|delet|deposit|penalt|forfeit|interest\b|reimburs|deduct|voucher|upgrade|limit|denied|rebook|"
    r"money back|\w+day (?:to|through)|arriv|unlimited|24/7|trial|access|recover|restor|appointment|book(?:ed|ing)\b|"
    r"approval|priority|half (?:price|off)|(?:open|closed) (?:on|from|until|every|daily)|\bwe (?:take|accept|keep)\b|"
    r"appl(?:y|ies) (?:to|across)|bonus)"
)
_PLEASANTRY = _pattern(
    r"^(?:(?:ok(?:ay)?|great|sure|alright|perfect|well|so|now|and)\b[,.! ]*)*(?:$|thank(?!.* for calling \w)|pleasure|"
    r"nice to|no problem|have a|happy|(?:good)?bye|welcome|you're welcome|sorry|i(?:'m| am) (?:sorry|happy|glad)|"
    r"i (?:understand|apolog|appreciate)|what's going on|how (?:can|may) (?:i|we)|how are you|what can i|"
    r"is there anything|anything else|one moment|let(?:'s| me| us)|please (?:hold|listen)|(?:hello|hi)\W*$)"
)
_DISCLOSURE = _pattern(
    r"\b(?:record(?:ed|ing|s)|monitored|automated|virtual|AI|my name is|this is|on behalf of|debt|confirmation|consent|"
    r"press \d|hang up|transferr?\w*|connecting|only|can't|cannot|privacy|right to|opt out|voluntary|confidential|"
    r"you can|"
    r"please \w+|for calling|I can)\b|\[\w"
)
_PROMISE = _pattern(r"\b(?:will|we'll|we'd|automatically|not|no|covers|coverage for|non-\w+able)\b")
_PARTY = _pattern(rf"\b(?:we|you|your|agent|assistant|(?:{CALLER})s?)\b")
_EXCLUSIVE = _pattern(r"^(?:we |you )?only |\b(?:nowhere|no one|nobody) else")
_SURE = 2
_REQUEST = _pattern(r"\b(?:please|need to|must)\b")


def _is_spoken_rule(line: str) -> bool:
    if (
        _PLEASANTRY.match(line)
        and not values(line)
        and not re.search(r"record|automated|my name is|this is", line, re.I)
    ):
        return False
    if line.endswith("?"):
        return len(line.split()) > 2
    signals = (_DISCLOSURE, _TERMS, DUTY, _REQUEST)
    return len(line.split()) > 2 and bool(
        values(line) or is_hand_off(line) or any(signal.search(line) for signal in signals)
    )


def _is_fragment_rule(unit: Unit, claim: str) -> bool:
    stated = values(claim)
    if any(value.kind in {"money", "percent", "phone"} for value in stated) or "→" in unit.quote:
        return True
    if (unit.trigger or re.match(r"not? \w", claim, re.I)) and len(content_words(claim)) > (unit.form != "item"):
        return True
    if unit.form == "sentence":
        short = len(claim.split()) < 15 or _TERMS.search(claim)
        measured = short and any(value.kind != "date" for value in stated)
        return bool(measured or re.match("required", claim, re.I) or BAN.search(claim))
    if stated or kind_of(unit) != "fact" or LIMIT.search(claim) or DUTY.search(claim):
        return True
    return (
        len(content_words(claim)) > 1
        and bool(_TERMS.search(claim))
        and bool(unit.text != unit.claim or unit.frame or len(claim.split()) > 3)
    )


def _is_complete(lead_in: str) -> bool:
    """Whether a lead-in is a rule without its items."""
    action = clauses(lead_in).action
    if len(lead_in.split()) < 6 or is_condition(action) or re.search(r"\b(?:following|these|below)\b", lead_in):
        return False
    return not frames.is_open(lead_in) and not is_fragment(lead_in)


def _is_passed_over(unit: Unit, claim: str) -> bool:
    if is_aside(unit, claim) or re.match(r"no (?:problem|worries)", claim, re.I) or not content_words(unit.text):
        return True
    if unit.form == "cell":
        return False
    if unit.form == "lead_in" and not _is_complete(claim.rstrip(":")):
        return True
    return claim.endswith("?") or is_gloss(claim) or is_colour(claim)


def _signs(unit: Unit, claim: str) -> int:
    """How many signs of a rule a sentence shows, where it neither orders nor forbids."""
    parsed, stated = clauses(claim), values(claim)
    on_terms = min(len({term.lower() for term in _TERMS.findall(claim)}), 2)
    permits = PERMISSION.search(parsed.action)
    signs = (
        on_terms and any(heading.endswith("?") for heading in unit.block.headings[-1:]),
        parsed.conditions or parsed.before or (unit.conditions and (on_terms or stated or permits)),
        stated,
        any(value.kind != "count" for value in stated),
        permits,
        LIMIT.search(claim),
        _PROMISE.search(parsed.action) or ((on_terms or permits) and _PARTY.search(claim)),
        unit.form == "item",
    )
    return on_terms + sum(map(bool, signs))


def _weight(unit: Unit) -> int:
    """_SURE for a rule, 0 for none, and 1 for a sentence that could be either."""
    claim = plain(unit.claim)
    if unit.form in {"step", "line"}:
        return _SURE * (unit.form == "step" or _is_spoken_rule(claim))
    if _is_passed_over(unit, claim):
        return 0
    if unit.form == "cell" or is_hand_off(claim) or re.match(r"only (?:if|when|with|after) ", claim, re.I):
        return _SURE
    parsed, stated = clauses(claim), values(claim)
    action = parsed.action
    if is_fragment(claim):
        # A verb that the lists lack makes a whole sentence look like a fragment.
        whole = unit.form == "sentence" and claim.endswith(".") and len(claim.split()) > 4
        return _SURE if _is_fragment_rule(unit, claim) else int(whole and _signs(unit, claim) > 0)
    remarks = re.match(r"(?:this|that|it) (?:could|might|comes|helps|happens|matters)\b", action, re.I)
    slight = remarks or (len(content_words(claim)) < 2 and not parsed.conditions and not unit.conditions)
    if not content_words(action) or (slight and not stated):
        return 0
    priced = any(value.kind in {"money", "percent", "phone"} for value in stated)
    binds = is_imperative(action) or DUTY.search(action) or BAN.search(action) or _EXCLUSIVE.search(action)
    if binds or priced or unit.trigger or (unit.frame and frames.is_open(unit.frame)):
        return _SURE
    signs = _signs(unit, claim)
    return _SURE if signs >= _SURE or kind_of(unit) in {"escalate", "disclose", "collect"} else signs


def rules_among(units: Sequence[Unit], *, to_customers: bool) -> list[Unit]:
    """In instructions to an agent, a doubtful sentence is a rule if most of its paragraph is."""
    found: list[Unit] = []
    for _, group in groupby(units, lambda unit: id(unit.block)):
        weighed = [(unit, 0 if to_customers and is_advice(unit) else _weight(unit)) for unit in group]
        dense = not to_customers and 2 * sum(weight == _SURE for _, weight in weighed) >= len(weighed)
        found.extend(unit for unit, weight in weighed if weight == _SURE or (weight and dense))
    return found
