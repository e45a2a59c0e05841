"""Lays an HTML table out as a grid. unstructured gives Word and PowerPoint tables in this form too."""

from lxml import html

from ingest.readers import limits
from ingest.readers.tables import SAME_AS_LEFT, Row

_WIDEST_SPAN = 100


def rows_of_markup(markup: str, place: str) -> list[Row]:
    return [row._replace(place=place) for row in rows_of(html.fromstring(markup))]


def rows_of(table: html.HtmlElement, line_offset: int = 0) -> list[Row]:
    rows, size = [], 0
    hanging: dict[int, tuple[str, int]] = {}  # by column: the text of a cell above, and the last row that it covers
    for index, row in enumerate(table.xpath("tr | */tr")):
        texts = {column: text for column, (text, last) in hanging.items() if last >= index}
        column = 0
        for cell in row.xpath("td | th"):
            while column in texts:
                column += 1
            for text in [_text(cell), *[SAME_AS_LEFT] * (_span(cell, "colspan") - 1)]:
                texts[column], hanging[column] = text, (text, index + _span(cell, "rowspan") - 1)
                column += 1
        cells = [texts.get(column, "") for column in range(max(texts, default=-1) + 1)]
        limits.check(size := size + len(cells), limits.MAX_CELLS, "cells")
        is_header = row.getparent().tag == "thead" or not row.xpath("td[normalize-space()]")
        rows.append(Row(cells, f"line {(row.sourceline or 1) + line_offset}", is_header))
    return rows


def _span(cell: html.HtmlElement, attribute: str) -> int:
    value = cell.get(attribute, "").strip()
    return min(max(int(value), 1), _WIDEST_SPAN) if value.isdecimal() else 1


def _text(cell: html.HtmlElement) -> str:
    for part in cell.iter("br", "p", "div", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"):
        if part is not cell:
            part.text, part.tail = f" {part.text or ''}", f" {part.tail or ''}"
    return str(cell.text_content())
