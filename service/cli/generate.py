from pathlib import Path
from typing import Annotated

import typer

from service.cli import models
from service.cli.terminal import progress, say
from turnproof.llm.endpoint import CONCURRENCY, MAX_CALLS, TIMEOUT, Endpoint


def generate(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="PATH", help="Documents, or folders of them.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The suite's folder. Default: suites/<name>.")] = None,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=300, help="How many scenarios. Default: 60 to 300, by the documents."),
    ] = None,
    pack: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Add an industry pack's rules. May be repeated.")
    ] = None,
    scope: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A reviewed scope record, in place of a drafted one.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same inputs and seed give the same suite.")] = 0,
    model: models.ModelOption = None,
    base_url: models.BaseUrlOption = None,
    concurrency: models.ConcurrencyOption = CONCURRENCY,
    max_calls: models.MaxCallsOption = MAX_CALLS,
    model_timeout: models.TimeoutOption = TIMEOUT,
) -> None:
    """Generate a suite of scenarios from documents."""
    endpoint = Endpoint.named(model, base_url, concurrency, max_calls, model_timeout)
    with progress() as listener:
        from output.suite import REPORT
        from service.actions import generate as action
        from service.cli.summary import show_summary

        made = action.generate(
            paths or [],
            out=out,
            count=count,
            packs=pack or [],
            scope=scope,
            seed=seed,
            endpoint=endpoint,
            listener=listener,
        )
    say(str(made.folder), label="Wrote", style="bold green")
    show_summary(made.suite, models.model_rows(made.suite, made.model))
    say(f"Review it in {made.folder / REPORT}")
