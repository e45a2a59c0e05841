"""A suite in other tools' formats. To add one, write a module with `export(suite) -> Export` and list it here."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from turnproof.errors import TurnproofError

if TYPE_CHECKING:
    from turnproof.models.suite import Suite

Export = str | dict[str, str]  # one file's text, or several files' by their paths in a folder

FORMATS = {
    "json": "output.exports.json",
}


def export(suite: Suite, to: str) -> Export:
    """Everything in `suite` is exported: pass `Suite.released`."""
    if to not in FORMATS:
        raise TurnproofError(f"There is no export format '{to}'. Use {', '.join(FORMATS)}.")
    exported: Export = import_module(FORMATS[to]).export(suite)
    return exported
