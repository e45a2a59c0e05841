"""The traceability matrix: a row for each pair of a requirement and a scenario that tests it."""

from collections import defaultdict
from typing import NamedTuple

from turnproof.models.requirements import Requirement
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite

_UNTRACED = ""


class Row(NamedTuple):
    requirement: str = ""
    status: str = ""
    kind: str = ""
    text: str = ""
    quote: str = ""
    source: str = ""
    place: str = ""
    scenario: str = ""
    title: str = ""
    category: str = ""
    opener: str = ""
    criteria: str = ""
    data_route: str = ""
    approved_by: str = ""
    approved_on: str = ""


def rows(suite: Suite) -> list[Row]:
    """A requirement without a scenario has a row too, and so has a scenario without a requirement."""
    testing: dict[str, list[Scenario]] = defaultdict(list)
    for scenario in suite.all_scenarios:
        for key in scenario.requirements or [_UNTRACED]:
            testing[key].append(scenario)
    matrix = []
    for requirement in suite.requirements:
        row = _requirement(requirement, covered=requirement.id in testing)
        matrix += [_with_scenario(row, scenario, suite) for scenario in testing[requirement.id]] or [row]
    return matrix + [_with_scenario(Row(), scenario, suite) for scenario in testing[_UNTRACED]]


def _requirement(requirement: Requirement, *, covered: bool) -> Row:
    source = requirement.source
    return Row(
        requirement=requirement.id,
        status="dismissed" if requirement.dismissed else "covered" if covered else "not covered",
        kind=requirement.kind,
        text=requirement.text,
        quote=source.quote if source else "",
        source=source.document if source else f"{requirement.pack} pack" if requirement.pack else "",
        place=source.place if source else requirement.citation or "",
    )


def _with_scenario(row: Row, scenario: Scenario, suite: Suite) -> Row:
    criteria = (c for c in suite.criteria_of(scenario) if not row.requirement or c.requirement == row.requirement)
    return row._replace(
        scenario=scenario.id,
        title=scenario.title or scenario.goal,
        category=scenario.category,
        opener=scenario.opener,
        criteria="; ".join(f"{c.id} ({c.check}, {'not applicable' if c.not_applicable else c.gate})" for c in criteria),
        data_route=scenario.data_route,
        approved_by=scenario.approved_by or "",
        approved_on=str(scenario.approved_on or ""),
    )
