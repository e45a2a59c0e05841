"""Word documents, read as they stand once every tracked change is accepted."""

from io import BytesIO
from typing import Any

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml import etree

from ingest.readers.html_tables import rows_of_markup
from ingest.readers.markers import Marker, split_marker
from ingest.readers.office import open_package
from ingest.readers.outline import MINOR, Outline, is_title, tidy
from ingest.readers.partition import partition
from ingest.readers.tables import add_table
from ingest.readers.text import add_statements

_ON = "[not(@w:val='0' or @w:val='false')]"
_NOT_POLICY = (
    ".//w:tr[w:trPr/w:del] | .//w:del | .//w:moveFrom"
    f" | .//w:r[w:rPr[w:strike{_ON} or w:dstrike{_ON} or w:vanish{_ON}]]"
    " | .//w:pPrChange | .//w:rPrChange | .//w:sdtPr | .//w:sdtEndPr | .//*[local-name()='Fallback']"
    " | .//w:lastRenderedPageBreak"  # unstructured would cut the paragraph in two
)
# unstructured skips the text inside these.
_WRAPPERS = [qn(f"w:{tag}") for tag in ("ins", "moveTo", "sdt", "sdtContent", "smartTag", "fldSimple", "customXml")]


def read(data: bytes, outline: Outline) -> None:
    document = docx.Document(open_package(data))
    _insert_footnotes(document)
    _accept_changes(document.element)
    _lift_boxes(document.element)
    document.save(prepared := BytesIO())
    counts = {"paragraph": 0, "table": 0}
    for element in partition("docx", file=prepared, include_page_breaks=False):
        if element.category not in ("Header", "Footer"):
            unit = "table" if element.category == "Table" else "paragraph"
            counts[unit] += 1
            _add(outline, element, f"{unit} {counts[unit]}")


def _accept_changes(root: Any) -> None:
    joined = root.xpath(".//w:p[w:pPr/w:rPr/w:del]")  # the paragraph's end was deleted
    for node in root.xpath(_NOT_POLICY):
        node.getparent().remove(node)
    etree.strip_tags(root, *_WRAPPERS)
    for paragraph in joined:
        following = paragraph.getnext()
        if following is not None and following.tag == paragraph.tag:
            start = int(following.pPr is not None)
            following[start:start] = paragraph.xpath("w:r | w:hyperlink")


def _lift_boxes(root: Any) -> None:
    """Text boxes, and tables of one column, hold ordinary paragraphs."""
    for box in reversed(root.xpath(".//w:txbxContent")):
        anchor = next(box.iterancestors(qn("w:p")))
        for block in reversed(list(box)):
            anchor.addnext(block)
    for table in root.xpath(".//w:tbl[not(w:tr[count(w:tc) > 1])]"):
        for block in table.xpath("w:tr/w:tc/w:p | w:tr/w:tc/w:tbl"):
            table.addprevious(block)
        table.getparent().remove(table)


def _insert_footnotes(document: Document) -> None:
    """Small print is policy too: each footnote follows the paragraph or table that refers to it."""
    parts = [link.target_part for link in document.part.rels.values() if link.reltype == RELATIONSHIP_TYPE.FOOTNOTES]
    notes = {note.get(qn("w:id")): note for part in parts for note in parse_xml(part.blob)}
    for reference in reversed(document.element.xpath(".//w:footnoteReference[not(ancestor::w:del)]")):
        anchor = list(reference.iterancestors())[-3]
        for paragraph in reversed(list(notes.get(reference.get(qn("w:id")), ()))):
            anchor.addnext(paragraph)


def _add(outline: Outline, element: Any, place: str) -> None:
    text, metadata = tidy(element.text), element.metadata
    style, depth = (metadata.style_name or "").lower(), metadata.category_depth or 0
    if element.category == "Table" and metadata.text_as_html:
        add_table(outline, rows_of_markup(metadata.text_as_html, place))
    elif style.startswith("toc "):
        return
    elif element.category == "Title" and style != "subtitle":
        outline.heading(text, place, 0 if style == "title" else depth + 1)
    elif "quote" in style:
        outline.script_line(text, place)
    elif element.category == "ListItem":
        marker = split_marker(text, previous=outline.last_number) or Marker("", None, text)
        outline.item(marker.rest, place, depth=depth, number=marker.number, style=marker.style)
    elif is_title(text) and (text.isupper() or _is_bold(element)) and "\n" not in element.text.strip():
        outline.heading(text, place, MINOR)
    else:
        add_statements(outline, [(place, line) for line in element.text.split("\n") if line.strip()])


def _is_bold(element: Any) -> bool:
    stressed = zip(
        element.metadata.emphasized_text_contents or (), element.metadata.emphasized_text_tags or (), strict=True
    )
    return "".join(text for text, tag in stressed if tag == "b").replace(" ", "") == tidy(element.text).replace(" ", "")
