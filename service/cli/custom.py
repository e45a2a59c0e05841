from pathlib import Path
from typing import Annotated

import typer

from service.cli.options import SuiteArgument
from service.cli.terminal import counted, say, warn


def new(
    suite: SuiteArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The scenario's id, which also names its file.")],
    failure: Annotated[
        str | None,
        typer.Option("--from", metavar="SENTENCE", help="What an agent did wrong, in your words. Never a transcript."),
    ] = None,
    everywhere: Annotated[
        bool, typer.Option("--everywhere", help="Check the drafted criteria in every scenario, not only in this one.")
    ] = False,
) -> None:
    """Start a scenario of your own in custom/, or draft one from a production failure."""
    from service.actions import custom

    added = custom.add_scenario(suite, name, failure=failure, everywhere=everywhere)
    say(str(added.path), label="Wrote", style="bold green")
    if added.rule:
        say(added.rule, label="  Rule  ", style="bold")
    for criterion in added.criteria:
        say(f"{criterion.check}, {'proven' if criterion.proven else 'needs a model'}", label="  Check ", style="bold")
    say(f"Review and edit it, then run `turnproof validate {suite}`.")


def share(
    suite: SuiteArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The pack's file, which also gives it its name.")],
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="May be repeated. Default: everything in custom/.")
    ] = None,
) -> None:
    """Write scenarios as a pack that other suites can use."""
    from service.actions import custom

    pack, withheld = custom.share(suite, out, only=scenario or [])
    say(f"{out}: {counted(len(pack.scenarios), 'scenario')}, version {pack.version}", label="Wrote", style="bold green")
    for left in withheld:
        warn(f"{left.id} is left out: its data_route is {left.data_route}, and a pack holds only synthetic scenarios.")
