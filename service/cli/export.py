from pathlib import Path
from typing import Annotated

import typer

from output.exports import FORMATS
from service.cli.terminal import counted, say, warn


def export(
    suite: Annotated[
        Path,
        typer.Argument(metavar="SUITE", help="The folder that generate wrote; or a pack's name or file."),
    ],
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(FORMATS)}.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="The file, or the folder for a format of several files.")],
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROUTE",
            help="Also export your own safe_harbor, expert_determination or phi fixtures. May be repeated.",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace files that were edited, or that no export wrote.")
    ] = False,
) -> None:
    """Write a suite, or a pack's starter suite, in another tool's format."""
    from output.exports.briefing import LIST_FILE
    from service.actions import export as action

    if action.is_pack(suite):
        exported = action.export_pack(str(suite), to)
    else:
        exported = action.export(suite, to, include=include or [])
    kept = action.save(exported, out, suite=suite, force=force)
    say(f"{counted(exported.scenarios, 'scenario')} to {out}", label="Exported", style="bold green")
    if kept:
        say(f"Kept your edits to {', '.join(kept)}.")
    if briefs := exported.briefs:
        coded = sum(rubric.criterion.check != "judge" for rubric in briefs.rubrics)
        say(f"Criteria that became judge text: {len(briefs.rubrics)}, of which Turnproof decides {coded} by code.")
        say(f"They are listed in {out / LIST_FILE}.")
        if briefs.left_out:
            warn(f"Left out {counted(len(briefs.left_out), 'scenario')} with nothing to judge; the list names them.")
    for route in sorted({scenario.data_route for scenario in exported.withheld}):
        left_out = counted(sum(scenario.data_route == route for scenario in exported.withheld), "scenario")
        warn(f"Left out {left_out} with data_route {route}. Add --include {route} to export such data.")
    if isinstance(exported.content, dict):
        say(f"{out / 'README.md'} says how to run it.")
