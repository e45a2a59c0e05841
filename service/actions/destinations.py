"""Where results and exports may not be written."""

import os
from collections.abc import Iterable
from pathlib import Path

from output.suite import layout
from turnproof.errors import TurnproofError


def check_destination(path: Path, *, suite: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a path that is one of the command's own inputs, or that the suite's loader would read."""
    target = path.resolve()
    if path.is_dir():
        raise TurnproofError(f"{path} is a folder. Give a file's name.")
    if path.is_file() and any(target == given.resolve() for given in inputs):
        raise TurnproofError(f"{path} is this command's input, and would be lost. Choose another name.")
    if any(target.is_relative_to(suite.resolve() / name) for name in layout.NAMES):
        raise TurnproofError(f"{path} is part of the suite. Choose another name.")
    check_writable(path)


def check_writable(path: Path) -> None:
    nearest = next(place for place in (path, *path.resolve().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):  # before the work, not after it
        raise TurnproofError(f"{path} cannot be written. Choose another place.")
