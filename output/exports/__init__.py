"""A suite in other tools' formats. To add one, write a module with `export(suite) -> Export` and list it here."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from turnproof.errors import TurnproofError

if TYPE_CHECKING:
    from turnproof.models.suite import Suite

Export = str | bytes | dict[str, str]  # one file's content, or several files' text by their names in a folder

RUNNABLE = ("promptfoo", "deepeval", "inspect", "langwatch", "pytest")  # Turnproof's caller and grader, by an adapter
JUDGED = ("livekit", "pipecat", "adk", "tau2")  # the runner's own simulated caller and judge
FORMATS = (*RUNNABLE, *JUDGED, "json", "jsonl", "csv", "xlsx", "fhir")


def check_format(to: str) -> None:
    if to not in FORMATS:
        raise TurnproofError(f"There is no export format '{to}'. Use {', '.join(FORMATS)}.")


def export(suite: Suite, to: str) -> Export:
    """Everything in `suite` is exported: pass `Suite.released`."""
    check_format(to)
    exported: Export = import_module(f"{__name__}.{to}").export(suite)
    return exported
