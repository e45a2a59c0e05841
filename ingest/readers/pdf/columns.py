"""Puts a page's lines in reading order, one column of prose after the other."""

from itertools import groupby, pairwise
from statistics import mean

from ingest.readers.pdf.aligned import with_tables
from ingest.readers.pdf.page import Line, Rule, Table, lines_of

Item = Line | Table

_INSET = 3  # points left of a column at which the page is cut


def in_reading_order(items: list[Item], rules: list[Rule]) -> list[Item]:
    items = sorted(items, key=lambda item: item.y)
    lines = [item for item in items if isinstance(item, Line)]
    for gutter in _gutters(lines):
        start = 0
        for crossing, group in groupby(items, key=lambda item: _crosses(item, gutter)):
            run = list(group)
            if not crossing and (sides := _prose_columns(run, gutter, rules)):
                parts = (items[:start], *sides, items[start + len(run) :])
                return [item for part in parts for item in in_reading_order(part, rules)]
            start += len(run)
    column = min((line.left for line in lines), default=0), max((line.right for line in lines), default=0)
    for line in lines:
        line.column = column
    return with_tables(items, rules)


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of each place, well into the page, where several lines start."""
    if not lines:
        return []
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    starts = sorted(round(segment.left) for line in lines for segment in line.segments)
    shared = [start for start, group in groupby(starts) if len(list(group)) > 1]
    return [start - _INSET for start in shared if start - left > max(0.25 * (right - left), 110)]


def _crosses(item: Item, x: float) -> bool:
    if isinstance(item, Table):
        return item.left < x < item.right
    # A long line can come as close to the next column as a wide space.
    ends_short = any(left.right < x + 1 and abs(right.left - x - _INSET) < 1 for left, right in pairwise(item.spans))
    return not ends_short and any(part.left < x < part.right for part in item.segments)


def _prose_columns(run: list[Item], gutter: float, rules: list[Rule]) -> tuple[list[Item], list[Item]] | None:
    left, right = _side(run, -float("inf"), gutter), _side(run, gutter, float("inf"))
    left_lines, right_lines = ([item for item in side if isinstance(item, Line)] for side in (left, right))
    if len(left_lines) < 4 or not right_lines:
        return None
    top, bottom = right_lines[0].y, min(left_lines[-1].y, right_lines[-1].y)
    if sum(top < rule.at < bottom and rule.start < gutter - 20 and gutter + 20 < rule.end for rule in rules) > 1:
        return None  # rows of a table
    widths = [_usual_width(lines) for lines in (left_lines, right_lines)]
    if not 0.6 < widths[1] / widths[0] < 1.5 or not _is_prose(left_lines, widths[0]):
        return None
    return (left, right) if mean(len(line.segments[0].text.split()) for line in right_lines) >= 2.5 else None


def _side(run: list[Item], left: float, right: float) -> list[Item]:
    lines = [item for item in run if isinstance(item, Line)]
    spans = [span for line in lines for span in line.spans if left <= span.left < right]
    tables = [item for item in run if isinstance(item, Table) and left <= item.left < right]
    return [*(lines_of(spans, lines[0].page) if spans else ()), *tables]


def _usual_width(lines: list[Line]) -> float:
    """Of the first column, leaving out the few lines that run into the next."""
    return max(sorted(line.segments[0].right - line.left for line in lines)[len(lines) * 3 // 4], 1)


def _is_prose(lines: list[Line], width: float) -> bool:
    """Prose fills its column, and runs on from line to line. The labels of a table do neither."""
    full = sum(line.segments[0].right - line.left > 0.7 * width for line in lines)
    running = sum(line.text[0].islower() or line.text.endswith(".") for line in lines)
    return full >= 0.35 * len(lines) and running >= (0.3 if len(lines) < 20 else 0.12) * len(lines)
