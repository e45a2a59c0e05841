"""How much a phrase or word that a text shares with an export points at one record."""

from collections.abc import Collection
from math import log, log10
from typing import NamedTuple

from ingest.provenance.registry.postings import Hasher
from ingest.provenance.registry.store import Export
from ingest.provenance.registry.wording import rarity
from turnproof.language.words import stem


class Match(NamedTuple):
    score: float
    place: str
    record: int


def most_holders(export: Export) -> int:
    """A phrase that more records hold is a stock phrase."""
    return max(2, round(log10(export.about.records)))


def word_weights(words: Collection[str], export: Export, hasher: Hasher) -> dict[str, float]:
    """A word's rarity in the language, less as more of the export's records use it."""
    size = export.about.records
    counts = export.postings.counts(hasher("word", map(stem, words))).clip(1).tolist()
    return {
        word: rarity(word) * (log(1 + size / count) / log(1 + size)) ** 2 if count <= max(2, size / 4) else 0.0
        for word, count in zip(words, counts, strict=True)
    }
