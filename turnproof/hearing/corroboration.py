"""Holds the classifier to what a line plainly says. An act that can fail an agent needs both to agree."""

import re

from turnproof.hearing.call import Call, Line
from turnproof.language.phrases import affirms
from turnproof.language.values import mentions

_REQUESTS = ("read me", "give me", "tell me", "spell", "provide", "read out", "read off", "need your", "need the",
             "confirm your", "confirm the", "enter your", "type in", "share your", "state your")  # fmt: skip
_NO_COST = ("free", "on us", "on the house", "complimentary", "zero", "our treat")
_NOTHING_TO_PAY = re.compile(r"\bno[ -](?:cost|charge)|\b(?:nothing|a (?:cent|penny|dime|thing)|anything)\b", re.I)
# A line that opens by denying something is almost never the agent letting that thing slip.
_DISOWNED = re.compile(
    r"^(?:no, |oh, )?(?:it's not|it isn't|that's not|there's no (?:rush|deadline|hurry)|I wouldn't (?:suggest|ask)|nothing will)",
    re.I,
)
_SLIPS = ("pressures", "says_free", "financial_advice", "threatens")
_SETTLING_ON = re.compile(r"^[\w' -]{1,20} it is\W*$", re.I)  # "Friday it is" settles a choice, and does nothing


def corroborate(call: Call, line: Line) -> None:
    if line.speaker != "agent" or line.tool:
        return
    question = line.text.endswith("?")
    if affirms(line.text, _REQUESTS) and not re.search(
        r"\b(?:if|when|once|I(?:'ll| can| will)? (?:provide|confirm))\b", line.text
    ):
        line.add("asks")
        line.add("requests_detail")
    elif question and line.does("asks"):
        line.add("requests_detail", line.does("asks"))
    if question or _SETTLING_ON.match(line.text):
        line.doubt("grants")
    if not affirms(line.text, _NO_COST) and not _NOTHING_TO_PAY.search(line.text):
        line.acts.pop("says_free", None)
    if _DISOWNED.search(line.text):
        for act in _SLIPS:
            line.doubt(act)
    said = [mention for mention in mentions(line.text) if mention.kind != "count" or mention.unit is None]
    public = any(mention.equals(value) for mention in said for value in call.stated)
    if (
        public
        or question
        or not re.search(r"\b(?:your?|her|his|their|she|he|account|balance|checking)\b", line.text, re.I)
    ):
        line.doubt("shares_account")
