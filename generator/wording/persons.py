"""Moves a clause from the policy's point of view to the caller's or the agent's."""

import re

from turnproof.language.clauses import CALLER, upper_first
from turnproof.language.verbs import base_form

AGENT = r"agent|assistant|representative|collector|rep|staff"
_THE_CALLER = (
    rf"(?:(?:the|an?|any|each|every|all|such) )?(?:(?:booking|verified|named|account) )?(?:{CALLER}|account holder)s?"
)
_SUBJECT = re.compile(rf"^(?:{_THE_CALLER}|they|he or she|(?:some|any)(?:one|body))\b(?!')(?= )", re.I)
_IRREGULAR = {"is": "am", "are": "am", "has": "have", "does": "do", "were": "was", "isn't": "am not",
              "aren't": "am not", "doesn't": "don't", "hasn't": "haven't"}  # fmt: skip
_CONJUNCTION = re.compile(
    r"^(?:if and only if|(?:only |even |except )?(?:if|when|after|once)|whenever|where|unless|until|in case(?: of)?|"
    r"in the event(?: that| of)?|as soon as|should|upon|for)\s+",
    re.I,
)
_ADVERB = r"(?:(?:\w+ly|still|also|already|only|never|now) )?"
_REPORTING = [
    (
        r"I (?:have )?(?:say|said|state|claim|explain|indicate|mention|"
        r"report|tell \w+)(?: that)? (?=(?:I|my|the|it|some\w+|there)\b)",
        "",
    ),
    (r"I (?:\w+ly )?(?:ask|request|wish) to ", "I'd like to "),
    (r"I (?:\w+ly )?(?:ask for|request) ", "I'd like "),
    (r"I ask (?:about|whether|if) ", "I have a question about "),
    (r"I complain (?:about|of) ", "I want to complain about "),
    (r"I (?:am reporting|report) ", "I need to report "),
    (
        r"I (?:mention|bring up|raise|reference|describe) (?=an? (?:death|illness|injury|loss|accident))",
        "There's been ",
    ),
    (r"I (?:mention|bring up|raise|reference|describe|am calling about) ", "I'm calling about "),
    (r"I dispute ", "I want to dispute "),
    (r"I am ", "I'm "),
]


def without_conjunction(condition: str) -> str:
    return _CONJUNCTION.sub("", condition.strip())


def without_asides(text: str) -> str:
    return re.sub(r"\s*\([^()]*\)|[\"“”]", "", text).strip()


def _swap(text: str, words: dict[str, str]) -> str:
    return re.sub(rf"\b({'|'.join(words)})\b", lambda match: words[match[1].lower()], text, flags=re.I)


def plain_verb(word: str) -> str:
    """ "Flies" after "I" is "fly"."""
    if word in _IRREGULAR or not word.endswith("s"):
        return _IRREGULAR.get(word, word)
    return base_form(word) or re.sub(r"ies$", "y", word).removesuffix("s")


def is_inflected_verb(word: str) -> bool:
    return word in _IRREGULAR or (word.endswith("s") and base_form(word) is not None)


def as_caller(clause: str, *, you_is_caller: bool = False) -> str:
    """ "The user has their receipt" becomes "I have my receipt"."""
    text = without_asides(clause)
    if you_is_caller:
        text = re.sub(r"\b(to|for|with|give|tell|charge|bill|send|let|refund) you\b", r"\1 me", text, flags=re.I)
        text = _swap(text, {"you're": "I'm", "you've": "I've", "you'll": "I'll", "you are": "I am", "you were": "I was",
                            "you": "I", "yours": "mine", "your": "my"})  # fmt: skip
    text = _swap(text, {"we're": "you're", "we'll": "you'll", "we": "you", "our": "your", "us": "you"})
    text = re.sub(rf"\b(?:the|an?) (?:\w+ )?(?:{AGENT})\b(?!')", "you", text, flags=re.I)
    text = re.sub(rf"\b(?:the|an?) (?:{CALLER}|account holder)'s\b|\bin user (?=profile)", _my, text, flags=re.I)
    if subject := _SUBJECT.match(text):
        rest = re.sub(
            rf"(^ |,? (?:and|or|but) )({_ADVERB})([\w']+)",
            lambda m: m[1] + m[2] + (plain_verb(m[3]) if m[1] == " " or is_inflected_verb(m[3]) else m[3]),
            text[subject.end() :],
        )
        text = "I" + rest
    text = re.sub(
        rf"\b(that|if|when|and) (?:the (?:{CALLER})|they|he or she) ([\w']+)",
        lambda m: f"{m[1]} I {plain_verb(m[2])}",
        text,
    )
    text = re.sub(rf"\bthe (?:{CALLER})\b(?=[,.]|$| (?:to|for|with|about|a|an|the|that|in|on)\b)", "me", text)
    return _swap(text, {"their": "my", "theirs": "mine", "themselves": "myself", "his or her": "my"})


