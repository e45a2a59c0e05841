"""Running headers, footers and page numbers."""

import re
from collections import Counter

from ingest.readers.pdf.page import Line, Page

_MARGIN, _EDGE = 0.1, 0.06  # of the page's height: where they may be, and where little else is
_PAGE_NUMBER = re.compile(
    r"^[-–\s]*\d{1,4}(?:\s*(?:/|of)\s*\d+)?[-–\s]*$|(?:^|\| )Page \d+(?: of \d+)?$", re.IGNORECASE
)
_COUNTER = re.compile(r"(?<![$€£\d.,])\d+(?![\d.,]*\s?[%€])")
_STATEMENT = re.compile(r"[$€£%]|(?:\S+ ){14}")


def without_margins(pages: list[Page], lines: list[list[Line]], body_size: float) -> list[list[Line]]:
    keys = [_candidates(page, on_page, body_size) for page, on_page in zip(pages, lines, strict=True)]
    repeats = Counter(key for on_page in keys for key in set(on_page.values()))
    often = max(2, min(len(pages) // 2, 5))
    said: set[tuple[str, int]] = set()
    kept: list[list[Line]] = []
    for page, on_page, candidates in zip(pages, lines, keys, strict=True):
        kept.append([])
        for index, line in enumerate(on_page):
            key = candidates.get(index)
            if key is None:
                kept[-1].append(line)
            elif _STATEMENT.search(line.text) or _is_title(line, page, body_size):
                # A title or a term that every page repeats still counts once.
                if key not in said:
                    kept[-1].append(_without_page_number(line))
                said.add(key)
            elif not (repeats[key] >= often or _is_numbered(line) or (len(pages) == 1 and _is_label(line, page))):
                kept[-1].append(line)
    return kept


def _candidates(page: Page, lines: list[Line], body_size: float) -> dict[int, tuple[str, int]]:
    """The outermost lines, by index, each with what it would have in common with its copies on other pages."""
    return {
        index: (line.text if _is_title(line, page, body_size) else _COUNTER.sub("#", line.text), round(line.y / 12))
        for index, line in enumerate(lines)
        if not 3 <= index < len(lines) - 3 and _is_within(_MARGIN, line, page)
    }


def _is_within(margin: float, line: Line, page: Page) -> bool:
    return not margin < line.y / page.height < 1 - margin


def _is_title(line: Line, page: Page, body_size: float) -> bool:
    return line.y < page.height / 2 and line.size > (1.25 if _is_within(_EDGE, line, page) else 1.1) * body_size


def _is_label(line: Line, page: Page) -> bool:
    """On a single page, nothing repeats to give a header away."""
    return _is_within(_EDGE, line, page) and line.text[0].isupper() and not line.bold and not line.text.endswith(".")


def _is_numbered(line: Line) -> bool:
    ends = (line.segments[0].text, line.segments[-1].text)
    return any(_PAGE_NUMBER.search(text) and (len(line.segments) == 1 or not text.isdecimal()) for text in ends)


def _without_page_number(line: Line) -> Line:
    return max(line.segments, key=lambda segment: len(segment.text)) if _is_numbered(line) else line
