"""Excel workbooks, through openpyxl: unstructured keeps neither a cell's place nor the format that makes 35 "$35"."""

import re
import warnings
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import Any

import openpyxl

from ingest.readers import limits
from ingest.readers.office import open_package
from ingest.readers.outline import Outline
from ingest.readers.tables import SAME_AS_LEFT, Row, add_sheet

_UNNAMED = re.compile(r"(?:Sheet|Tabelle|Feuil|Hoja)\s?\d*")
_CURRENCY = re.compile(r"[$€£¥]|USD|EUR|GBP")
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")  # "[$€-407]" is a euro sign, and "[$-409]" is none


def read(data: bytes, outline: Outline) -> None:
    package = open_package(data)
    limits.check_merged_cells(package)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about features that would be lost on saving
        values, formulas = (openpyxl.load_workbook(package, data_only=only) for only in (True, False))
    for sheet in values.worksheets:
        if sheet.sheet_state != "visible":
            outline.notes.append(f"Sheet {sheet.title} is hidden and was not read.")
            continue
        if unsaved := _formulas_without_results(sheet, formulas[sheet.title]):
            outline.notes.append(f"{sheet.title}!{unsaved[0]} is a formula with no saved result. Save it in Excel.")
        if rows := _rows(sheet):
            outline.close_section(1)
            if not _UNNAMED.fullmatch(sheet.title):
                outline.heading(sheet.title, rows[0].place, 1)
            add_sheet(outline, rows)


def _formulas_without_results(sheet: Any, formulas: Any) -> list[str]:
    cells = [sheet[cell.coordinate] for cell in formulas._cells.values() if cell.data_type == "f"]
    return [cell.coordinate for cell in cells if cell.value is None and cell.data_type == "n"]


def _rows(sheet: Any) -> list[Row]:
    # iter_rows would create every cell up to the last formatted one, which can be a million rows down.
    texts = {at: _shown(cell) for at, cell in sheet._cells.items() if cell.value is not None and not cell.font.strike}
    for merged in sheet.merged_cells.ranges:
        if text := texts.get((merged.min_row, merged.min_col)):
            texts |= {(row, column): text if column == merged.min_col else SAME_AS_LEFT for row, column in merged.cells}
    columns = sorted({column for _, column in texts})
    limits.check(len({row for row, _ in texts}) * len(columns), limits.MAX_CELLS, "cells")
    rows: list[Row] = []
    for number, group in groupby(sorted(texts), lambda at: at[0]):
        place = f"{sheet.title}!{sheet.cell(*next(group)).coordinate}"
        if rows and not any((number - 1, column) in texts for column in columns):
            rows.append(Row([], place))
        rows.append(Row([texts.get((number, column), "") for column in columns], place))
    return rows


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), cell.number_format)
    if isinstance(value, datetime) and value.time() != time():
        return f"{_date(value)} {value:%H:%M}"
    if isinstance(value, date):
        return _date(value)
    return f"{value:%I:%M %p}".lstrip("0") if isinstance(value, time) else str(value)


def _date(value: date) -> str:
    return f"{value:%B} {value.day}, {value.year}"


def _number(value: Decimal, number_format: str) -> str:
    pattern = _LOCALE.sub(r"\1", number_format.split(";")[0])
    units = " ".join(unit.strip() for unit in re.findall(r'"([^"]*)"', _CURRENCY.sub("", pattern)) if unit.strip())
    digits = re.sub(r'"[^"]*"|\\.', "", pattern)
    if "%" in digits:
        value = (value * 100).normalize()
    if shape := re.search(r"0(?:\.(0+))?(?![0.#])", digits):
        value = value.quantize(Decimal(10) ** -len(shape[1] or ""), ROUND_HALF_UP)
    text = f"{abs(value):,f}" if "#,#" in digits else f"{abs(value):f}"
    if currency := _CURRENCY.search(pattern):
        text = f"{text} {currency[0]}" if currency[0].isalpha() else currency[0] + text
    return f"{'-' * (value < 0)}{text}{'%' * ('%' in digits)} {units}".strip()
