"""Follows a page's drawing operators to learn where its words and lines are.

pypdf parses the file and decodes the fonts. Its extract_text gives no widths, weights or lines, which tables need.
"""

import math
import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from pypdf import PageObject, mult
from pypdf.generic import ContentStream
from pypdf.generic._font import Font

from ingest.readers import limits
from ingest.readers.pdf.page import Page, Rule, Span

Point = tuple[float, float]

_IDENTITY = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]
_TEXT_SETTINGS = {b"Tc": "character_spacing", b"Tw": "word_spacing", b"Tz": "scale", b"TL": "leading"}
_STROKES = (b"S", b"s", b"B", b"B*", b"b", b"b*")
_FILLS = (b"f", b"F", b"f*")
_GAP = re.compile(r"(\s{2,}|(?:\. ?){5,})")  # padding, or a row of dots, between columns
_BOLD = re.compile(r"bold|black|heavy|demi|-bd|cmbx", re.IGNORECASE)
_THICKEST_RULE = 3


@dataclass
class _State:
    matrix: list[float]
    font: Font | None = None
    size: float = 0
    character_spacing: float = 0
    word_spacing: float = 0
    scale: float = 100
    leading: float = 0


def trace(source: PageObject, number: int, fonts: dict[int, Font]) -> Page:
    """`fonts` is shared between pages, since decoding a font takes longer than reading a page."""
    left, bottom, right, top = map(float, source.mediabox)
    upright = {
        0: [1, 0, 0, -1, -left, top],
        90: [0, 1, 1, 0, -bottom, -left],
        180: [-1, 0, 0, 1, right, -bottom],
        270: [0, -1, -1, 0, top, right],
    }[source.rotation % 360]
    page = Page(number, abs(right - left if source.rotation % 180 else top - bottom))
    pen = _Pen(page, fonts, abs((right - left) * (top - bottom)), _State([*map(float, upright)]))
    if (contents := source.get_contents()) is not None:
        pen.follow(contents, source.get_inherited("/Resources", {}))
    # Text at an angle is a watermark or a margin note, unless the whole page is set sideways.
    page.spans = max(pen.spans.values(), key=lambda spans: sum(len(span.text) for span in spans), default=[])
    if page.spans is not pen.spans.get(0):
        page.horizontals, page.verticals = [], []
    return page


