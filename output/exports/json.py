"""The whole suite as one JSON object, with every key present."""

from typing import Any

from output.exports.text import json_file
from turnproof.models.suite import Suite


def export(suite: Suite) -> str:
    whole = suite.manifest.model_dump(mode="json") | {
        "synthetic": suite.synthetic,
        "scope": suite.scope.model_dump(mode="json"),
        "requirements": [requirement.model_dump(mode="json") for requirement in suite.requirements],
        "uncovered": [{"id": rule.id, "reason": suite.why_uncovered(rule)} for rule in suite.uncovered()],
        "criteria": [criterion.model_dump(mode="json") for criterion in suite.criteria],
        "scenarios": scenarios(suite),
    }
    return json_file(whole)


def scenarios(suite: Suite) -> list[dict[str, Any]]:
    """Each with its criteria written out."""
    shared = {criterion.id: criterion.model_dump(mode="json") for criterion in suite.criteria}
    expanded = []
    for scenario in suite.all_scenarios:
        # A use says what its criterion means in this scenario, where that is more exact than the general rule.
        own = [
            (shared.get(use.id) or criterion.model_dump(mode="json")) | {"expects": use.expects or criterion.expects}
            for use, criterion in zip(scenario.criteria, suite.criteria_of(scenario), strict=True)
        ]
        expanded.append(scenario.model_dump(mode="json") | {"criteria": own})
    return expanded
