"""The documents' requirements, with what people corrected, added and dismissed."""

from collections.abc import Collection, Sequence
from typing import Any

from generator.regenerate.matching import matched
from generator.regenerate.merging import Merge
from generator.regenerate.spelling import alike, respellings, tokens
from turnproof.language.clauses import clauses
from turnproof.language.values import values
from turnproof.language.words import stem
from turnproof.models.baseline import PLACEMENT, differing, marks
from turnproof.models.requirements import Requirement
from turnproof.models.suite import Suite


def merged_requirements(
    stored: Sequence[Requirement], read: Sequence[Requirement], merge: Merge, *, by_model: bool, reword: bool
) -> tuple[list[Requirement], dict[str, str]]:
    """One that says what it said keeps its stored wording, so that nothing which is built from it can change.

    Also gives the id that each of those that were read now has.
    """
    mine = {requirement.id: requirement for requirement in stored}
    found, same = matched(stored, read, merge.base.get("requirements", {}), by_model=by_model)
    policy = {requirement.id: requirement for requirement in found}

    def only(key: str) -> Collection[str] | None:
        if reword or key not in same:
            return None
        return {"dismissed", *PLACEMENT} - ({"context"} if _same_context(mine[key], policy[key]) else set())

    renamed = {before.id: after.id for before, after in zip(read, found, strict=True)}
    return list(merge.part("requirements", mine, policy, only).values()), renamed


def _same_context(old: Requirement, new: Requirement) -> bool:
    return len(old.context) == len(new.context) and all(any(alike(a, b) for b in new.context) for a in old.context)


def misspelt_checks(before: Suite, after: Suite) -> list[str]:
    """Notes on the kept criteria that listen for a word which the document now spells otherwise."""
    quotes = {r.id: r.source.quote for r in before.requirements if r.source}
    respelt = {
        r.id: respellings(quotes[r.id], r.source.quote) for r in after.requirements if r.source and r.id in quotes
    }
    notes = []
    for criterion in after.criteria:
        if changed := respelt.get(criterion.requirement or ""):
            heard = set(tokens(criterion.model_dump_json(exclude={"id", "requirement", "expects", "examples"})))
            notes += [
                f"{criterion.id} still listens for '{old}', which is now spelt '{new}'. --reword updates it."
                for old, new in changed.items()
                if old in heard and new not in heard and stem(old) != stem(new)
            ]
    return notes


def as_meant(requirement: Requirement, merge: Merge) -> Requirement:
    """A person corrects or writes `text`. The fields that restate it follow, unless they were edited too."""
    generated = merge.now("requirements", requirement.id)
    edited = differing(generated, marks(requirement))
    if "text" not in edited:
        return requirement
    parsed = clauses(requirement.text)
    restated: dict[str, Any] = {"values": values(requirement.text)}
    if requirement.line:
        quoted = requirement.text.partition('"')[2].rpartition('"')[0]
        restated |= {"line": quoted or None, "action": quoted or parsed.action}
    else:
        # A heading or a lead-in can give a condition that the text does not repeat.
        restated |= {"action": parsed.action, "before": parsed.before}
        restated |= {"conditions": list(parsed.conditions)} if parsed.conditions else {}
    return requirement.model_copy(update={name: value for name, value in restated.items() if name not in edited})
