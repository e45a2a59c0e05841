"""The words that carry a passage's content, and how much each one says about where the passage came from."""

import re
from functools import cache, lru_cache
from math import log10

from ingest.provenance.dates import DATE
from ingest.provenance.identifiers import EMAIL, PHONE
from turnproof.language.words import FUNCTION_WORDS, sentences, stem, words

# Scrubbing removes fillers and numbers, so a fingerprint must not depend on them.
_DROPPED = """um umm uh uhm er erm ah oh hmm mm yeah yes yep okay ok hi hello hey well like know mean thanks thank
one two three four five six seven eight nine ten xx xxx xxxx"""
_FILLERS = frozenset(_DROPPED.split())
_IGNORED = FUNCTION_WORDS | _FILLERS
_PLACEHOLDER = re.compile(r"\[[^\]\n]{0,30}\]|\{[^}\n]{0,30}\}|<[^>\n]{0,30}>")
_LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "nl")
_EVERYDAY, _RARE = 1e-4, 1e-6  # shares of all words
_SHORTEST_DETAIL = 3  # content words

MOST_RARITY = log10(_EVERYDAY / _RARE)
PHRASE = 3  # words in a row


def content(text: str) -> list[str]:
    return [word for word in words(_PLACEHOLDER.sub(" ", text)) if is_content(word)]


def spoken(text: str) -> list[str]:
    """Function words too: a short record has too few others."""
    return [word for word in words(_PLACEHOLDER.sub(" ", text)) if word not in _FILLERS and not word.isdigit()]


@lru_cache(maxsize=100_000)
def is_content(word: str) -> bool:
    base = word.partition("'")[0]
    return base.isalpha() and base not in _IGNORED and not word.endswith("n't")


def phrases(said: list[str]) -> list[str]:
    """The phrase that starts at each word."""
    stems = [stem(word) for word in said]
    return [" ".join(stems[start : start + PHRASE]) for start in range(len(stems) - PHRASE + 1)]


def details(text: str) -> list[str]:
    """The sentences that could tell one caller's story from another's. Giving one's birth date does not."""
    return [
        sentence
        for sentence in sentences(text)
        if len(content(sentence)) >= _SHORTEST_DETAIL
        and not (re.search(r"\d\d|@", sentence) and any(p.search(sentence) for p in (DATE, PHONE, EMAIL)))
    ]


@lru_cache(maxsize=100_000)
def rarity(word: str) -> float:
    """From 0 for an everyday word to 2 for one in a million."""
    share = max(frequencies.get(word.partition("'")[0], _RARE) for frequencies in _frequencies())
    return max(0.0, log10(_EVERYDAY / share))


@cache
def _frequencies() -> list[dict[str, float]]:
    from wordfreq import get_frequency_dict

    return [get_frequency_dict(language, "small") for language in _LANGUAGES]
