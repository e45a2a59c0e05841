"""Writing an export without costing anyone their work.

A receipt holds the digest of each file as it was exported. A folder's receipt is in the folder, and so goes into
version control with it. A single file's is under the home.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from output.files import write_file
from turnproof.errors import TurnproofError
from turnproof.home import private_folder
from turnproof.models.base import Model, digest

RECEIPT = ".turnproof-export.json"


class _Receipt(Model):
    format_version: Literal[1] = 1
    files: dict[str, str] = {}


def save_file(path: Path, content: str | bytes, *, force: bool = False) -> None:
    receipt = private_folder("exports") / digest(bytes(path.resolve()), length=24)
    if not force and _found(path) not in (None, _digest(content), _read(receipt).get("")):
        raise _refusal([path])
    write_file(path, content)
    _write(receipt, {"": content})


def save_folder(folder: Path, files: Mapping[str, str], *, force: bool = False) -> list[str]:
    """An edited file is kept where the export has nothing new for it. Returns the names of those."""
    before = _read(folder / RECEIPT)
    edited = [n for n in files if not force and _found(folder / n) not in (None, _digest(files[n]), before.get(n))]
    if collisions := [folder / name for name in edited if before.get(name) != _digest(files[name])]:
        raise _refusal(collisions)
    for name in files.keys() - edited:
        write_file(folder / name, files[name])
    for path in list(folder.iterdir()):  # by the folder's own names, so that a receipt cannot point outside it
        if path.name in before.keys() - files.keys() and _found(path) == before[path.name]:
            path.unlink()
    _write(folder / RECEIPT, files)
    return edited


def _refusal(paths: list[Path]) -> TurnproofError:
    return TurnproofError(
        f"{', '.join(map(str, paths))}: edited, or not known to be from an earlier export. Nothing was written. "
        "Choose another --out, or add --force to replace what is there."
    )


def _digest(content: str | bytes) -> str:
    """Blind to line endings, which git may convert."""
    data = content.encode() if isinstance(content, str) else content
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:24]


def _found(path: Path) -> str | None:
    """None where there is nothing to lose: no file, an empty one, or a pipe."""
    return _digest(path.read_bytes()) if path.is_file() and path.stat().st_size else None


def _read(receipt: Path) -> dict[str, str]:
    try:
        return _Receipt.model_validate_json(receipt.read_bytes()).files
    except (FileNotFoundError, ValidationError):
        return {}


def _write(receipt: Path, files: Mapping[str, str | bytes]) -> None:
    digests = {name: _digest(files[name]) for name in sorted(files)}
    write_file(receipt, _Receipt(files=digests).model_dump_json(indent=2) + "\n")
