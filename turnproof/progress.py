"""Stages report progress as events; only the front doors display them."""

from collections.abc import Callable
from typing import NamedTuple


class Progress(NamedTuple):
    stage: str
    done: int = 0
    total: int = 0


Listener = Callable[[Progress], None]


def ignore(_: Progress) -> None:
    """The listener for callers that display nothing."""
