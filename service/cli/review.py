from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.cli.terminal import console, counted, plain, say

if TYPE_CHECKING:
    from turnproof.models.results import Result

_SPEAKERS = {"assistant": "agent", "user": "caller"}


def review(
    results: Annotated[Path, typer.Argument(metavar="RESULTS.json", help="What run or grade wrote as JSON.")],
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Record that this person read the sample.")] = None,
    sample: Annotated[int, typer.Option(metavar="N", min=1, help="How many conversations to draw.")] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed draws another sample.")] = 0,
    dispute: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A verdict that the reader finds wrong. May be repeated.")
    ] = None,
) -> None:
    """Show a sample of passes as well as failures, and record who read it.

    The same file, size and seed give the same sample: read it first, then run again with --by.
    """
    from service.actions import results as action
    from turnproof.audit import log_path
    from turnproof.errors import TurnproofError

    if dispute and by is None:
        raise TurnproofError("--dispute is recorded under the reader's name. Add --by NAME.")
    stored = action.read(results)
    drawn = action.sample(stored, sample, seed)
    for result in drawn:
        _show(result)
    if by is None:
        say(f"Drew {len(drawn)} of {len(stored.results)}. Once you have read them, add --by NAME to record that.")
        return
    action.record_review(stored, drawn, by=by, disputed=dispute or ())
    say(f"that {by} read {counted(len(drawn), 'conversation')}, in {log_path()}", label="Recorded", style="bold green")


def _show(result: Result) -> None:
    from output.reports.graded import describe, failures

    failed = failures(result)
    lines = [plain(f"{result.id}: {result.verdict}", "bold")]
    for turn, message in enumerate(result.messages):
        tools = "".join(f" [{call.function.name} {call.arguments}]" for call in message.tool_calls or ())
        style = "red" if any(check.turn == turn for check in failed) else ""
        lines.append(plain(f"{turn:>4} {_SPEAKERS.get(message.role, message.role):<6} {message.text}{tools}", style))
    lines += [plain(f"  {check.criterion}: {describe(check)}", "red") for check in failed]
    lines += [plain(f"  {c.criterion}: {c.status}", "dim") for c in result.checks if c.status != "fail"]
    if result.error:
        lines.append(plain(f"  {result.error}", "magenta"))
    console(sys.stdout).print(*lines, "", sep="\n", soft_wrap=True)
