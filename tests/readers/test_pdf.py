import textwrap
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib import colors
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table

from ingest.readers.pdf import ocr
from turnproof.errors import TurnproofError

STYLES = getSampleStyleSheet()
GRID = [("GRID", (0, 0), (-1, -1), 0.5, colors.black)]
FEES = [
    ["Service", "Fee", "Details"],
    [
        "Replacement of a card that was lost abroad",
        "$12.00",
        "Sent by courier within 3 days. Ask for a street address.",
    ],
    ["Paper statement", "$2.00", "Each month."],
    ["Wire", "$25.00", "Charged when the money leaves the account, even if it is returned."],
]


def typeset(story, columns=1):
    def footer(canvas, template):
        canvas.drawString(72, 810, "Harbor Bank terms")
        canvas.drawString(72, 30, f"Internal - {template.page}")

    width = 470 / columns
    frames = [Frame(60 + index * width, 90, width - 8, 660) for index in range(columns)]
    BaseDocTemplate(data := BytesIO(), pageTemplates=[PageTemplate(frames=frames, onPage=footer)]).build(story)
    return data.getvalue()


def drawn(*pages):
    """Each page is a list of lines, or a picture."""
    canvas = Canvas(data := BytesIO())
    for page in pages:
        if isinstance(page, Image.Image):
            canvas.drawImage(ImageReader(page), 0, 0, 595, 842)
        else:
            for index, line in enumerate(page):
                canvas.drawString(72, 700 - 14 * index, line)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def body(text, **style):
    return Paragraph(text, STYLES["BodyText"].clone("body", **style))


def scan(text):
    picture = Image.new("RGB", (1190, 1684), "white")
    ImageDraw.Draw(picture).multiline_text((140, 300), text, "black", ImageFont.load_default(26), spacing=8)
    return picture


@pytest.mark.parametrize("alignment", [0, 4], ids=["ragged", "justified"])
@pytest.mark.parametrize("columns", [1, 2, 3])
def test_paragraphs_survive_columns_pages_and_running_headers(read_as, columns, alignment):
    clause = "the agent must tell the caller about the fee and wait for an answer, "
    paragraphs = [f"In case {number} {clause * (3 + number % 4)}and then end the call." for number in range(30)]
    document = read_as("a.pdf", typeset([body(text, alignment=alignment) for text in paragraphs], columns))
    assert document.blocks[-1].place != "page 1"
    assert [block.text for block in document.blocks] == paragraphs


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize(
    "lines", [GRID, [("LINEBELOW", (0, 0), (-1, -1), 0.5, colors.black)], []], ids=["grid", "rules", "bare"]
)
def test_tables_with_wrapped_cells(read_as, lines, align):
    table = Table(
        [[body(cell) for cell in row] for row in FEES],
        [130, 60, 170],
        style=[*lines, ("VALIGN", (0, 0), (-1, -1), align)],
    )
    story = [Paragraph("Fees", STYLES["Heading1"]), table, body("Fees can change.", spaceBefore=12)]
    heading, *rows, last = read_as("a.pdf", typeset(story)).blocks
    assert [row.cells for row in rows] == [tuple(zip(FEES[0], row, strict=True)) for row in FEES[1:]]
    assert (heading.kind, last.text) == ("heading", "Fees can change.")


@pytest.mark.parametrize("repeat", [0, 1])
@pytest.mark.parametrize("lines", [GRID, []], ids=["grid", "bare"])
def test_a_table_keeps_its_header_on_the_next_page(read_as, lines, repeat):
    table = Table(
        [["Item", "Price"], *([f"Part {n}", f"${n}"] for n in range(60))], [120, 60], style=lines, repeatRows=repeat
    )
    rows = [block.cells for block in read_as("a.pdf", typeset([table])).blocks if block.cells]
    assert rows == [(("Item", f"Part {n}"), ("Price", f"${n}")) for n in range(60)]


def test_a_cell_that_spans_rows_holds_for_each(read_as):
    rows = [["Plan", "Term", "Price"], ["Plus", "Month", "$5"], ["", "Year", "$50"]]
    blocks = read_as("a.pdf", typeset([Table(rows, style=[*GRID, ("SPAN", (0, 1), (0, 2))])])).blocks
    assert [block.text for block in blocks if block.cells] == ["Plus | Month | $5", "Plus | Year | $50"]


def test_lists_keep_their_numbers_and_parents(read_as):
    page = ["Before a sale:", "1. Give the terms:", "     (a) the price;", "     (b) the length.", "2. Ask."]
    assert [(b.text, b.lead_ins[-1], b.number) for b in read_as("a.pdf", drawn(page)).blocks[1:]] == [
        ("Give the terms:", "Before a sale:", 1),
        ("the price;", "Give the terms:", 1),
        ("the length.", "Give the terms:", 2),
        ("Ask.", "Before a sale:", 2),
    ]


def test_broken_words_are_mended_and_compounds_kept(read_as):
    page = ["Every sub-", "scription has a 30-", "day trial and a non-", "refundable, members-", "only fee."]
    (block,) = read_as("a.pdf", drawn(page)).blocks
    assert block.text == "Every subscription has a 30-day trial and a non-refundable, members-only fee."


def test_without_ocr_a_scanned_page_is_named(read_as, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    assert read_as("a.pdf", drawn(["Be calm."], scan("Fees"))).notes[0].startswith("Page 2 is an image")
    with pytest.raises(TurnproofError, match=r"b\.pdf.*turnproof\[ocr\]"):
        read_as("b.pdf", drawn(scan("Fees")))


@pytest.mark.parametrize(("side", "noted"), [(400, True), (60, False)])
def test_a_large_picture_beside_text_is_noted_and_a_logo_is_not(read_as, side, noted):
    canvas = Canvas(data := BytesIO())
    canvas.drawString(72, 700, "Our fees are shown below.")
    canvas.drawImage(ImageReader(scan("Fees")), 72, 200, side, side)
    canvas.save()
    document = read_as("a.pdf", data.getvalue())
    assert [block.text for block in document.blocks] == ["Our fees are shown below."]
    assert ["page 1 were not read" in note for note in document.notes] == [True] * noted


@pytest.mark.skipif(not ocr.is_installed(), reason="needs the ocr extra")
def test_with_ocr_a_scanned_page_is_read(read_as):
    text = "The agent must tell the caller that a late payment costs $15 before taking any order."
    document = read_as("a.pdf", drawn(scan(textwrap.fill(text, 50))))
    assert [block.text for block in document.blocks] == [text]
    assert "OCR" in document.notes[0]
