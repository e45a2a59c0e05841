"""Each requirement with the criteria and scenarios that test it."""

from collections import Counter
from dataclasses import dataclass, field

from turnproof.checks import Criterion
from turnproof.models.requirements import Requirement
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite


@dataclass(frozen=True)
class Covered:
    requirement: Requirement
    disputed: bool
    in_force: bool
    why_uncovered: str
    criteria: list[Criterion] = field(default_factory=list)
    scenarios: list[Scenario] = field(default_factory=list)

    @property
    def categories(self) -> Counter[str]:
        return Counter(scenario.category for scenario in self.scenarios)

    @property
    def state(self) -> str:
        if self.requirement.dismissed:
            return "dismissed"
        if not self.in_force:
            return "inapplicable"
        if self.disputed:
            return "disputed"
        if not self.scenarios:
            return "uncovered"
        return "proven" if any(c.proven and c.check != "judge" for c in self.criteria) else "judged"


def coverage(suite: Suite) -> dict[str, Covered]:
    disputed = {key for conflict in suite.open_conflicts() for key in conflict.requirements}
    in_force = {requirement.id for requirement in suite.in_force()}
    rows = {r.id: Covered(r, r.id in disputed, r.id in in_force, suite.why_uncovered(r)) for r in suite.requirements}
    for criterion in suite.all_criteria:
        if criterion.requirement:
            rows[criterion.requirement].criteria.append(criterion)
    for scenario in suite.all_scenarios:
        for key in scenario.requirements:
            rows[key].scenarios.append(scenario)
    return rows


def by_section(rows: dict[str, Covered]) -> dict[str, dict[str, list[Covered]]]:
    """Grouped by document or pack, then by the innermost heading."""
    grouped: dict[str, dict[str, list[Covered]]] = {}
    for row in rows.values():
        rule = row.requirement
        origin = rule.source.document if rule.source else f"Pack: {rule.pack}" if rule.pack else "Added by hand"
        grouped.setdefault(origin, {}).setdefault(rule.section[-1] if rule.section else "", []).append(row)
    return grouped
