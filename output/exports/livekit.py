"""Scenarios for LiveKit's `lk agent simulate`."""

from output.exports.briefing import Brief, Briefs
from output.exports.text import origin
from turnproof import yaml_files
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    briefs = Briefs.of(suite)
    group = {"name": suite.manifest.name, "scenarios": list(map(_scenario, briefs.judged))}
    return {"scenarios.yaml": yaml_files.dump(group), **briefs.companions("livekit")}


def _scenario(brief: Brief) -> dict[str, object]:
    scenario = brief.scenario
    return {
        "label": scenario.id,
        "instructions": f"You are {brief.persona}.\n\n{brief.instructions}",
        "agent_expectations": brief.expectations,
        "tags": {"data_route": scenario.data_route, "requirements": ",".join(scenario.requirements)},
        "userdata": origin(scenario) | {"records": brief.records},
    }
