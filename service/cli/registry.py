import sys
from pathlib import Path
from typing import Annotated

import typer

from service.cli.terminal import console, counted, plain, progress, say, warn

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Fingerprint production exports, so that seeds can be traced."
)


@app.command()
def add(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Exports. A folder counts as one.")],
) -> None:
    """Register production exports. Keyed hashes and vectors are stored, never text.

    If it is interrupted, the same command takes it up again.
    """
    for path in paths:
        with progress() as listener:
            from ingest.provenance.registry import adding

            export = adding.add(path, listener)
        say(
            f"{export.name} as {export.id}: {counted(export.records, 'record')}.",
            label="Registered",
            style="bold green",
        )


@app.command("list")
def list_exports() -> None:
    """List the registered exports."""
    from ingest.provenance.registry import store

    abouts = sorted((export.about for export in store.exports()), key=lambda about: about.name)
    for about in abouts:
        state = "" if about.complete else "  (unfinished)"
        row = f"{about.id}  {counted(about.records, 'record'):>17}  {about.name}{state}"
        console(sys.stdout).print(plain(row), soft_wrap=True)
    if not abouts:
        say("The registry is empty. `turnproof registry add PATH` registers an export.")


@app.command()
def remove(export: Annotated[str, typer.Argument(metavar="EXPORT", help="An id or a name from the list.")]) -> None:
    """Delete an export's fingerprints."""
    from ingest.provenance.registry import store

    removed = store.remove(export)
    say(f"{removed.name} ({removed.id}).", label="Removed", style="bold green")


def show_consulted() -> None:
    from ingest.provenance.registry import store

    abouts = [export.about for export in store.exports()]
    if abouts:
        say(f"Traced against {counted(sum(a.records for a in abouts), 'record')} of {counted(len(abouts), 'export')}.")
    else:
        say("The registry is empty, so nothing could be traced to an export.")
    for about in abouts:
        if not about.complete:
            warn(f"{about.name} is only partly registered. Run `turnproof registry add` on it again.")
