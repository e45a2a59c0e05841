import subprocess
import sys
from datetime import date
from pathlib import Path

import docx
import openpyxl
import pptx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

W = nsdecls("w")


def word_document(body):
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {W}>{body}</w:body>"))
    return document


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_tracked_changes_are_accepted(read_as):
    change = f"<w:del><w:r><w:delText>$9</w:delText></w:r></w:del><w:ins>{run('$5')}</w:ins>"
    split = "<w:r><w:lastRenderedPageBreak/><w:t>.</w:t></w:r>"
    control = f"<w:sdt><w:sdtPr/><w:sdtContent><w:p>{run('Be calm.')}</w:p></w:sdtContent></w:sdt>"
    body = f"<w:p>{run('The fee is ')}{change}{split}</w:p><w:p><w:moveFrom>{run('Gone.')}</w:moveFrom></w:p>{control}"
    assert [block.text for block in read_as("a.docx", word_document(body)).blocks] == ["The fee is $5.", "Be calm."]


def test_footnotes_follow_their_paragraph(read_as):
    reference = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    document = word_document(f"<w:p>{run('It costs $5.')}{reference}</w:p><w:p>{run('Be calm.')}</w:p>")
    notes = f'<w:footnotes {W}><w:footnote w:id="2"><w:p>{run("Tax is extra.")}</w:p></w:footnote></w:footnotes>'
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode(), document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert [block.text for block in read_as("a.docx", document).blocks] == ["It costs $5.", "Tax is extra.", "Be calm."]


def test_word_styles_lists_and_merged_cells(read_as):
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = "Internal"
    document.add_paragraph().add_run("Selling").bold = True
    for style, text in [
        ("List Number", "Greet."),
        ("List Number", "State:"),
        ("List Bullet 2", "price"),
        ("Quote", "Bye."),
    ]:
        document.add_paragraph(text, style)
    table = document.add_table(3, 3)
    for row, texts in zip(
        table.rows, [("Plan", "Term", "Price"), ("Plus", "month", "$5"), ("", "year", "$50")], strict=True
    ):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    blocks = read_as("a.docx", document).blocks
    assert [(b.kind, b.text, b.lead_ins, b.number) for b in blocks[:5]] == [
        ("heading", "Selling", (), None),
        ("list_item", "Greet.", (), 1),
        ("list_item", "State:", (), 2),
        ("list_item", "price", ("State:",), None),
        ("script_line", "Bye.", (), None),
    ]
    assert blocks[-1].cells == (("Plan", "Plus"), ("Term", "year"), ("Price", "$50"))


def test_a_workbook_as_people_keep_it(read_as):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Fees"
    rows = [
        ["Price list"],
        [],
        ["Plan", "Price", "Discount", "From"],
        ["Plus", 1200.5, 0.15, date(2027, 3, 1)],
        [None, 7],
    ]
    for row in [*rows, [], ["Extra", "Charge"], ["Router", 4], ["Cable", "=B8*2"]]:
        sheet.append(row)
    sheet.merge_cells("A1:D1")
    sheet.merge_cells("A4:A5")
    sheet["B4"].number_format, sheet["C4"].number_format = '"$"#,##0.00', "0%"
    book.create_sheet("Old").sheet_state = "hidden"
    document = read_as("a.xlsx", book)
    first, second, extra = [block for block in document.blocks if block.cells]
    assert (first.text, first.place) == ("Plus | $1,200.50 | 15% | March 1, 2027", "Fees!A4")
    assert (first.headings, second.text) == (("Fees", "Price list"), "Plus | 7")
    assert extra.cells == (("Extra", "Router"), ("Charge", "4"))
    assert [note.split(" is ")[0] for note in document.notes] == ["Fees!B9", "Sheet Old"]


def test_a_deck(read_as):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = "Trial"
    body = slide.placeholders[1].text_frame
    body.text = "Always state\nthe price"
    body.paragraphs[1].level = 1
    slide.notes_slide.notes_text_frame.text = "Never rush."
    assert [(b.kind, b.text, b.lead_ins, b.place) for b in read_as("a.pptx", deck).blocks] == [
        ("heading", "Trial", (), "slide 1"),
        ("list_item", "Always state", (), "slide 1"),
        ("list_item", "the price", ("Always state",), "slide 1"),
        ("paragraph", "Never rush.", (), "slide 1 notes"),
    ]


def test_reading_opens_no_connection_and_prints_nothing():
    script = """
import os, sys
from pathlib import Path
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(9))
os.environ.pop("DO_NOT_TRACK", None)
from ingest.readers import read
read(Path("examples/telesales/sales-policy.docx"), "policy")
sys.exit("spacy" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
