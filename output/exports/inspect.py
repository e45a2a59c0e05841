"""An Inspect task: a sample for each scenario, a solver that plays it and a scorer that gives the verdict."""

from output.exports.briefing import briefs_of
from output.exports.bundle import CLIENT, runnable
from output.exports.text import json_lines, origin
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    samples = (
        {
            "id": brief.scenario.id,
            "input": brief.scenario.opener or brief.scenario.id,  # Inspect refuses an empty one
            "target": brief.expectations,
            "metadata": origin(brief.scenario),
        }
        for brief in briefs_of(suite)
    )
    return runnable(suite, "inspect", CLIENT) | {"samples.jsonl": json_lines(samples)}
