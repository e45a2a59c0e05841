"""Scanned pages, through RapidOCR. Its models are inside its wheel, so nothing is downloaded or sent."""

from functools import cache
from importlib.util import find_spec
from typing import Any

from ingest.readers.pdf.page import Page, Span

REMEDY = "Install Turnproof with its ocr extra, turnproof[ocr], or use a copy that has text."
_LONGEST_SIDE = 2000  # pixels


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "pypdfium2")))


def recognise(data: bytes, number: int) -> Page:
    import pypdfium2

    with pypdfium2.PdfDocument(data) as document:
        source = document[number - 1]
        scale = _LONGEST_SIDE / max(source.get_size())
        page = Page(number, source.get_height())
        result = _engine()(source.render(scale=scale).to_pil().convert("RGB"))
    boxes = list(zip(result.boxes / scale, result.txts, strict=True)) if result.txts else []
    # The height of a box depends on its letters, so it cannot tell a heading: all text gets one size.
    size = 0.8 * sorted(float(box[3, 1] - box[0, 1]) for box, _ in boxes)[len(boxes) // 2] if boxes else 0
    for box, text in boxes:
        if text.strip():
            y = float(box[:, 1].mean()) + size / 3
            page.spans.append(Span(float(box[:, 0].min()), float(box[:, 0].max()), y, size, False, text))
    return page


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False})