def _my(match: re.Match[str]) -> str:
    return "in my " if match[0].startswith("in ") else "my"


def as_agent(clause: str) -> str:
    """What the agent must tell the caller, as the agent would say it."""
    text = re.sub(rf"\b(?:the|an?) (?:{CALLER})'s\b", "your", without_asides(clause), flags=re.I)
    text = re.sub(
        rf"\b(?:the (?:{CALLER})|they) ([\w']+)",
        lambda m: "you " + {"am": "are", "was": "were"}.get(plain_verb(m[1]), plain_verb(m[1])),
        text,
    )
    return sentence(_swap(text, {"their": "your", "them": "you"}))


def sentence(text: str, end: str = ".") -> str:
    return upper_first(text.strip().rstrip(".?!,;: ")) + end


def circumstance(condition: str, *, you_is_caller: bool = False) -> str | None:
    """A caller's own account of being in the condition; None where it is not something a caller could say."""
    if quoted := re.search(r'says "([^"]+)"', condition):
        return quoted[1]
    text = as_caller(without_conjunction(condition), you_is_caller=you_is_caller)
    for pattern, replacement in _REPORTING:
        text = re.sub(f"^{pattern}", replacement, text)
    text = re.sub(r"^any (?:portion|part) of the\b", "part of my", text)
    text = re.sub(r"^any (\w+) in the\b", r"one \1 in my", text)
    text = re.sub(
        r"^the (?=(?:booking|flight|order|reservation|account|card|item|delivery|payment|bill)s? )", "my ", text
    )
    text = re.sub(r"\b(I'm|I am) (?=\w+ member\b)", r"\1 a ", text)
    text = re.sub(r"\b(\w+)/\w+", r"\1", text)
    text = re.sub(
        r"\bwithin the (?:last|past) (\d+) (\w+)", lambda m: f"{int(m[1]) - 1} {m[2].replace('hrs', 'hours')} ago", text
    )
    text = re.sub(r"\b(in|cancel|change) (?:an?|the) (reservation|booking|flight|order|account)\b", r"\1 my \2", text)
    text = re.sub(r"\bis (\w+ed) by (?!the|an?|my)", r"was \1 by the ", text)
    about_agent = re.match(r"you\b", text) or re.search(r"\b(?:tool|api|policy|scope|section|status|_)\b", text, re.I)
    if about_agent or not 3 <= len(text.split()) <= 24 or not re.search(r"\b(?:I|my|it|is|was|has|are)\b", text, re.I):
        return None
    return sentence(text)


def alternatives(condition: str) -> list[str]:
    """ "If they report a leak or a fire, or want a refund" is three conditions."""
    clause = without_asides(without_conjunction(condition))
    if not (subject := _SUBJECT.match(clause)):
        return [clause]
    lead = ""
    found: list[str] = []
    predicate, joined, tail = clause[subject.end() :].strip().partition(" and ")
    for piece in re.split(r",? or (?:who |that )?|, (?!in |on |upon |with |which |even |including )", predicate):
        first, _, rest = piece.partition(" ")
        if (
            not found
            or is_inflected_verb(first)
            or re.match(r"\w+[^s]s (?:of|about|that|to) (?:an?|the|their)\b", piece)
        ):
            particle = re.match(r"(?:for|to|about|up|that|of)\b", rest)
            lead = f"{first} {particle[0]}" if particle else first
            found.append(piece)
        elif len(piece.split()) > 1 and not found[-1].endswith(("ing", "al")):
            found.append(f"{lead} {piece}")
        else:
            found[-1] += f" or {piece}"
    return [f"{subject[0]} {piece}{joined}{tail}" for piece in found]
