"""Standard error: messages and progress. Nothing shown here is ever read as markup or as a terminal code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING

from turnproof.progress import Listener, Progress

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def console(file: IO[str] | None = None) -> Console:
    """On standard error, unless a file is given."""
    from rich.console import Console

    return Console(file=file, stderr=True, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def plain(text: str, style: str = "") -> Text:
    from rich.text import Text

    return Text(printable(text), style)


def say(message: str, *, label: str = "", style: str = "") -> None:
    """Not wrapped, so that paths and commands can be copied and searched for."""
    console().print(*([plain(label, style)] if label else []), plain(message), soft_wrap=True)


def warn(message: str) -> None:
    say(message, label="Warning:", style="bold yellow")


def complain(message: str) -> None:
    say(message, label="Error:", style="bold red")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"


def _title(event: Progress) -> str:
    return plain(event.stage[:1].upper() + event.stage[1:]).plain


@contextmanager
def progress() -> Iterator[Listener]:
    """A live bar on a terminal; in a log, a line for each stage."""
    out = console()
    if not out.is_terminal:
        seen = set()

        def log(event: Progress) -> None:
            if event.stage not in seen:
                seen.add(event.stage)
                say(f"{_title(event)}…")

        yield log
        return

    from rich import progress as bars

    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TextColumn("{task.fields[count]}"),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(*columns, console=out, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=None, count="")

        def show(event: Progress) -> None:
            count = f"{event.done:,}/{event.total:,}" if event.total else ""
            # One more than the total: rich stops the spinner and the clock of a task that it sees completed.
            bar.update(task, description=_title(event), completed=event.done, total=event.total + 1, count=count)

        yield show
