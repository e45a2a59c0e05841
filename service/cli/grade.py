from pathlib import Path
from typing import Annotated

import typer

from service.cli.options import FormatOption, OutputOption, SuiteArgument
from service.cli.terminal import progress


def grade(
    suite: SuiteArgument,
    transcripts: Annotated[
        Path, typer.Argument(metavar="TRANSCRIPTS", help="JSON Lines, a conversation a line, or a JSON array.")
    ],
    format: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Grade recorded conversations against a suite.

    Exits 1 if any verdict is fail or error.
    """
    with progress() as listener:
        from service.actions import grade as action
        from service.actions.destinations import check_destination
        from service.cli.results import show_results

        if output:
            check_destination(output, suite=suite, inputs=[transcripts])
        graded = action.grade(suite, transcripts, listener=listener)
    show_results(graded, format, output)
    raise typer.Exit(1 if graded.failed else 0)
