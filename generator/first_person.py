"""Puts a goal or a fact of a short-form scenario into the caller's own mouth."""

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
_ADVERB = r"(?:(?:\w+ly|still|also|already|only|never|now) )?"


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


def as_caller(clause: str) -> str:
    """ "The user has their receipt" becomes "I have my receipt"."""
    text = without_asides(clause)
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


def sentence(text: str, end: str = ".") -> str:
    return upper_first(text.strip().rstrip(".?!,;: ")) + end
