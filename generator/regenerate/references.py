"""What people's own scenarios and criteria still name after the policy has dropped it."""

from generator.regenerate.merging import Merge
from turnproof.models.scenarios import CriterionUse
from turnproof.models.suite import Suite

RETIRED = "The policy no longer gives this criterion."


def with_references(suite: Suite, stored: Suite, merge: Merge) -> tuple[Suite, list[str]]:
    """Such a requirement or criterion stays, switched off, for as long as it is named. Returns notes too."""
    used = {use.id: s.id for s in suite.all_scenarios for use in s.criteria if isinstance(use, CriterionUse)}
    present = {criterion.id for criterion in suite.criteria}
    off = merge.spared("criteria") | (used.keys() - present)
    criteria = [*suite.criteria, *(c for c in stored.criteria if c.id in off - present)]
    criteria = [merge.hold("criteria", c.id, c, not_applicable=RETIRED) if c.id in off else c for c in criteria]
    suite = suite.model_copy(update={"criteria": criteria})

    named = {c.requirement: c.id for c in suite.all_criteria} | {
        r: s.id for s in suite.all_scenarios for r in s.requirements
    }
    missing = named.keys() - {requirement.id for requirement in suite.requirements}
    held = [merge.hold("requirements", r.id, r, dismissed=True) for r in stored.requirements if r.id in missing]
    users = {key: used[key] for key in used if key not in present} | {r.id: named[r.id] for r in held}
    notes = [
        f"{user} names {key}, which the policy no longer gives. It is kept, switched off."
        for key, user in users.items()
    ]
    return suite.model_copy(update={"requirements": [*suite.requirements, *held]}), notes
