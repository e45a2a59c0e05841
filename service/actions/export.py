"""A suite in another tool's format."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from output import exports
from output import suite as store
from output.files import write_file
from service.actions.destinations import check_destination
from turnproof.errors import TurnproofError
from turnproof.models.scenarios import DataRoute, Scenario


@dataclass(frozen=True)
class Exported:
    content: exports.Export
    scenarios: int
    withheld: list[Scenario]


def export(folder: Path, to: str, *, include: Collection[str] = ()) -> Exported:
    """Scenarios that are not synthetic are withheld unless `include` names their data route."""
    routes = get_args(DataRoute)
    if unknown := [route for route in include if route not in routes]:
        raise TurnproofError(f"There is no data route '{unknown[0]}'. Use {', '.join(routes)}.")
    stored = store.open_suite(folder)
    released = stored.suite.released(include)
    for scenario in released.custom:
        if scenario.data_route != "synthetic" and scenario.id in stored.voided:
            raise TurnproofError(
                f"{folder / stored.paths[scenario.id]} is {scenario.data_route}, and has changed since it was "
                "approved. Approve it again before it is exported."
            )
    withheld = [scenario for scenario in stored.suite.custom if scenario not in released.custom]
    return Exported(exports.export(released, to), len(released.all_scenarios), withheld)


def save(exported: Exported, out: Path, *, suite: Path) -> None:
    content = exported.content
    files = {out: content} if isinstance(content, str) else {out / name: text for name, text in content.items()}
    for path in files:
        check_destination(path, suite=suite)
    for path, text in files.items():
        write_file(path, text)
