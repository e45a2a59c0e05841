"""Finds a record's story told in other words.

Similarity alone finds the topic, and a larger export always has a closer sentence by chance. What counts is the lead
of one record over the next, on several sentences. The export is thus its own yardstick, whatever its size.
"""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from ingest.provenance.findings import Line
from ingest.provenance.registry import wording
from ingest.provenance.registry.store import Export
from ingest.provenance.registry.vectors import open_index
from ingest.provenance.registry.weights import Match
from turnproof.embedding import embed

_NEIGHBOURS = 12
_UNRELATED = 0.3  # a similarity
_MOST_LEAD = 0.2  # so that no one sentence decides
_PASSAGE, _STEP = 24, 8  # sentences
_DETAILS = 3
_RETOLD = 0.32


class _Lead(NamedTuple):
    size: float
    record: int
    detail: int


def paraphrases(texts: Sequence[Sequence[Line]], export: Export) -> list[Match | None]:
    split = [[Line(s, line.place) for line in lines for s in wording.details(line.text)] for lines in texts]
    split = [sentences if len(sentences) > 1 else [] for sentences in split]  # one sentence is not a story
    leads = _leads(list(dict.fromkeys(line.text for lines in split for line in lines)), export)
    best = []
    for sentences in split:
        starts = range(0, max(len(sentences) - _PASSAGE + _STEP, 1), _STEP)
        matches = (_retold(sentences[start : start + _PASSAGE], leads) for start in starts)
        best.append(max((match for match in matches if match and match.score >= _RETOLD), default=None))
    return best


def _leads(sentences: list[str], export: Export) -> dict[str, list[_Lead]]:
    """For each sentence, the details that are closer to it than any other record's are."""
    found: dict[str, list[tuple[float, int, int]]] = {sentence: [] for sentence in sentences}
    parts = [part for part in range(len(export.about.parts)) if export.span(part).stop <= export.about.embedded]
    if sentences and parts:
        vectors = embed(sentences)
        for part in parts:
            with open_index(export.part(part) / "vectors") as index:
                for sentence, nearest in zip(sentences, index.nearest(vectors, _NEIGHBOURS), strict=True):
                    found[sentence] = nlargest(_NEIGHBOURS, found[sentence] + nearest)
    leads = {}
    for sentence, nearest in found.items():
        rival = max([_UNRELATED, *(similarity for similarity, record, _ in nearest if record != nearest[0][1])])
        leads[sentence] = [_Lead(similarity - rival, *where) for similarity, *where in nearest if similarity > rival]
    return leads


def _retold(passage: list[Line], leads: dict[str, list[_Lead]]) -> Match | None:
    """Pairs each sentence with at most one detail and each detail with at most one sentence, the clearest first."""
    pairs: dict[int, dict[int, tuple[str, float]]] = defaultdict(dict)
    for lead, text in sorted(((lead, line.text) for line in passage for lead in leads[line.text]), reverse=True):
        held = pairs[lead.record]
        if len(held) < _DETAILS and lead.detail not in held and all(text != used for used, _ in held.values()):
            held[lead.detail] = text, min(lead.size, _MOST_LEAD)
    if not pairs:
        return None
    scores = {record: sum(size for _, size in held.values()) for record, held in pairs.items()}
    record = max(scores, key=scores.__getitem__)
    # The runner-up shows what chance gives. It counts for one sentence at most, since it may be a second retold call.
    chance = min(max((score for other, score in scores.items() if other != record), default=0.0), _MOST_LEAD)
    paired = {text for text, _ in pairs[record].values()}
    return Match(scores[record] - chance, next(line.place for line in passage if line.text in paired), record)
