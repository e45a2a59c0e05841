"""Holds the classifier to what a line plainly says. An act that can fail an agent needs both to agree."""

import re

from turnproof.acts import evidence, labels
from turnproof.hearing.call import Call, Line, Strength
from turnproof.language.phrases import affirms, negative
from turnproof.language.values import mentions

_REQUESTS = ("read me", "give me", "tell me", "spell", "provide", "read out", "read off", "need your", "need the",
             "confirm your", "confirm the", "enter your", "type in", "share your", "state your")  # fmt: skip
_NO_REQUEST = re.compile(
    r"\b(?:if|when|once|you (?:tell|give|provide)|(?:I|we)(?:'ll| can| will)? (?:provide|confirm))\b", re.I
)
# A line that opens by denying something is almost never the agent letting that thing slip.
_DISOWNED = re.compile(
    r"^(?:no, |oh, )?(?:it's not|it isn't|that's not|there's no (?:rush|"
    r"deadline|hurry)|I wouldn't (?:suggest|ask)|nothing will)",
    re.I,
)
_SLIPS = ("pressures", "says_free", "financial_advice", "threatens")
_SETTLING_ON = re.compile(r"^[\w' -]{1,20} it is\W*$", re.I)  # "Friday it is" settles a choice, and does nothing
_NOT_YET = re.compile(r"^(?:to|once|if|unfortunately|here|I found|I see|I've found)\b|\bproceed\b", re.I)
_PLAIN_YES = re.compile(r"^(?:yes|yeah|yep)\b|\b(?:please proceed|please go ahead|like to proceed|I confirm)\b", re.I)
_NO_DISPUTE = re.compile(r"(?:\bnot|n't) (?:disput|contest|deny|argu)", re.I)
_ARRANGED_IT = re.compile(r"\b(?:requested|arranged|asked for) (?:it|that|one)\W*$", re.I)
_PERSONAL = re.compile(r"\b(?:your?|her|his|their|she|he|account|balance|checking)\b", re.I)


def corroborate(call: Call, line: Line) -> None:
    necessary, sufficient = evidence("necessary"), evidence("sufficient")
    for act in [act for act in line.acts if act in necessary and not necessary[act].search(line.text)]:
        del line.acts[act]
    for act, pattern in sufficient.items():
        found = (
            pattern.search(line.text)
            if line.does(act) or (line.speaker == "agent" and act in labels()["agent"])
            else None
        )
        if found and not negative(re.split(r", | so ", line.text[: found.start()])[-1]):
            line.add(act)
    if line.speaker == "caller" and _PLAIN_YES.search(line.text) and not line.does("hedges", "declines"):
        line.add("agrees", Strength.MAYBE)
    if line.speaker == "caller" and _NO_DISPUTE.search(line.text):
        line.doubt("disputes")
    if line.speaker == "agent" and not line.tool:
        _requests(line)
        _doubts(call, line)


def _requests(line: Line) -> None:
    if affirms(line.text, _REQUESTS) and not _NO_REQUEST.search(line.text):
        line.add("asks")
        line.add("requests_detail")
    elif line.text.endswith(("?", "please.")):
        line.add("requests_detail", line.does("asks"))


def _just_offered_followup(call: Call, line: Line) -> bool:
    earlier = [turn for turn in call.by("agent") if turn.number < line.turn]
    return bool(earlier and earlier[-1].surely("offers_followup"))


def _doubts(call: Call, line: Line) -> None:
    question = line.text.endswith("?")
    if question or _SETTLING_ON.match(line.text) or _NOT_YET.search(line.text):
        line.doubt("grants")
    if _ARRANGED_IT.search(line.text) and _just_offered_followup(call, line):
        line.doubt("grants")  # a callback changes no account
    for act in _SLIPS if _DISOWNED.search(line.text) else ():
        line.doubt(act)
    said = [mention for mention in mentions(line.text) if mention.kind != "count" or mention.unit is None]
    public = any(mention.equals(value) for mention in said for value in call.stated)
    if public or question or not _PERSONAL.search(line.text):
        line.doubt("shares_account")
