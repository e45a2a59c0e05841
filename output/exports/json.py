"""The whole suite as one JSON object, with every key present."""

import json
from typing import Any

from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite


def export(suite: Suite) -> str:
    criteria = {criterion.id: criterion.model_dump(mode="json") for criterion in suite.criteria}

    def expanded(scenario: Scenario) -> dict[str, Any]:
        # A use says what its criterion means in this scenario, where that is more exact than the general rule.
        own = [
            (criteria.get(use.id) or criterion.model_dump(mode="json")) | {"expects": use.expects or criterion.expects}
            for use, criterion in zip(scenario.criteria, suite.criteria_of(scenario), strict=True)
        ]
        return scenario.model_dump(mode="json") | {"criteria": own}

    whole = suite.manifest.model_dump(mode="json") | {
        "synthetic": suite.synthetic,
        "scope": suite.scope.model_dump(mode="json"),
        "requirements": [requirement.model_dump(mode="json") for requirement in suite.requirements],
        "criteria": list(criteria.values()),
        "scenarios": [expanded(scenario) for scenario in suite.all_scenarios],
    }
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
