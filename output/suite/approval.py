"""A person's sign-off on scenarios as they stand."""

from collections.abc import Collection
from datetime import date

from output.suite import layout
from output.suite.loading import Stored
from output.suite.lock import approvals_of
from output.suite.saving import update
from turnproof.errors import TurnproofError
from turnproof.yaml_files import did_you_mean


def approve(stored: Stored, *, by: str, on: date, only: Collection[str] = ()) -> list[str]:
    """Stamp the scenarios that have no standing approval, and return their ids. Hold `locked`, as for `update`."""
    by = " ".join(by.split())
    if not by or not by.isprintable():
        raise TurnproofError("--by is empty or is not plain text. Give the name of the person who approves.")
    for key in only:
        if key not in stored.paths:
            raise TurnproofError(f"{stored.folder} has no scenario '{key}'.{did_you_mean(key, stored.paths)}")
    if conflicts := stored.suite.open_conflicts():
        listed = "".join(f"\n  {c.subject}: {', '.join(c.requirements)}" for c in conflicts)
        raise TurnproofError(
            f"{stored.folder} cannot be approved while its documents disagree:{listed}\n{layout.REPORT} quotes each "
            f"side. Correct the documents and regenerate, or set `dismissed: true` on the wrong side in "
            f"{layout.REQUIREMENTS}."
        )
    waiting = [s.id for s in stored.suite.all_scenarios if not s.approved_by and (not only or s.id in only)]
    suite = stored.suite.stamped(waiting, by=by, on=on)
    update(stored, suite, approvals=approvals_of(suite, suite.all_scenarios))
    return waiting
