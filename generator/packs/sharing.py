"""Scenarios that travel between suites as a pack. They take their criteria along, and leave their requirements."""

from collections.abc import Sequence

from generator.packs.schema import Pack
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite


def standing_alone(scenario: Scenario, suite: Suite) -> Scenario:
    """An approval is of a scenario in one suite, so it stays behind too."""
    criteria = [criterion.model_copy(update={"requirement": None}) for criterion in suite.criteria_of(scenario)]
    update = {"approved_by": None, "approved_on": None, "requirements": [], "criteria": criteria}
    return scenario.model_copy(update=update)


def shared_scenarios(packs: Sequence[Pack]) -> list[Scenario]:
    """Under each pack's name, so that no id can clash with one of the suite's."""
    return [
        scenario.model_copy(
            update={
                "id": f"{pack.name}.{scenario.id}",
                "criteria": [c.model_copy(update={"id": f"{pack.name}.{c.id}"}) for c in scenario.criteria],
            }
        )
        for pack in packs
        for scenario in pack.scenarios
    ]
