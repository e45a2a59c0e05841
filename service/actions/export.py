"""A suite in another tool's format."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from output import exports
from output import suite as store
from output.files import write_file
from service.actions.destinations import check_destination
from service.actions.screening import open_screened
from turnproof.errors import TurnproofError
from turnproof.models.scenarios import DataRoute, Scenario
from turnproof.models.suite import Suite


@dataclass(frozen=True)
class Exported:
    content: exports.Export
    scenarios: int
    withheld: list[Scenario]


def released(stored: store.Stored, include: Collection[str]) -> Suite:
    """Scenarios that are not synthetic are withheld unless `include` names their data route."""
    routes = get_args(DataRoute)
    if unknown := [route for route in include if route not in routes]:
        raise TurnproofError(f"There is no data route '{unknown[0]}'. Use {', '.join(routes)}.")
    suite = stored.suite.released(include)
    for scenario in suite.custom:
        if scenario.data_route != "synthetic" and scenario.id in stored.voided:
            raise TurnproofError(
                f"{stored.folder / stored.paths[scenario.id]} is {scenario.data_route}, and has changed since it was "
                "approved. Approve it again before it is sent anywhere."
            )
    return suite


def export(folder: Path, to: str, *, include: Collection[str] = ()) -> Exported:
    stored = open_screened(folder)
    suite = released(stored, include)
    withheld = [scenario for scenario in stored.suite.custom if scenario not in suite.custom]
    return Exported(exports.export(suite, to), len(suite.all_scenarios), withheld)


def save(exported: Exported, out: Path, *, suite: Path) -> None:
    content = exported.content
    files = {out: content} if isinstance(content, str) else {out / name: text for name, text in content.items()}
    for path in files:
        check_destination(path, suite=suite)
    for path, text in files.items():
        write_file(path, text)
