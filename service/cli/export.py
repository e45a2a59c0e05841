from pathlib import Path
from typing import Annotated

import typer

from output.exports import FORMATS
from service.cli.options import SuiteArgument
from service.cli.terminal import counted, say, warn


def export(
    suite: SuiteArgument,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(FORMATS)}.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="The file, or the folder for a format of several files.")],
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROUTE",
            help="Also export your own safe_harbor, expert_determination or phi fixtures. May be repeated.",
        ),
    ] = None,
) -> None:
    """Write a suite in another tool's format."""
    from service.actions import export as action

    exported = action.export(suite, to, include=include or [])
    action.save(exported, out, suite=suite)
    say(f"{counted(exported.scenarios, 'scenario')} to {out}", label="Exported", style="bold green")
    for route in sorted({scenario.data_route for scenario in exported.withheld}):
        left_out = counted(sum(scenario.data_route == route for scenario in exported.withheld), "scenario")
        warn(f"Left out {left_out} with data_route {route}. Add --include {route} to export such data.")
