"""Full calendar dates, however they are written."""

import re
from collections.abc import Iterator

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH, _DAY, _YEAR = rf"({'|'.join(_MONTHS)})[a-z]{{0,6}}\.?", r"(\d\d?)(?:st|nd|rd|th)?", r"((?:19|20)\d\d)"
DATE = re.compile(
    rf"\b(?:{_YEAR}[-/](\d\d?)[-/](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}|(\d\d?)/(\d\d?)/(\d\d)"
    rf"|{_MONTH} {_DAY},? {_YEAR}|{_DAY}(?: of |[ -]){_MONTH},?[ -]{_YEAR})(?!\d)",
    re.I,
)
BIRTH = re.compile(r"birth|\bd\.?o\.?b\b|\bborn\b", re.I)


def dates(text: str) -> Iterator[str]:
    """As YYYY-MM-DD. 03/04/1980 gives both of its readings, and a year of two digits both centuries."""
    if not re.search(r"\d\d", text):
        return
    for match in DATE.finditer(text):
        first, second, third = (part.lower() for part in match.groups() if part)
        if len(first) == 4:
            readings = [(first, second, third)]
        else:
            years = [third] if len(third) == 4 else [f"19{third}", f"20{third}"]
            readings = [(year, *pair) for year in years for pair in ((first, second), (second, first))]
        for year, month, day in readings:
            number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
            if day.isdigit() and number <= 12:
                yield f"{year}-{number:02}-{int(day):02}"
