"""Who dials: told from how the documents speak of the call and of the person on it."""

import re

from generator.packs.evidence import Evidence
from turnproof.models.scenarios import Direction

_TRAVEL = r"(?![ -](?:and|or|flight|leg|segment|journey|trip|date|travel|ship|mail|e-?mail|transfer|wire|traffic))"
_CALLING = r"(?:call|dial|line|sales|tele|campaign|support|talk|script|agent|queue|coll)"
# Each sign with its weight. A sign counts a few times at most, so that one habit of speech cannot decide.
_SIGNS: dict[Direction, list[tuple[int, str]]] = {
    "outbound": [
        (
            4,
            rf"\bout(?:bound|going){_TRAVEL}[ -](?:\w+ ){{0,2}}{_CALLING}",
        ),
        (3, r"\bcold[ -]call|\b(?:auto-?)?dial+er\b|\b(?:person|party|number) (?:called|dial+ed)\b|\bcalled party"),
        (
            3,
            r"\b(?:we(?: are|'re)|(?:is|are) for) (?:phon|call|ring|dial+)ing\b|\b(?:places?|placing) (?:\w+ )?calls\b",
        ),
        (3, r"\b(?:may|can|could) I (?:please )?(?:speak|talk) (?:with|to) [<\[{(A-Z]|\bis this [<\[{]"),
        (2, r"\bam I (?:speaking|talking) (?:with|to) [<\[{]|\b(?:I'm|I am|this is [\w ]{2,40},?) calling\b"),
        (
            2,
            r"\b(?:else|who(?:ever)?|anybody|anyone|person|child|party|"
            r"machine|relative|other than the \w+) (?:who |that )?(?:answers|picks up)",
        ),
        (2, r"\bwrong (?:number|party)\b|\bnumber is wrong\b|\bright[ -]party\b|\bcalling hours\b"),
        (3, r"\b(?:a|this|recorded) sales call\b|\bcall is (?:to|about) sell|\bspeaking (?:with|to) the named\b"),
        (4, r"\bcalling to (?:sell|offer)\b|\bwe (?:ring|call|phone) (?:the |our )?(?:\w+ )?(?:people|customers)\b"),
        (1, r"\bdo[ -]not[ -]call\b|\bstop calling\b|\bvoice ?mail\b|\bprospects?\b|\b(?:good|bad) (?:time|moment)\b"),
    ],
    "inbound": [
        (4, rf"\bin(?:bound|coming){_TRAVEL}[ -](?:\w+ ){{0,2}}{_CALLING}"),
        (4, r"\bthanks?(?: you)? for calling\b|\byou(?:'ve| have) reached\b"),
        (3, r"\b(?:how|what) (?:can|may) I (?:help|assist|do for)\b|\bwelcome to\b"),
        (2, r"\bcallers?\b(?! id)"),
        (2, r"\b(?:who|people|customers?|patients?|members?) (?:calls?|rings?|phones?) (?:us|in|to|about|the)\b"),
        (2, r"\b(?:answer(?:s|ing)?|pick(?:s|ing)? up) (?:the |every |each |a )?(?:phone|call|line)s?\b"),
    ],
}
_MOST_TIMES = 3
_OUTBOUND_AT = 4  # most documents are for people who call in, so a passing mention of calling out is not enough


def direction(evidence: Evidence) -> tuple[Direction, int | None]:
    """The direction, and the sentence that shows it best."""
    scores = dict.fromkeys(_SIGNS, 0)
    best: dict[Direction, int] = {}
    for way, signs in _SIGNS.items():
        for weight, sign in signs:
            pattern = re.compile(sign, re.I)
            found = [number for number, sentence in enumerate(evidence.sentences) if pattern.search(sentence)]
            scores[way] += weight * min(len(found), _MOST_TIMES)
            if found:
                best.setdefault(way, found[0])
    chosen: Direction = "outbound" if scores["outbound"] >= max(_OUTBOUND_AT, scores["inbound"] + 1) else "inbound"
    return chosen, best.get(chosen)
