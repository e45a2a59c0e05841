"""Running headers, footers and page numbers."""

import re
from collections import Counter

from ingest.readers.pdf.page import Line, Page

_MARGIN = 0.1  # of the page's height
_PAGE_NUMBER = re.compile(
    r"^[-–\s]*\d{1,4}(?:\s*(?:/|of)\s*\d+)?[-–\s]*$|(?:^|\| )Page \d+(?: of \d+)?$", re.IGNORECASE
)
_COUNTER = re.compile(r"(?<![$€£\d.,])\d+(?![\d.,]*\s?[%€])")


def without_margins(pages: list[Page], lines: list[list[Line]], body_size: float) -> list[list[Line]]:
    outer = [
        [line for line in (*on_page[:3], *on_page[3:][-3:]) if not _MARGIN < line.y / page.height < 1 - _MARGIN]
        for page, on_page in zip(pages, lines, strict=True)
    ]
    repeats = Counter(key for on_page in outer for key in {_key(line, body_size) for line in on_page})
    often = max(2, min(len(pages) // 2, 5))
    said: set[str] = set()
    kept = []
    for page, on_page, candidates in zip(pages, lines, outer, strict=True):
        dropped = []
        for line in candidates:
            key = _key(line, body_size)
            # A title or a sentence that every page repeats still counts once.
            is_content = line.size > 1.1 * body_size or "$" in line.text or len(line.text.split()) > 14
            if repeats[key] >= often and is_content and key[0] not in said:
                said.add(key[0])
            elif repeats[key] >= often or _is_numbered(line) or (len(pages) == 1 and _is_header(line, page, body_size)):
                dropped.append(line)
        kept.append([line for line in on_page if line not in dropped])
    return kept


def _key(line: Line, body_size: float) -> tuple[str, int]:
    return line.text if line.size > 1.1 * body_size else _COUNTER.sub("#", line.text), round(line.y / 12)


def _is_numbered(line: Line) -> bool:
    ends = (line.segments[0].text, line.segments[-1].text)
    return any(_PAGE_NUMBER.search(text) and (len(line.segments) == 1 or not text.isdecimal()) for text in ends)


def _is_header(line: Line, page: Page, body_size: float) -> bool:
    return line.y < 0.07 * page.height and line.size < 0.95 * body_size and not re.search(r"[$€£%]|\.$", line.text)
