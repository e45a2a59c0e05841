"""Whether two texts differ only as a copy editor would change them. In doubt they differ: no change may be missed."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from turnproof.language.words import plain

_TOKEN = re.compile(r"\d+(?:[.,:/]\d+)*|[^\W\d_]+|[<>=≤≥%+$€£¥]")
_JOINED = re.compile(r"(?<=[^\W\d_])['-](?=[^\W\d_])")
_ARTICLES = {"a", "an", "the"}
_NEGATING = ("a", "un", "in", "im", "il", "ir")
_BRITISH = [
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{3})([iy])s(?=e[sd]?$|ing$|ations?$)", r"\1z"),
    (r"(?<=\w{3})ll(?=ed$|ing$|ers?$|ations?$|ments?$|s?$)", "l"),
    (r"(?<=\w{2}[tb])re(?=s?$)", "er"),
    (r"(?<=\w{3})ence(?=s?$)", "ense"),
    (r"(?<=\w{2})(?:(?<=dg)e(?=ment)|(?<=og)ue$|(?<=gram)me$)", ""),
    (r"(?<=\w{2}[^s])s$", ""),  # not British, but a corrected plural changes no rule either
]
# On wordfreq's Zipf scale: a misspelling is rare, and far rarer than the word that it stands for.
_RARE, _RARER_BY = 3.0, 1.3


@lru_cache(maxsize=50_000)
def tokens(text: str) -> tuple[str, ...]:
    """Blind to case, layout, punctuation and articles. A capital A is kept, as in "Plan A"."""
    found = _TOKEN.findall(plain(text))
    return tuple(w.lower() for n, w in enumerate(found) if w.lower() not in _ARTICLES or (w == "A" and n))


def respellings(old: str, new: str) -> dict[str, str] | None:
    """The words of `old` that `new` spells otherwise; None if the texts differ by more than that."""
    for before, after in ((tokens(old), tokens(new)), (tokens(_joined(old)), tokens(_joined(new)))):
        if len(before) == len(after) and all(map(_same_word, before, after)):
            return {one: other for one, other in zip(before, after, strict=True) if one != other}
    return None


def alike(old: str, new: str) -> bool:
    return respellings(old, new) is not None


def _joined(text: str) -> str:
    return _JOINED.sub("", plain(text))


def _american(word: str) -> str:
    for pattern, replacement in _BRITISH:
        word = re.sub(pattern, replacement, word)
    return word


def _same_word(one: str, other: str) -> bool:
    if one == other:
        return True
    short, long = sorted((one, other), key=len)
    if not (one + other).isalpha() or len(long) < 3 or OSA.distance(one, other) > 2:
        return False
    if _american(one) == _american(other):
        return True
    if long.removesuffix(short) in _NEGATING or (len(long) < 7 and OSA.distance(one, other) > 1):
        return False
    from wordfreq import zipf_frequency

    rarer, commoner = sorted(zipf_frequency(word, "en") for word in (one, other))
    return bool(rarer <= _RARE and commoner - rarer >= _RARER_BY)
