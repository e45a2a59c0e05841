"""Streams the records of a data file, in whatever format its content shows it to be."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby, islice
from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError, iterparse

from ingest.provenance.fields import Entry, Field, first, kinds
from ingest.provenance.findings import Line
from turnproof.models.documents import Document

_PASSAGE_CHARACTERS = 2_000
_MOST_TURNS = 200
_DEEPEST = 100
# Where HL7 v2 puts a patient's identifiers in the PID segment.
_PID = {3: "patient id", 5: "patient name", 7: "birth date", 13: "phone", 19: "ssn"}


class Malformed(Exception):
    """The file stops being the format that it began as."""


def json_entries(stream: IO[bytes], *, one_per_line: bool) -> Iterator[Entry]:
    """A record is a line of JSON Lines, or else an item of an outermost array, with the fields that precede it."""
    import ijson

    fields: list[Field] = []
    keys: list[str] = []  # one for each open object
    opened: list[str] = []
    number = 0
    try:
        # Not ijson.parse, whose paths take memory in the square of the nesting.
        for event, value in ijson.basic_parse(stream, multiple_values=True):
            if event == "map_key":
                keys[-1] = value
            elif event in ("string", "number") and value != "":
                fields.append(Field(".".join(keys[-2:]), str(value)))
            elif event in ("start_map", "start_array"):
                opened.append(event)
                keys += [""] * (event == "start_map")
                if len(opened) > _DEEPEST:
                    raise Malformed(f"record {number + 1} is nested more than {_DEEPEST} levels deep")
            elif event in ("end_map", "end_array"):
                opened.pop()
                del keys[len(keys) - (event == "end_map") :]
                ends_item = not one_per_line and opened[-1:] == ["start_array"] and opened.count("start_array") == 1
                if fields and (not opened or ends_item):
                    number += 1
                    yield Entry(f"record {number}", fields)
                    fields = []
    except (ijson.JSONError, UnicodeError) as error:
        yield Entry(f"record {number + 1}", fields)
        raise Malformed(f"record {number + 1} is not valid JSON") from error


def is_json(head: str) -> bool:
    return bool(re.match(r"\s*(?:\{\s*\"|\[\s*[{\[\"\]])", head))


def is_xml(head: str) -> bool:
    return bool(re.match(r"\s*<(?:\?xml|[\w:]+[^<>]*>\s*<\w)", head))


def is_json_lines(head: str) -> bool:
    return bool(re.match(r"\s*[{\[][^\n]*[}\]]\s*\n\s*[{\[]", head))


def text_as_json(text: str) -> Iterator[Entry]:
    return json_entries(BytesIO(text.encode(errors="replace")), one_per_line=is_json_lines(text))


def xml_entries(stream: IO[bytes]) -> Iterator[Entry]:
    """A record is a child of the root."""
    parents: list[Element] = []
    number = 0
    try:
        for event, element in iterparse(stream, ("start", "end")):
            if event == "start":
                parents.append(element)
                continue
            parents.pop()
            if len(parents) == 1:
                number += 1
                yield Entry(f"record {number}", _xml_fields(element, parents[0]))
                parents[0].remove(element)
    except ParseError as error:
        raise Malformed(f"line {error.position[0]} is not valid XML") from error


def _xml_fields(record: Element, root: Element) -> list[Field]:
    def tag(element: Element) -> str:
        return element.tag.rpartition("}")[2]

    parent = {child: element for element in record.iter() for child in element}
    fields = []
    for element in record.iter():
        own = f"{tag(parent.get(element, root))}.{tag(element)}"
        fields += [Field(own if key == "value" else f"{tag(element)}.{key}", v) for key, v in element.attrib.items()]
        fields += [Field(own, text.strip()) for text in (element.text, element.tail) if text and text.strip()]
    return fields


def delimiter_of(lines: list[str]) -> str | None:
    """The delimiter under which the first line is a header and the next rows are as wide."""
    for delimiter in "\t,;|":
        if lines[0].count(delimiter):
            try:
                header, *rows = islice(filter(None, csv.reader(lines, delimiter=delimiter)), 4)
            except csv.Error:
                continue
            named = all(len(name.split()) <= 5 and not name.endswith(".") for name in header)
            if named and len(header) > 1 and rows and all(len(row) == len(header) for row in rows[:2]):
                return delimiter
    return None


def csv_entries(lines: Iterable[str], delimiter: str) -> Iterator[Entry]:
    csv.field_size_limit(2**27)  # a cell can hold a whole call
    reader = csv.reader(lines, delimiter=delimiter)
    try:
        header = next(reader)
        line = reader.line_num + 1
        for row in reader:
            cells = zip([*header, *[""] * (len(row) - len(header))], row, strict=False)
            yield Entry(f"line {line}", [Field(key, cell.strip()) for key, cell in cells if cell.strip()])
            line = reader.line_num + 1
    except csv.Error as error:
        raise Malformed(f"line {reader.line_num} is not valid CSV") from error


def text_entries(lines: Iterable[Line]) -> Iterator[Entry]:
    """Running text has no records, so it is cut into passages, and at each HL7 message."""
    place, held, fields, size = "", [], [], 0  # type: tuple[str, list[str], list[Field], int]
    for text, here in lines:
        if held and (size > _PASSAGE_CHARACTERS or text.startswith("MSH|")):
            yield Entry(place, [*fields, Field("text", "\n".join(held))])
            held, fields, size = [], [], 0
        if text.startswith("PID|"):
            parts = [part.partition("~")[0].split("^") for part in text.split("|")]
            fields += [Field(key, " ".join(parts[n][: 1 + (n == 5)])) for n, key in _PID.items() if n < len(parts)]
        place = place if held else here
        held.append(text)
        size += len(text)
    if held:
        yield Entry(place, [*fields, Field("text", "\n".join(held))])


def table_entries(document: Document) -> Iterator[Entry]:
    for block in document.blocks:
        if any(cell.header for cell in block.cells):
            yield Entry(block.place, [Field(*cell) for cell in block.cells if cell.text])


def conversations(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Joins the rows of an export that has one row per turn."""

    def conversation(entry: Entry) -> Any:
        speakers = [field.key for field in entry.fields if "speaker" in kinds(field)]
        if not speakers or len(speakers) > len(set(speakers)) or sum(len(f.value) for f in entry.fields) > 5_000:
            return object()
        return first(entry, "event id")

    for _, group in groupby(entries, conversation):
        while turns := list(islice(group, _MOST_TURNS)):
            yield Entry(turns[0].place, [field for turn in turns for field in turn.fields])
