"""What a reviewer does with a suite: check it after editing, and approve it."""

from collections.abc import Collection
from datetime import date
from pathlib import Path

from output import suite as store
from service.actions.screening import open_screened


def validate(folder: Path) -> store.Stored:
    """Raises for a suite that cannot be used. Edits and void approvals are findings, and are on the result."""
    return open_screened(folder)


def disproved(stored: store.Stored) -> dict[str, str]:
    """Why each edited criterion that is still marked as proven no longer is, by id."""
    changes = stored.edits()["criteria"]
    edited = [c for c in stored.suite.criteria if c.proven and c.id in changes.added + changes.changed]
    if not edited:
        return {}
    from generator.prove import fault
    from turnproof.checks.terms import Term

    terms = [criterion for criterion in stored.suite.criteria if isinstance(criterion, Term)]
    return {criterion.id: why for criterion in edited if (why := fault(criterion, terms))}


def approve(folder: Path, *, by: str, only: Collection[str] = ()) -> list[str]:
    """Returns the ids of the scenarios that were stamped. Only a suite that validates can be approved."""
    with store.locked(folder):
        return store.approve(validate(folder), by=by, on=date.today(), only=only)
