"""A file as screening sees it: what the reader made of it, and its raw text, which holds what a reader leaves out."""

import codecs
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ingest import readers
from ingest.files import InputFile
from ingest.provenance.findings import Line
from turnproof.errors import TurnproofError
from turnproof.models.documents import Document

# A scenario names an invented person by design, and settings have keys of their own: neither is read as records.
Role = Literal["document", "settings", "scenario"]

_HEAD_BYTES = 2_000_000  # of a file that no reader takes, and whose text therefore goes nowhere
_MARKUP = (".html", ".htm", ".pdf")
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_APPROVAL = re.compile(r"^approved_(?:by|on):.*\n?", re.M)
_YAML_KEY = re.compile(r"^[\s#-]*(?:[a-z_\d]+:(?: |$))?")


@dataclass(frozen=True)
class Content:
    name: str
    sha256: str
    role: Role
    lines: list[Line]  # the text that goes on to later stages
    raw: list[Line]
    document: Document | None = None
    unreadable: str | None = None


def of_document(file: InputFile) -> Content:
    try:
        document, problem = readers.read(file.path, file.name), None
    except TurnproofError as error:
        document, problem = None, str(error)
    try:
        with file.path.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
            stream.seek(0)
            sha256 = document.sha256 if document else hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:  # the reader has said why
        head, sha256 = b"", ""
    text = head.decode("utf-16" if head.startswith(_UTF16) else "utf-8-sig", "replace")
    raw = _numbered(text) if is_plain_text(file.path, head) else []
    if document is None:
        return Content(file.name, sha256, "document", raw, [], unreadable=problem)
    lines = [Line(block.text, block.place) for block in document.blocks]
    return Content(file.name, sha256, "document", lines, raw, document)


def of_yaml(name: str, text: str, role: Role) -> Content:
    """One of Turnproof's own files, comments included. Approving it does not change its hash."""
    lines = [Line(_YAML_KEY.sub("", line.text).replace("''", "'"), line.place) for line in _numbered(text)]
    return Content(
        name,
        hashlib.sha256(_APPROVAL.sub("", text).encode()).hexdigest(),
        role,
        [line for line in lines if line.text],
        [],
    )


def is_plain_text(path: Path, head: bytes) -> bool:
    return path.suffix.lower() not in _MARKUP and (head.startswith(_UTF16) or b"\0" not in head)


def _numbered(text: str) -> list[Line]:
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    return [Line(line.strip(), f"line {number}") for number, line in lines if line.strip()]
