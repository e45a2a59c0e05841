"""Finds a record's own wording in a text, with or without its names, numbers and hesitations."""

from collections import defaultdict
from collections.abc import Sequence
from math import log10

import numpy as np

from ingest.provenance.findings import Line
from ingest.provenance.registry import wording
from ingest.provenance.registry.postings import Hasher, Hashes
from ingest.provenance.registry.store import Export
from ingest.provenance.registry.weights import Match, most_holders

_PASSAGE = 150  # words; matches further apart than this do not add up
_WORD_WEIGHT = 0.6  # what a copied word counts for, before its rarity
_COPIED, _COPIED_PER_TENFOLD = 6.5, 1.5  # a larger export matches more by chance
_LEAST_SHARE, _FEWEST_RUNS = 0.3, 8  # of a short record


def copied_passage(lines: Sequence[Line], export: Export, hasher: Hasher) -> Match | None:
    """Enough of one record's peculiar phrases, close together."""
    placed = [(word, line.place) for line in lines for word in wording.content(line.text)]
    said = [word for word, _ in placed]
    needed, matches = _COPIED + _COPIED_PER_TENFOLD * log10(export.about.records), []
    for record, starts in _peculiar(hasher("phrase", wording.phrases(said)), export).items():
        for index, start in enumerate(starts):
            near = (at for at in starts[index : index + _PASSAGE] if at < start + _PASSAGE)
            words = {word for at in near for word in said[at : at + wording.PHRASE]}
            if len(words) * (_WORD_WEIGHT + wording.MOST_RARITY) < needed:
                continue  # which spares most screenings the loading of word frequencies
            weight = sum(_WORD_WEIGHT + wording.rarity(word) for word in sorted(words))
            matches.append(Match(weight, placed[start][1], record))
    best = max(matches, key=lambda match: match.score, default=None)
    return best if best and best.score >= needed else None


def copied_record(lines: Sequence[Line], export: Export, hasher: Hasher) -> Match | None:
    """Much of a short record, in which everyday words can be all there is. Some of it must still be peculiar."""
    placed = [(word, line.place) for line in lines for word in wording.spoken(line.text)]
    hashes = hasher("run", wording.phrases([word for word, _ in placed]))
    needed, matches = most_holders(export), []
    for record, starts in _peculiar(hashes, export).items():
        for first, last in zip(starts, starts[needed - 1 :], strict=False):
            if last - first < _PASSAGE and len(set(hashes[starts].tolist())) >= needed:
                around = np.unique(hashes[max(0, first - _PASSAGE // 2) : first + _PASSAGE])
                shared = export.postings.count_held(around, record)
                if shared >= max(_FEWEST_RUNS, _LEAST_SHARE * export.labels[record].runs):
                    matches.append(Match(shared, placed[first][1], record))
                    break
    return max(matches, default=None)


def _peculiar(hashes: Hashes, export: Export) -> dict[int, list[int]]:
    """Where the text has phrases that are not stock phrases, by the record that holds them."""
    counts = export.postings.counts(hashes)
    starts = defaultdict(list)
    for start in np.flatnonzero((counts > 0) & (counts <= most_holders(export))).tolist():
        for record in export.postings.holders(hashes[start]).tolist():
            starts[record].append(start)
    return starts
