"""Collects a document's blocks in reading order, and gives each its headings and lead-ins."""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from ingest.readers import limits
from ingest.readers.markers import split_marker
from turnproof.models.documents import Block, BlockKind, Cell

MINOR = 99  # the level of a heading that is only a bold or capital line: below every real one

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\u00ad\u200b\u2060\ufeff\ud800-\udfff]")
_PRICE = re.compile(r"[$€£]\s?\d|\d\s?[%€]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SENTENCE_BREAK = re.compile(r"(?:(?<=[^\s.]{2}[.!?])|(?<=[.!?][”\")]))\s+(?=[A-Z“\"])")


def tidy(text: str) -> str:
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_title(text: str) -> bool:
    """Whether a line that stands out could be a heading, rather than a stressed rule or a lead-in."""
    return len(text.split()) <= 12 and any(map(str.isalpha, text)) and not text.rstrip('"”').endswith(tuple(".,;:!"))


class _Parent(NamedTuple):
    depth: float
    style: str
    number: int | None
    text: str


class Outline:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.notes: list[str] = []
        self._headings: list[tuple[int, str]] = []
        self._intro = ""
        self._parents: list[_Parent] = []

    @property
    def level(self) -> int:
        return self._headings[-1][0] if self._headings else 0

    @property
    def last_number(self) -> int | None:
        return self._parents[-1].number if self._parents else None

    def heading(self, text: str, place: str, level: int) -> None:
        if text := tidy(text):
            self.close_section(level)
            # "Plus: $19.99 a month" heads a section, and is a statement too.
            self._add("paragraph" if _PRICE.search(text) or len(text.split()) > 20 else "heading", text, place)
            self._headings.append((level, text))
            limits.check(len(self._headings), limits.MAX_NESTING, "levels of nesting")

    def caption(self, text: str, place: str) -> None:
        """A heading inside a table, which governs rows only."""
        self._add("heading", text, place)

    def close_section(self, level: int) -> None:
        self._headings = [heading for heading in self._headings if heading[0] < level]
        self.end_list()

    def paragraph(self, text: str, place: str, *, depth: float = 0) -> None:
        """Text that opens with a typed marker, such as "(a)", is a list item at `depth`."""
        text = tidy(text)
        if marker := split_marker(text, previous=self.last_number):
            self.item(marker.rest, place, depth=depth, number=marker.number, style=marker.style)
        elif text:
            self._add("paragraph", text, place)
            self._intro, self._parents = _last_sentence(text), []

    def item(self, text: str, place: str, *, depth: float = 0, number: int | None = None, style: str = "") -> None:
        """An item is the child of the one before if it lies deeper, or starts a new style of marker."""
        if not (text := tidy(text)):
            return
        parents = [parent for parent in self._parents if parent.depth <= depth]
        siblings = [index for index, parent in enumerate(parents) if (parent.depth, parent.style) == (depth, style)]
        self._parents = parents[: siblings[0]] if siblings else parents
        last = parents[-1] if parents and not siblings else None
        if last and last.depth == depth and last.number is None and number and not last.text.endswith(":"):
            self._parents.pop()  # a numbered list that merely follows a bulleted one
        self._add("list_item", text, place, self._lead_ins(), number)
        self._parents.append(_Parent(depth, style, number, text))
        limits.check(len(self._parents), limits.MAX_NESTING, "levels of nesting")

    def continuation(self, text: str, place: str, *, depth: float) -> None:
        """A further paragraph inside the list item at `depth`."""
        self._parents = [parent for parent in self._parents if parent.depth <= depth]
        if split_marker(text := tidy(text)):
            self.paragraph(text, place, depth=depth + 0.5)
        else:
            self.item(text, place, depth=depth + 0.5)

    def script_line(self, text: str, place: str) -> None:
        if text := tidy(text):
            # After a list, a line belongs to the last item only if that item announces it.
            announced = not self._parents or self._parents[-1].text.endswith(":")
            self._add("script_line", text, place, self._lead_ins() if announced else ())

    def row(self, cells: list[Cell], place: str, captions: tuple[str, ...] = ()) -> None:
        """`captions` are the table's own title and the band that the row stands under."""
        text = " | ".join(cell.text for cell in cells if cell.text)
        headings = (*(heading for _, heading in self._headings), *captions)
        lead_ins = tuple(lead_in for lead_in in self._lead_ins()[-1:] if lead_in.endswith(":"))
        self.blocks.append(Block("table_row", text, place, headings, lead_ins, cells=tuple(cells)))

    def relocate(self, start: int, place: str) -> None:
        """Gives one place to every block from index `start` on."""
        self.blocks[start:] = [replace(block, place=place) for block in self.blocks[start:]]

    def end_list(self) -> None:
        self._intro, self._parents = "", []

    def _lead_ins(self) -> tuple[str, ...]:
        return tuple(filter(None, (self._intro, *(parent.text for parent in self._parents))))

    def _add(
        self, kind: BlockKind, text: str, place: str, lead_ins: tuple[str, ...] = (), number: int | None = None
    ) -> None:
        self.blocks.append(Block(kind, text, place, tuple(heading for _, heading in self._headings), lead_ins, number))


def _last_sentence(text: str) -> str:
    return _SENTENCE_BREAK.split(text)[-1]
