"""A document cut into the pieces that requirements quote and the pieces that none does."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from turnproof.models.documents import Block, Document
from turnproof.models.requirements import Requirement, Source

_CELL_GAP = " | "
_RULE_WORDING = re.compile(r"\b(must|shall|never|always|required|prohibited|(may|do|can) ?not)\b|[$€£]\d|\d%", re.I)


class Span(NamedTuple):
    start: int
    end: int
    requirement: Requirement


class Piece(NamedTuple):
    text: str
    requirement: Requirement | None


@dataclass(frozen=True)
class MarkedBlock:
    block: Block
    spans: list[Span]

    @property
    def requirements(self) -> list[Requirement]:
        return list({span.requirement.id: span.requirement for span in self.spans}.values())

    @property
    def pieces(self) -> list[Piece]:
        return self._cut(0, len(self.block.text))

    @property
    def cells(self) -> list[list[Piece]]:
        starts = accumulate((len(cell) + len(_CELL_GAP) for cell in self.block.text.split(_CELL_GAP)), initial=0)
        return [self._cut(start, following - len(_CELL_GAP)) for start, following in pairwise(starts)]

    @property
    def left_over(self) -> str:
        text = " ".join(piece.text for piece in self.pieces if piece.requirement is None)
        return text if any(character.isalnum() for character in text) else ""

    @property
    def suspect(self) -> bool:
        """What was not picked up has a rule's wording or an amount: the first place for a reviewer to look."""
        is_lead_in = self.block.text.endswith(":")
        return self.block.kind != "heading" and not is_lead_in and bool(_RULE_WORDING.search(self.left_over))

    def _cut(self, start: int, end: int) -> list[Piece]:
        edges = {start, end, *(edge for span in self.spans for edge in span[:2] if start < edge < end)}
        return [
            Piece(self.block.text[a:b], next((s.requirement for s in self.spans if s.start <= a and b <= s.end), None))
            for a, b in pairwise(sorted(edges))
        ]


@dataclass(frozen=True)
class MarkedDocument:
    name: str
    notes: tuple[str, ...]
    blocks: list[MarkedBlock]

    @property
    def groups(self) -> Iterator[list[MarkedBlock]]:
        """Runs of blocks: the rows of one table together, and the prose between tables together."""

        def table(marked: MarkedBlock) -> object:
            return marked.block.kind == "table_row" and (marked.block.headings, [c.header for c in marked.block.cells])

        return (list(group) for _, group in groupby(self.blocks, table))

    @property
    def requirements(self) -> int:
        return len({span.requirement.id for marked in self.blocks for span in marked.spans})

    @property
    def suspects(self) -> int:
        return sum(marked.suspect for marked in self.blocks)


def mark(document: Document, requirements: Iterable[Requirement]) -> MarkedDocument:
    blocks = document.blocks
    text = " ".join(block.text for block in blocks)  # a quote may run on from one block into the next
    starts = list(accumulate((len(block.text) + 1 for block in blocks), initial=0))
    spans: dict[int, list[Span]] = defaultdict(list)
    for requirement in requirements:
        for source in (requirement.source, *requirement.also):
            if not (source and source.document == document.name and source.quote):
                continue
            for start in _occurrences(source, text, blocks, starts):
                end = start + len(source.quote)
                for n in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
                    spans[n].append(Span(start - starts[n], end - starts[n], requirement))
    return MarkedDocument(document.name, document.notes, [MarkedBlock(b, spans[n]) for n, b in enumerate(blocks)])


def _occurrences(source: Source, text: str, blocks: Sequence[Block], starts: Sequence[int]) -> list[int]:
    """Where the quote stands at its stated place; the same words elsewhere may be another rule, and missed."""
    found, at = [], -1
    while (at := text.find(source.quote, at + 1)) >= 0:
        found.append(at)
    return [at for at in found if blocks[bisect_right(starts, at) - 1].place == source.place] or found[:1]
