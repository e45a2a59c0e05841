"""The traceability matrix as a workbook."""

from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font

from output.exports.matrix import Row, rows
from output.reports.results_junit import xml_text
from turnproof.models.suite import Suite

_WIDE = ("requirement", "text", "quote", "scenario", "title", "opener", "criteria")


def export(suite: Suite) -> bytes:
    book = Workbook()
    sheet = book.active
    sheet.title = "Traceability"
    sheet.append(Row._fields)
    for heading in sheet[1]:
        heading.font = Font(bold=True)
        sheet.column_dimensions[heading.column_letter].width = 45 if heading.value in _WIDE else 16
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows(suite), 2):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, xml_text(text))
            # openpyxl takes a leading = for a formula. The prefix keeps the cell text when someone edits it, too.
            cell.data_type, cell.quotePrefix, cell.alignment = "s", True, wrapped
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    book.save(out := BytesIO())
    return out.getvalue()
