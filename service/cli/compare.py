from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from service.cli.terminal import counted, plain, say, warn

if TYPE_CHECKING:
    from service.actions.results import Compared

_STYLES = {"regressed": "bold red", "errored": "bold magenta", "noise": "yellow", "improved": "green"}


def compare(
    baseline: Annotated[Path, typer.Argument(metavar="BASELINE.json", help="The results of the agent you trust.")],
    candidate: Annotated[Path, typer.Argument(metavar="CANDIDATE.json", help="The results of the changed agent.")],
    format: Annotated[Literal["table", "json"], typer.Option("--format")] = "table",
) -> None:
    """Show what changed, scenario by scenario, between two results files.

    Exits 1 on a regression that chance does not explain, on a scenario that the candidate never completed, and
    where either run was interrupted.
    """
    from service.actions import results

    compared = results.compare(baseline, candidate)
    comparison = compared.comparison
    _print_json(compared) if format == "json" else _print_table(compared)
    kinds = Counter(change.kind for change in comparison.changes)
    tally = ", ".join(f"{number} {kind}" for kind, number in kinds.most_common())
    say(tally, label=f"{counted(kinds.total(), 'scenario')}:", style="bold red" if comparison.regressed else "bold")
    if comparison.overall_drop:
        say(
            "Across all scenarios, the candidate does worse than chance explains.", label="Regressed:", style="bold red"
        )
    if compared.edited:
        warn(
            f"{counted(len(compared.edited), 'scenario')} changed between the runs, so the agent may not be the cause."
        )
    if any(change.kind == "regressed" and change.baseline.total() == 1 for change in comparison.changes):
        say("One conversation cannot show noise. If the agent's replies vary, run both sides with --repeat 5.")
    for path in compared.unfinished:
        say(f"{path} is of a run that was stopped before its end. Run it again.", label="Failed:", style="bold red")
    raise typer.Exit(int(compared.failed))


def _print_json(compared: Compared) -> None:
    comparison = compared.comparison
    scenarios = [
        {
            "scenario": change.scenario,
            "change": change.kind,
            "baseline": change.baseline,
            "candidate": change.candidate,
            "edited": change.scenario in compared.edited,
        }
        for change in comparison.changes
    ]
    whole = {"regressed": comparison.regressed, "overall_drop": comparison.overall_drop, "scenarios": scenarios}
    whole["unfinished"] = list(map(str, compared.unfinished))
    typer.echo(json.dumps({"format_version": 1, **whole}, indent=2))


def _print_table(compared: Compared) -> None:
    from runner.comparison import Kind
    from service.cli.results import print_table, table_of

    table = table_of("Scenario", "Change", "Baseline", "Candidate")
    for change in sorted(compared.comparison.changes, key=lambda change: get_args(Kind).index(change.kind)):
        if change.kind != "same":
            name = change.scenario + (" (edited)" if change.scenario in compared.edited else "")
            sides = (", ".join(f"{n} {v}" for v, n in side.items()) for side in (change.baseline, change.candidate))
            table.add_row(plain(name), plain(change.kind, _STYLES.get(change.kind, "")), *sides)
    if table.rows:
        print_table(table, sys.stdout)
