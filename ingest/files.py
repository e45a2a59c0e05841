"""Turns the paths that a user gave into the list of files to screen and read."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from turnproof.errors import TurnproofError

_CLUTTER_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules", "$recycle.bin", "icon\r"}
_CLUTTER_PREFIXES = (".", "~$")  # hidden files, and the lock files of Word and Excel
_CLUTTER_SUFFIXES = (".tmp", ".bak", ".wbk", ".swp", ".lnk", ".crdownload", ":zone.identifier", "~")


class InputFile(NamedTuple):
    name: str
    path: Path


def find_files(paths: Sequence[Path]) -> list[InputFile]:
    """Every file at or below `paths`, whatever its format, each once and sorted by name."""
    found: dict[Path, InputFile] = {}
    for path in sorted(paths):
        for file in _files_at(path):
            found.setdefault(file.path.resolve(), file)
    return sorted(_with_unique_names(list(found.values())))


def _files_at(path: Path) -> list[InputFile]:
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises below a folder that cannot be entered)
        return [InputFile(path.name, path)]
    if not os.path.isdir(path):  # noqa: PTH112
        raise TurnproofError(f"{path}: no such file or folder. Check the path and its permissions.")
    if _is_suite(path):
        raise TurnproofError(f"{path} is a suite, not a folder of documents. Name the documents it was made from.")
    files = [InputFile(file.relative_to(path).as_posix(), file) for file in _walk(path)]
    if not files:
        raise TurnproofError(f"{path} holds no documents. Put them in this folder, or name another.")
    return files


def _walk(root: Path) -> Iterator[Path]:
    seen: set[Path] = set()  # links can lead in a circle
    for top, folders, names in os.walk(root, onerror=_refuse_folder, followlinks=True):
        folder = Path(top)
        if folder.resolve() in seen or _is_suite(folder):
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        yield from (folder / name for name in sorted(names) if not _is_clutter(name) and (folder / name).is_file())


def _refuse_folder(error: OSError) -> NoReturn:
    raise TurnproofError(f"{error.filename}: {error.strerror}. Make the folder readable, or move it away.")


def _is_suite(folder: Path) -> bool:
    return os.path.isfile(folder / "suite.yaml")  # noqa: PTH113


def _is_clutter(name: str) -> bool:
    name = name.lower()
    return name in _CLUTTER_NAMES or name.startswith(_CLUTTER_PREFIXES) or name.endswith(_CLUTTER_SUFFIXES)


def _with_unique_names(files: list[InputFile]) -> list[InputFile]:
    """Files that share a name get as many of their folders in front as it takes to tell them apart."""
    while clashes := {name for name, count in Counter(file.name for file in files).items() if count > 1}:
        longer = [_with_parent(file) if file.name in clashes else file for file in files]
        if longer == files:
            raise TurnproofError(f"Two files are called {min(clashes)}. Rename one of them.")
        files = longer
    return files


def _with_parent(file: InputFile) -> InputFile:
    parts = Path(os.path.normpath(file.path.absolute())).parts[1:]
    return file._replace(name="/".join(parts[-(file.name.count("/") + 2) :]))