class _Pen:
    def __init__(self, page: Page, fonts: dict[int, Font], area: float, state: _State) -> None:
        self.spans: dict[int, list[Span]] = {}  # by the angle of the text
        self._page, self._fonts, self._area, self._state = page, fonts, area, state
        self._saved: list[_State] = []
        self._line = self._text = _IDENTITY
        self._path: list[list[Point]] = []
        self._operations = 0

    def follow(self, stream: ContentStream, resources: Any, depth: int = 0) -> None:
        limits.check(depth, limits.MAX_NESTING, "levels of nesting")
        limits.check(len(stream.get_data()), limits.MAX_PAGE_BYTES, "bytes of drawing on a page")
        self._operations += len(stream.operations) + 1
        limits.check(self._operations, limits.MAX_PAGE_OPERATIONS, "drawing operations on a page")
        for operands, operator in stream.operations:
            if operator == b"q":
                self._saved.append(replace(self._state))
            elif operator == b"Q" and self._saved:
                self._state = self._saved.pop()
            elif operator == b"cm":
                self._state.matrix = mult([*map(float, operands)], self._state.matrix)
            elif operator == b"Tf":
                self._state.font, self._state.size = self._font(resources["/Font"][operands[0]]), float(operands[1])
            elif operator == b"Do":
                self._place(resources["/XObject"][operands[0]], resources, stream, depth)
            elif operator == b"INLINE IMAGE":
                self._picture()
            elif operator[:1] in b"T'\"" or operator == b"BT":
                self._write(operator, operands)
            else:
                self._draw(operator, operands)

    def _font(self, resource: Any) -> Font:
        if id(resource) not in self._fonts:
            self._fonts[id(resource)] = Font.from_font_resource(resource)
        return self._fonts[id(resource)]

    def _place(self, shape: Any, resources: Any, parent: ContentStream, depth: int) -> None:
        if shape.get("/Subtype") != "/Form":
            self._picture()
            return
        outer = self._state
        matrix = shape.get_inherited("/Matrix", _IDENTITY)
        self._state = replace(outer, matrix=mult([*map(float, matrix)], outer.matrix))
        self.follow(ContentStream(shape, parent.pdf, "bytes"), shape.get_inherited("/Resources", resources), depth + 1)
        self._state = outer

    def _picture(self) -> None:
        a, b, c, d, _, _ = self._state.matrix
        self._page.picture_share += abs(a * d - b * c) / self._area

    def _write(self, operator: bytes, operands: Any) -> None:
        if operator in _TEXT_SETTINGS:
            setattr(self._state, _TEXT_SETTINGS[operator], float(operands[0]))
        elif operator in (b"BT", b"Tm"):
            self._line = self._text = [*map(float, operands)] or _IDENTITY
        elif operator in (b"Td", b"TD"):
            self._line = self._text = mult([1, 0, 0, 1, *map(float, operands)], self._line)
            self._state.leading = -float(operands[1]) if operator == b"TD" else self._state.leading
        elif operator in (b"T*", b"'", b'"'):
            self._line = self._text = mult([1, 0, 0, 1, 0, -self._state.leading], self._line)
        if operator == b'"':
            self._state.word_spacing, self._state.character_spacing = map(float, operands[:2])
        if operator in (b"Tj", b"'", b'"', b"TJ") and self._state.font:
            self._show(operands[0] if operator == b"TJ" else operands[-1:], self._state.font)

    def _show(self, pieces: list[Any], font: Font) -> None:
        state = self._state
        a, b, c, d, x, y = mult(self._text, state.matrix)
        unit, angle = math.hypot(a, b), round(math.degrees(math.atan2(b, a)) / 5) * 5
        if angle and unit:
            x, y = (x * a + y * b) / unit, (y * a - x * b) / unit
        size, bold = abs(state.size) * math.hypot(c, d), bool(_BOLD.search(font.name))
        spans, offset = self.spans.setdefault(angle, []), 0.0
        for piece in pieces:
            if isinstance(piece, int | float):
                offset -= piece * state.size * state.scale / 100_000
                continue
            for text, advance in self._runs(piece if isinstance(piece, bytes) else piece.original_bytes, font):
                left, right = x + offset * unit, x + (offset + advance) * unit
                offset += advance
                if spans and spans[-1][2:5] == (y, size, bold) and abs(left - spans[-1].right) < 0.1 * size:
                    if not _GAP.fullmatch(text) and (text.strip() or right - left < 0.6 * size):
                        spans[-1] = Span(spans[-1].left, right, y, size, bold, spans[-1].text + text)
                elif text.strip() and not _GAP.fullmatch(text) and size:
                    spans.append(Span(left, right, y, size, bold, text))
        self._text = mult([1, 0, 0, 1, offset, 0], self._text)

    def _runs(self, data: bytes, font: Font) -> list[tuple[str, float]]:
        """The string's text and width, cut at the gaps that are typed into it."""
        state, codes = self._state, font.decode(data)
        text = "".join(font.get_unicode_characters(codes))
        cuts = [cut for gap in _GAP.finditer(text) for cut in gap.span()] if len(text) == len(codes) else []
        runs = []
        for start, end in pairwise([0, *cuts, None]):
            advance = font.get_advance(
                codes[start:end],
                font_size=state.size,
                character_spacing=state.character_spacing,
                word_spacing=state.word_spacing,
            )
            runs.append((text[start:end], advance * state.scale / 100_000))
        return runs

    def _draw(self, operator: bytes, operands: Any) -> None:
        if operator == b"m":
            self._path.append([self._point(*operands)])
        elif operator in (b"l", b"c", b"v", b"y") and self._path:
            self._path[-1].append(self._point(*operands[-2:]))
        elif operator == b"h" and self._path:
            self._path[-1].append(self._path[-1][0])
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            self._path.append([self._point(*corner) for corner in corners])
        elif operator in _STROKES or operator in _FILLS or operator == b"n":
            for points in self._path if operator != b"n" else ():
                self._paint(points, stroked=operator in _STROKES)
            self._path = []

    def _paint(self, points: list[Point], *, stroked: bool) -> None:
        xs, ys = sorted(x for x, _ in points), sorted(y for _, y in points)
        width, height = xs[-1] - xs[0], ys[-1] - ys[0]
        if 2.3 < width < 6.5 and abs(width - height) < 0.3:
            # Browsers draw a bullet as a shape.
            self.spans.setdefault(0, []).append(Span(xs[0], xs[-1], ys[-1] + width / 3, width * 2.5, False, "•"))
        elif stroked or min(width, height) <= _THICKEST_RULE:
            for (x0, y0), (x1, y1) in pairwise(points):
                if abs(y1 - y0) < 0.5 < abs(x1 - x0) and (stroked or width > height):
                    self._page.horizontals.append(Rule(y0, min(x0, x1), max(x0, x1)))
                elif abs(x1 - x0) < 0.5 < abs(y1 - y0) and (stroked or height > width):
                    self._page.verticals.append(Rule(x0, min(y0, y1), max(y0, y1)))
        else:
            self._page.shade_edges.append(Rule(ys[-1], xs[0], xs[-1]))

    def _point(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self._state.matrix
        return a * x + c * y + e, b * x + d * y + f
