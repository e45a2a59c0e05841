"""Streams the records of an export, and takes from each what is fingerprinted."""

import codecs
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from ingest import readers
from ingest.files import InputFile
from ingest.provenance import entries
from ingest.provenance.content import is_plain_text
from ingest.provenance.fields import Entry, first
from ingest.provenance.findings import Line, masked_place
from ingest.provenance.turns import Turn, staff_among, turns_of
from turnproof.errors import TurnproofError

_HEAD_BYTES = 1_000_000


class Record(NamedTuple):
    label: str
    entry: Entry
    turns: list[Turn]
    staff: set[str]

    def own_words(self) -> list[str]:
        """What was said between the turns of staff, whose lines may come from a script and are never evidence."""
        runs = groupby(self.turns, lambda turn: turn.speaker in self.staff)
        return ["\n".join(turn.text for turn in run) for is_staff, run in runs if not is_staff]


def records(files: Sequence[InputFile]) -> Iterator[Record]:
    for file in files:
        try:
            for entry in entries.conversations(entry for entry in _entries(file) if entry.fields):
                turns = turns_of(entry)
                event = first(entry, "event id")
                label = (
                    f"{file.name}, " * (len(files) > 1) + masked_place(entry.place) + (f", id {event}" if event else "")
                )
                yield Record(" ".join(label.split()), entry, turns, staff_among(turns))
        except entries.Malformed as problem:
            raise TurnproofError(f"Cannot register {file.name}: {problem}. Correct it, or export it again.") from None


def _entries(file: InputFile) -> Iterator[Entry]:
    with file.path.open("rb") as stream:
        head = stream.read(_HEAD_BYTES)
    if not is_plain_text(file.path, head):
        document = readers.read(file.path, file.name)
        yield from entries.table_entries(document)
        prose = (block for block in document.blocks if not any(cell.header for cell in block.cells))
        yield from entries.text_entries(Line(block.text, block.place) for block in prose)
        return
    encoding = "utf-16" if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    yield from _text_entries(file.path, head.decode(encoding, "replace"), encoding)


def _text_entries(path: Path, head: str, encoding: str) -> Iterator[Entry]:
    if entries.is_json(head):
        with path.open(encoding=encoding, errors="replace") as text:
            utf8: Any = SimpleNamespace(read=lambda size: text.read(size).encode())
            yield from entries.json_entries(utf8, one_per_line=entries.is_json_lines(head))
    elif entries.is_xml(head):
        with path.open("rb") as raw:
            yield from entries.xml_entries(raw)
    else:
        with path.open(encoding=encoding, errors="replace", newline="") as lines:
            if head.strip() and not head.startswith("MSH|") and (mark := entries.delimiter_of(head.splitlines(True))):
                yield from entries.csv_entries(lines, mark)
            else:
                numbered = enumerate(map(str.strip, lines), 1)
                yield from entries.text_entries(Line(text, f"line {number}") for number, text in numbered if text)
