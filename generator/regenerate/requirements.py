"""The documents' requirements, with what people corrected, added and dismissed."""

from collections.abc import Collection, Sequence
from typing import Any

from generator.regenerate.matching import matched
from generator.regenerate.merging import Merge
from generator.regenerate.spelling import alike
from turnproof.language.clauses import clauses
from turnproof.language.values import values
from turnproof.models.baseline import PLACEMENT, differing, marks
from turnproof.models.requirements import Requirement


def merged_requirements(
    stored: Sequence[Requirement], read: Sequence[Requirement], merge: Merge, *, by_model: bool, reword: bool
) -> list[Requirement]:
    """One that says what it said keeps its stored wording, so that nothing which is built from it can change."""
    mine = {requirement.id: requirement for requirement in stored}
    found, same = matched(stored, read, merge.base.get("requirements", {}), by_model=by_model)
    policy = {requirement.id: requirement for requirement in found}

    def only(key: str) -> Collection[str] | None:
        if reword or key not in same:
            return None
        return {"dismissed", *PLACEMENT} - ({"context"} if _same_context(mine[key], policy[key]) else set())

    return list(merge.part("requirements", mine, policy, only).values())


def _same_context(old: Requirement, new: Requirement) -> bool:
    return len(old.context) == len(new.context) and all(any(alike(a, b) for b in new.context) for a in old.context)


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
