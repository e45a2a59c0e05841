"""Traces a text to a registered record: by a person's identifiers, by its wording, or by its meaning."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log10

import numpy as np

from ingest.provenance.findings import Finding, Line, masked_place
from ingest.provenance.registry import people, store, wording
from ingest.provenance.registry.paraphrases import paraphrases
from ingest.provenance.registry.postings import Space
from ingest.provenance.registry.store import Export
from ingest.provenance.registry.weights import most_holders
from ingest.provenance.turns import split_turns

_PASSAGE_WORDS = 150  # content words; matches further apart than this do not add up
_WORD_WEIGHT = 0.6  # what a copied word counts for, before its rarity
_COPIED, _COPIED_PER_TENFOLD = 6.0, 1.5  # a larger export matches more by chance


class Tracer:
    def __init__(self, exports: Sequence[Export]) -> None:
        self._exports = [export for export in exports if export.about.records]
        self._hasher = store.hasher()

    def trace(self, texts: Sequence[Sequence[Line]]) -> list[Finding | None]:
        """The first match of each text. Only a text that the hashes do not trace is embedded."""
        spoken = [[Line(t.text, line.place) for line in lines for t in split_turns(line.text)] for lines in texts]
        found = [
            self.person(lines) or next(self._copies(said), None) for lines, said in zip(texts, spoken, strict=True)
        ]
        for export in self._exports:
            waiting = [index for index, finding in enumerate(found) if not finding]
            matches = paraphrases([spoken[index] for index in waiting], export, self._hasher)
            for index, match in zip(waiting, matches, strict=True):
                if match:
                    found[index] = _finding(
                        "paraphrase", match.place, "retells a registered record", export, match.record
                    )
        return found

    def person(self, lines: Sequence[Line]) -> Finding | None:
        mentions = list(people.mentioned(lines))
        spaces: tuple[Space, ...] = ("person", "number")
        for space in spaces:
            hashes = self._hasher(space, (key for key, _ in mentions))
            for export in self._exports:
                counts = export.postings.counts(hashes)
                most = np.inf if space == "person" else max(2, export.about.records / 100)
                for index in np.flatnonzero((counts > 0) & (counts <= most))[:1]:
                    record, place = int(export.postings.holders(hashes[index])[0]), mentions[index][1].place
                    return _finding("person", place, "uses a registered person's identifiers", export, record)
        return None

    def _copies(self, lines: Sequence[Line]) -> Iterator[Finding]:
        placed = [(word, line.place) for line in lines for word in wording.content(line.text)]
        said = [word for word, _ in placed]
        hashes = self._hasher("phrase", wording.phrases(said))
        for export in self._exports:
            counts = export.postings.counts(hashes)
            copied: dict[int, set[int]] = defaultdict(set)
            for start in np.flatnonzero((counts > 0) & (counts <= most_holders(export))).tolist():
                for record in export.postings.holders(hashes[start]).tolist():
                    copied[record].update(range(start, start + wording.PHRASE))
            scored = [(*_heaviest_passage(sorted(positions), said), record) for record, positions in copied.items()]
            weight, start, record = max(scored, default=(0.0, 0, 0))
            if weight >= _COPIED + _COPIED_PER_TENFOLD * log10(export.about.records):
                yield _finding("copy", placed[start][1], "copies the wording of a registered record", export, record)


def _heaviest_passage(positions: list[int], said: list[str]) -> tuple[float, int]:
    """The weight of the different words copied, and where they start."""

    def weight(first: int) -> float:
        near = (at for at in positions[first : first + _PASSAGE_WORDS] if at < positions[first] + _PASSAGE_WORDS)
        return sum(_WORD_WEIGHT + wording.rarity(word) for word in sorted({said[at] for at in near}))

    best = max(range(0, len(positions), wording.PHRASE), key=weight)
    return weight(best), positions[best]


def _finding(rule: str, place: str, message: str, export: Export, record: int) -> Finding:
    return Finding("registry", rule, masked_place(place), message, export.about.name, export.label(record))
