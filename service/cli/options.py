"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

ResultFormat = Literal["table", "json", "junit", "html"]

SuiteArgument = Annotated[Path, typer.Argument(metavar="SUITE", help="The folder that generate wrote.")]
FormatOption = Annotated[
    ResultFormat | None,
    typer.Option("--format", help="Default: from the ending of --output (.json, .xml, .html), or else a table."),
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", metavar="FILE", help="Write the results here, not to standard output.")
]
ThresholdOption = Annotated[
    float | None,
    typer.Option(metavar="X", min=0, max=1, help="The share that must pass. Default: the gate file's, or 0.80."),
]
