"""Showing graded conversations, for every command that grades."""

import sys
from importlib import import_module
from io import StringIO
from pathlib import Path
from typing import IO

from rich import box
from rich.table import Column, Table
from rich.text import Text

from output.files import write_file
from output.reports.graded import Graded, describe, describe_rate, explain_failure, failures
from service.cli.options import ResultFormat
from service.cli.terminal import console, counted, plain, say, warn
from turnproof.models.results import Result

_BY_ENDING: dict[str, ResultFormat] = {".json": "json", ".xml": "junit", ".html": "html"}
_STYLES = {"pass": "green", "fail": "bold red", "inconclusive": "yellow", "error": "bold magenta"}
_LOG_WIDTH = 140


def show_results(graded: Graded, format: ResultFormat | None, output: Path | None) -> None:
    """The results on standard output or in `output`, then their tally on standard error."""
    format = format or _BY_ENDING.get(output.suffix.lower() if output else "", "table")
    if output:
        write_file(output, _render(graded, format))
    elif format == "table" and sys.stdout.isatty():
        _print_table(graded, sys.stdout)
    else:
        sys.stdout.buffer.write(_render(graded, format).encode())  # UTF-8 whatever the locale
        sys.stdout.flush()
    tally = ", ".join(f"{number} {verdict}" for verdict, number in graded.verdicts.items() if number)
    if reported := sum(check.gate == "report" for result in graded.results for check in failures(result)):
        tally += f"; {counted(reported, 'report-only failure')}"
    unverified = " (transcripts unverified)" if graded.transcripts == "unverified" else ""
    label = f"{counted(len(graded.results), 'conversation')}:"
    say(tally + unverified, label=label, style="bold red" if graded.failed else "bold")
    for doubt in graded.doubts():
        warn(doubt)
    if output:
        say(str(output), label="Wrote", style="bold")


def _render(graded: Graded, format: ResultFormat) -> str:
    if format != "table":
        return str(import_module(f"output.reports.results_{format}").render(graded))
    out = StringIO()
    _print_table(graded, out)
    return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines())


def _print_table(graded: Graded, file: IO[str]) -> None:
    table = table_of()
    table.add_column("Conversation", overflow="fold", max_width=32)
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Findings", overflow="fold")
    for result in graded.results:
        table.add_row(plain(result.id), plain(result.verdict, _STYLES[result.verdict]), _findings(result))
    print_table(table, file)
    if graded.run and graded.run.settings["repeat"] > 1:
        rates = table_of("Scenario", "Passed")
        for scenario, rate in sorted(graded.run.rates.scenarios.items(), key=lambda item: item[1].rate):
            rates.add_row(plain(scenario), describe_rate(rate))
        console(file).print()
        print_table(rates, file)


def table_of(*headers: str) -> Table:
    columns = (Column(header, overflow="fold") for header in headers)
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def print_table(table: Table, file: IO[str]) -> None:
    out = console(file)
    if not file.isatty():
        out.width = _LOG_WIDTH
    out.print(table)


def _findings(result: Result) -> Text:
    if result.error:
        return plain(result.error)
    lines = []
    for check in failures(result):
        tone = "" if check.gate == "hard" else "yellow"
        lines.append(Text.assemble(plain(describe(check), tone), plain(f" [{check.criterion}]", "dim")))
        lines += (plain(f"  {line}", "dim") for line in explain_failure(check))
    lines += (plain(f"Disputed: {c.reason} [{c.criterion}]", "yellow") for c in result.checks if c.disputed)
    if result.verdict != "fail":
        passed = sum(check.status == "pass" for check in result.checks)
        lines.append(plain(result.reason or f"{counted(passed, 'check')} passed", "dim"))
    return Text("\n").join(lines)
