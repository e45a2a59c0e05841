"""Finds a record's story told in other words.

Whole passages on one topic are as similar as a call and its paraphrase, so similarity alone cannot tell them apart.
A paraphrase differs in that it matches several of one caller's particular sentences, and keeps their rare words.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from math import log10
from typing import NamedTuple

from ingest.provenance.findings import Line
from ingest.provenance.registry import wording
from ingest.provenance.registry.postings import Hasher
from ingest.provenance.registry.store import Export
from ingest.provenance.registry.vectors import open_index
from ingest.provenance.registry.weights import Match, word_weights
from turnproof.embedding import embed
from turnproof.language.words import stem

_NEIGHBOURS = 12
_CROWD = 4  # a sentence that this many other records come close to is a stock phrase in other words
_UNRELATED, _ORDINARY = 0.3, 0.4  # similarities
_PASSAGE, _STEP = 24, 8  # sentences
_DETAILS = 3
_PER_WORD_WEIGHT, _MOST_WORD_WEIGHT = 0.12, 8.0
# A larger export has closer matches by chance, so the score that it takes grows with each tenfold, between two bounds.
_RETOLD, _RETOLD_PER_TENFOLD, _LEAST, _MOST = 0.15, 0.4, 0.58, 1.4


class _Hit(NamedTuple):
    credit: float
    sentence: int
    detail: int


def paraphrases(texts: Sequence[Sequence[Line]], export: Export, hasher: Hasher) -> list[Match | None]:
    split = [[Line(s, line.place) for line in lines for s in wording.details(line.text)] for lines in texts]
    split = [sentences if len(sentences) > 1 else [] for sentences in split]  # one sentence is not a story
    neighbours = _neighbours(list(dict.fromkeys(line.text for lines in split for line in lines)), export)
    least = min(max(_RETOLD + _RETOLD_PER_TENFOLD * log10(export.about.records), _LEAST), _MOST)
    best = [max(_matches(sentences, neighbours, export, hasher), default=None) for sentences in split]
    return [match if match and match.score >= least else None for match in best]


def _neighbours(sentences: list[str], export: Export) -> dict[str, list[tuple[float, int, int]]]:
    found: dict[str, list[tuple[float, int, int]]] = {sentence: [] for sentence in sentences}
    parts = [part for part in range(len(export.about.parts)) if export.span(part).stop <= export.about.embedded]
    if sentences and parts:
        vectors = embed(sentences)
        for part in parts:
            with open_index(export.part(part) / "vectors") as index:
                for sentence, nearest in zip(sentences, index.nearest(vectors, _NEIGHBOURS), strict=True):
                    found[sentence] = sorted(found[sentence] + nearest, reverse=True)[:_NEIGHBOURS]
    return found


def _matches(
    sentences: list[Line], neighbours: dict[str, list[tuple[float, int, int]]], export: Export, hasher: Hasher
) -> Iterator[Match]:
    for start in range(0, max(len(sentences) - _PASSAGE + _STEP, 1), _STEP):
        passage = sentences[start : start + _PASSAGE]
        hits: dict[int, list[_Hit]] = defaultdict(list)
        for number, line in enumerate(passage):
            nearest = neighbours[line.text]
            by_record = sorted(
                {record: similarity for similarity, record, _ in reversed(nearest)}.values(), reverse=True
            )
            crowding = max(0.0, by_record[_CROWD] - _ORDINARY) if len(by_record) > _CROWD else 0.0
            for similarity, record, detail in nearest:
                if (credit := similarity - _UNRELATED - crowding) > 0:
                    hits[record].append(_Hit(credit, number, detail))
        aligned = {record: pairs for record, found in hits.items() if len(pairs := _aligned(found)) > 1}
        shared = _shared_words(passage, sorted(aligned), export, hasher) if aligned else {}
        for record, pairs in aligned.items():
            score = sum(hit.credit for hit in pairs) + _PER_WORD_WEIGHT * min(shared[record], _MOST_WORD_WEIGHT)
            yield Match(score, passage[min(hit.sentence for hit in pairs)].place, record)


def _aligned(hits: list[_Hit]) -> list[_Hit]:
    """The best pairs, with no sentence and no detail in two of them."""
    pairs: list[_Hit] = []
    for hit in sorted(hits, reverse=True):
        if all(hit.sentence != pair.sentence and hit.detail != pair.detail for pair in pairs):
            pairs.append(hit)
    return pairs[:_DETAILS]


def _shared_words(passage: list[Line], records: list[int], export: Export, hasher: Hasher) -> dict[int, float]:
    words = {stem(word): word for line in passage for word in wording.content(line.text) if wording.rarity(word)}
    weights = word_weights(words.values(), export, hasher)
    shared = dict.fromkeys(records, 0.0)
    for word, hashed in zip(words.values(), hasher("word", words), strict=True):
        for record in compress(records, export.postings.held_by(hashed, records)):
            shared[record] += weights[word]
    return shared
