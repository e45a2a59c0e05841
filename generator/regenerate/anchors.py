"""A check that several rules justify hangs on one of them. It stays on that one when a new rule would do as well."""

from collections.abc import Collection

from turnproof.checks import Criterion
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite


def anchored_as_before(fresh: Suite, stored: Suite, unchanged: Collection[str]) -> Suite:
    """`unchanged` are the requirements that still say what they said."""
    old, new = ({criterion.id for criterion in suite.criteria} for suite in (stored, fresh))
    dropped = {_check(c): c for c in stored.criteria if c.id not in new and c.requirement in unchanged}
    back = {c.id: was for c in fresh.criteria if c.id not in old and (was := dropped.pop(_check(c), None))}
    if not back:
        return fresh
    criteria = {
        c.id: c.model_copy(update={"id": back[c.id].id, "requirement": back[c.id].requirement}) if c.id in back else c
        for c in fresh.criteria
    }

    def relinked(scenario: Scenario) -> Scenario:
        if back.keys().isdisjoint(use.id for use in scenario.criteria):
            return scenario
        uses = [use.model_copy(update={"id": criteria[use.id].id}) for use in scenario.criteria]
        requirements = {criteria[use.id].requirement for use in scenario.criteria} - {None}
        return scenario.model_copy(
            update={"criteria": sorted(uses, key=lambda use: use.id), "requirements": sorted(map(str, requirements))}
        )

    return fresh.model_copy(
        update={"criteria": list(criteria.values()), "scenarios": list(map(relinked, fresh.scenarios))}
    )


def _check(criterion: Criterion) -> str:
    return criterion.model_dump_json(exclude={"id", "requirement", "examples"})
