"""Tables whose cells are drawn with lines."""

import re
from bisect import bisect
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from ingest.readers.markers import BULLETS
from ingest.readers.pdf.page import Line, Page, Rule, Span, Table, lines_of
from ingest.readers.tables import SAME_AS_LEFT

_SLACK = 3  # points by which lines may miss each other
_MOST_RULES = 600  # more than that is a map or a chart


class _Box(NamedTuple):
    """Indexes of the grid lines around a cell."""

    top: int
    bottom: int
    left: int
    right: int


def take_tables(page: Page) -> list[Table]:
    """Removes the text of each table from the page."""
    page.horizontals, page.verticals = _joined(page.horizontals), _joined(page.verticals)
    if len(page.horizontals) + len(page.verticals) > _MOST_RULES:
        return []
    tables = (_take_table(page, *grid) for grid in _grids(page.horizontals, page.verticals))
    return [table for table in tables if table]


def _joined(rules: list[Rule]) -> list[Rule]:
    """A border is often drawn cell by cell, and a thick one as two edges."""
    positions = _distinct([rule.at for rule in rules])
    joined: list[Rule] = []
    for rule in sorted(rule._replace(at=positions[bisect(positions, rule.at) - 1]) for rule in rules):
        if joined and rule.at == joined[-1].at and rule.start <= joined[-1].end + _SLACK:
            joined[-1] = joined[-1]._replace(end=max(rule.end, joined[-1].end))
        else:
            joined.append(rule)
    return [rule for rule in joined if rule.end - rule.start > 2 * _SLACK]


def _distinct(positions: list[float], slack: float = 1.6) -> list[float]:
    distinct: list[float] = []
    for position in sorted(positions):
        if not distinct or position - distinct[-1] > slack:
            distinct.append(position)
    return distinct


def _covers(rule: Rule, position: float, slack: float = _SLACK) -> bool:
    return rule.start - slack <= position <= rule.end + slack


def _grids(horizontals: list[Rule], verticals: list[Rule]) -> list[tuple[set[Rule], set[Rule]]]:
    """Groups of lines that touch. An underline touches none."""
    grids: list[tuple[set[Rule], set[Rule]]] = []
    for vertical in verticals:
        across = {rule for rule in horizontals if _covers(rule, vertical.at) and _covers(vertical, rule.at)}
        down = {vertical}
        for grid in [grid for grid in grids if grid[0] & across]:
            grids.remove(grid)
            across, down = across | grid[0], down | grid[1]
        grids.append((across, down))
    return [grid for grid in grids if grid[0]]


def _take_table(page: Page, across: set[Rule], down: set[Rule]) -> Table | None:
    xs = _edges(down, across)
    ys = _edges(across, down)
    if len(xs) < 3 or len(ys) < 2:
        return None
    across = across | _ends_of_shaded_rows(page, xs, ys)
    ys = _with_header_above(page, xs, _edges(across, down))
    cells: dict[_Box, list[Span]] = defaultdict(list)
    outside = []
    for span in page.spans:
        x, y = min(span.left + span.size / 2, (span.left + span.right) / 2), span.y - span.size / 3
        if xs[0] < x < xs[-1] and ys[0] < y < ys[-1]:
            cells[_Box(*_between(ys, across, y, x), *_between(xs, down, x, y))].append(span)
        else:
            outside.append(span)
    lines = {box: lines_of(spans, page.number) for box, spans in cells.items()}
    is_list = all(re.match(f"[{BULLETS}]", cell[0].text) for box, cell in lines.items() if box.left)
    if is_list and all(len(cell[0].text) > 1 for cell in lines.values()):
        return None  # a frame around text, or a list set in columns
    page.spans = outside
    tops = sorted({box.top for box in cells})
    rows = [row for top in tops for row in _rows({b: v for b, v in lines.items() if b.top <= top < b.bottom}, xs)]
    bold = all(line.bold for box in lines if box.top == tops[0] for line in lines[box])
    return Table(rows, page.number, xs[0], xs[-1], ys[0], bold)


def _edges(parallel: set[Rule], crossing: set[Rule]) -> list[float]:
    """The grid's lines, and its ends where no border is drawn."""
    ends = [min(rule.start for rule in crossing), max(rule.end for rule in crossing)]
    drawn = sorted({rule.at for rule in parallel})
    return sorted(drawn + [end for end in ends if not drawn[0] - 2 * _SLACK < end < drawn[-1] + 2 * _SLACK])


def _ends_of_shaded_rows(page: Page, xs: list[float], ys: list[float]) -> set[Rule]:
    """Where only a change of colour parts one row from the next."""
    edges = _joined([edge for edge in page.shade_edges if ys[0] < edge.at < ys[-1]])
    whole = [edge for edge in edges if _covers(edge, xs[0]) and _covers(edge, xs[-1])]
    return {edge for edge in whole if all(abs(edge.at - y) > 2 * _SLACK for y in ys)}


def _with_header_above(page: Page, xs: list[float], ys: list[float]) -> list[float]:
    """A header on a band of colour has no lines of its own: it is the line just above, with a name per column."""
    above = [span for span in page.spans if 0 < ys[0] - span.y < 1.5 * span.size and xs[0] < span.left < xs[-1]]
    columns = [(bisect(xs, span.left), bisect(xs, span.right - span.size)) for span in above]
    if len(set(columns)) > 1 and all(start >= end for start, end in columns):
        return [min(span.y - span.size for span in above), *ys]
    return ys


def _between(edges: list[float], rules: set[Rule], position: float, other: float) -> tuple[int, int]:
    """The nearest lines on each side of a point."""
    drawn = {rule.at for rule in rules if _covers(rule, other, 0)}
    after = bisect(edges, position)
    low = next((index for index in range(after - 1, 0, -1) if edges[index] in drawn), 0)
    high = next((index for index in range(after, len(edges)) if edges[index] in drawn), len(edges) - 1)
    return low, high


def _rows(cells: dict[_Box, list[Line]], xs: list[float]) -> list[list[str]]:
    """One row, or one per line where a table draws its columns but not its rows."""
    columns = [lines for _, lines in sorted(cells.items(), key=lambda cell: cell[0].left)]
    labels = columns[0]
    is_stacked = len(labels) > 1 and not any(line.text[0].islower() for line in labels)
    if is_stacked and any(_are_values_beside(lines, labels) for lines in columns[1:]):
        cuts = [float("-inf"), *(label.y - label.size / 2 for label in labels[1:]), float("inf")]
    else:
        cuts = [float("-inf"), float("inf")]
    rows = []
    for top, bottom in pairwise(cuts):
        row = [""] * (len(xs) - 1)
        for box, lines in cells.items():
            text = "\n".join(line.text for line in lines if top < line.y <= bottom)
            row[box.left] = f"{row[box.left].strip(SAME_AS_LEFT)} {text}".strip()
            # A missing line beside a value that keeps to its own column means an empty cell, not a merged one.
            if not box.top or max(line.right for line in lines) > xs[box.left + 1]:
                row[box.left + 1 : box.right] = [cell or SAME_AS_LEFT for cell in row[box.left + 1 : box.right]]
        rows.append(row)
    return rows


def _are_values_beside(lines: list[Line], labels: list[Line]) -> bool:
    return len(lines) == len(labels) and all(
        abs(line.y - label.y) < 1 and re.match(r"[$€£]?\d|No|Free", line.text)
        for line, label in zip(lines, labels, strict=True)
    )
