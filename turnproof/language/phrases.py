"""Finding a phrase in a sentence, and telling whether the sentence denies it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from turnproof.language.numbers import in_digits
from turnproof.language.words import stems

_CLAUSE_END = re.compile(r"[,;:()](?!\d)|\s-\s|—|\b(?:but|so|because|although|though|however)\b", re.I)
# Also tried on stemmed text, hence "noth" and "unabl".
_NEGATOR = re.compile(
    r"\b(?:not|never|no(?! (?:problem|worr\w+))|none|noth(?:ing)?|nobod[yi]|neither|nor|without|unable?|cannot|"
    r"rather than|instead of)\b|n't\b",
    re.I,
)
_CONDITION = re.compile(r"\b(?:if|unless|whether|in case|should you)\b", re.I)


@lru_cache(maxsize=50_000)
def _spaced(text: str) -> str:
    return f" {' '.join(stems(in_digits(text)))} "


def contains(text: str, phrases: Iterable[str]) -> bool:
    """Whether any phrase occurs, in any inflection."""
    spaced = _spaced(text)
    return any(map(spaced.__contains__, map(_spaced, phrases)))


@lru_cache(maxsize=50_000)
def _spaced_clauses(text: str) -> tuple[str, ...]:
    return tuple(map(_spaced, _CLAUSE_END.split(text)))


def affirms(text: str, phrases: Iterable[str]) -> bool:
    """Whether any phrase occurs with nothing earlier in its clause to deny it."""
    clauses = _spaced_clauses(text)
    for wanted in map(_spaced, phrases):
        for clause in clauses:
            if wanted in clause and not _NEGATOR.search(clause.partition(wanted)[0]):
                return True
    return False


def negative(text: str) -> bool:
    return bool(_NEGATOR.search(text))


def denied_at(text: str, position: int) -> bool:
    """Whether what stands at the position is denied by the few words before it."""
    clause = _CLAUSE_END.split(text[:position])[-1]
    after_verb = re.split(r"\b(?:is|are|costs?|it's|that's)\b(?!n't)", clause)[-1]
    return not _CONDITION.search(clause) and negative(" ".join(after_verb.split()[-6:]))
