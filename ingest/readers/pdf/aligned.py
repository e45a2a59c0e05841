"""Tables that are only text lined up in columns, perhaps with lines between the rows."""

from bisect import bisect
from itertools import pairwise

from ingest.readers.markers import split_marker
from ingest.readers.pdf.page import Line, Rule, Table
from ingest.readers.wrapping import is_unfinished

Extent = tuple[float, float]

_WRAPPED = 1.45  # in font sizes: lines closer than this can belong to one cell
_APART = 4  # and lines further than this are not in one table


def with_tables(items: list[Line | Table], rules: list[Rule]) -> list[Line | Table]:
    result: list[Line | Table] = []
    index = 0
    while index < len(items):
        lines = _aligned_lines(items, index)
        if len(lines) < 2:
            result.append(items[index])
            index += 1
            continue
        index += len(lines)
        if all(split_marker(segment.text) for segment in lines[0].segments):
            result += _list_in_columns(lines)
        else:
            lines = _with_lines_above(result, lines)
            result.append(_table(lines, rules))
    return result


def _aligned_lines(items: list[Line | Table], start: int) -> list[Line]:
    first = items[start]
    if isinstance(first, Table) or len(first.segments) < 2:
        return []
    lines, columns = [first], _columns([], first)
    for line in items[start + 1 :]:
        if isinstance(line, Table) or not 0 < line.y - lines[-1].y < _APART * line.size:
            break
        is_heading = len(line.segments) == 1 and line.size > 1.1 * max(other.size for other in lines)
        if is_heading or _bridges(line, columns):
            break
        lines.append(line)
        columns = _columns(columns, line)
    while len(lines[-1].segments) == 1 and not _hangs_from(lines[-1], lines[-2], columns):
        lines.pop()
    return lines if sum(len(line.segments) > 1 for line in lines) > 1 else []


def _hangs_from(line: Line, above: Line, columns: list[Extent]) -> bool:
    is_close = line.y - above.y < _WRAPPED * line.size
    return is_close and (line.left > columns[0][1] or not line.text[0].isupper() or line.y - above.y < line.size)


def _with_lines_above(result: list[Line | Table], lines: list[Line]) -> list[Line]:
    """Takes back the first line of a wrapped cell that starts higher than its neighbours."""
    while result and isinstance(above := result[-1], Line) and 0 < lines[0].y - above.y < _WRAPPED * above.size:
        columns = _all_columns(lines)
        if _bridges(above, columns) or (above.left < columns[0][1] and lines[0].y - above.y > above.size):
            break
        lines = [above, *lines]
        result.pop()
    return lines


def _bridges(line: Line, columns: list[Extent]) -> bool:
    return any(sum(part.left < right and left < part.right for left, right in columns) > 1 for part in line.segments)


def _columns(columns: list[Extent], line: Line) -> list[Extent]:
    merged: list[Extent] = []
    for left, right in sorted([*columns, *((segment.left, segment.right) for segment in line.segments)]):
        if merged and left < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    return merged


def _all_columns(lines: list[Line]) -> list[Extent]:
    columns: list[Extent] = []
    for line in lines:
        columns = _columns(columns, line)
    return columns


def _list_in_columns(lines: list[Line]) -> list[Line]:
    """Moves the later columns under the first, so that their items are not taken for sub-items."""
    columns = _all_columns(lines)
    moved = []
    for left, right in columns:
        shift = left - columns[0][0]
        for part in (part for line in lines for part in line.segments if left <= part.left < right):
            spans = [span._replace(left=span.left - shift, right=span.right - shift) for span in part.spans]
            moved.append(Line(spans, part.page, (lines[0].column[0], right - shift)))
    return moved


def _table(lines: list[Line], rules: list[Rule]) -> Table:
    columns = _all_columns(lines)
    # A heading that is set left of its right-aligned figures shares no line with them: they are one column.
    starts = [columns[0][0]] + [
        right[0] for left, right in pairwise(columns) if left == columns[0] or _share_a_line(left, right, lines)
    ]
    dividers = [rule.at for rule in rules if rule.start < columns[0][1] and rule.end > columns[-1][0]]
    rows: list[list[str]] = []
    for above, line in pairwise([lines[0], *lines]):
        cells = [""] * len(starts)
        for segment in line.segments:
            cells[bisect(starts, segment.left) - 1] += f" {segment.text}"
        cells = [cell.strip() for cell in cells]
        if not rows or any(above.y < y < line.y for y in dividers) or _starts_row(line, above, cells, rows[-1]):
            rows.append(cells)
        else:
            rows[-1] = ["\n".join(filter(None, pair)) for pair in zip(rows[-1], cells, strict=True)]
    return Table(rows, lines[0].page, columns[0][0], columns[-1][1], lines[0].y, lines[0].bold)


def _share_a_line(left: Extent, right: Extent, lines: list[Line]) -> bool:
    def occupied(column: Extent) -> list[Line]:
        return [line for line in lines if any(column[0] <= part.left < column[1] for part in line.segments)]

    return any(abs(one.y - other.y) < one.size for one in occupied(left) for other in occupied(right))


def _starts_row(line: Line, above: Line, cells: list[str], row: list[str]) -> bool:
    gap = (line.y - above.y) / line.size
    filled = [cell for cell in cells if cell]
    if gap > _WRAPPED:
        return gap > 1.8 or not all(cell[0].islower() for cell in filled)
    is_label = bool(cells[0] and row[0]) and not (cells[0][0].islower() or cells[0][0] == "(" or is_unfinished(row[0]))
    return gap > 0.9 and is_label and len(filled) > 1 and not filled[1][0].islower()
