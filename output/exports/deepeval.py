"""DeepEval goldens, and a metric that carries Turnproof's verdict."""

from output.exports.briefing import Brief, briefs_of
from output.exports.bundle import UNDER_PYTEST, runnable
from output.exports.text import json_file, origin
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    goldens = json_file([_golden(brief) for brief in briefs_of(suite)])
    # DeepEval reads this marker as a file or URL to load, and has no escape for it. A word joiner is invisible.
    goldens = goldens.replace("[DEEPEVAL:", "[\\u2060DEEPEVAL:")
    return runnable(suite, "deepeval", *UNDER_PYTEST) | {"goldens.json": goldens}


def _golden(brief: Brief) -> dict[str, object]:
    return {
        "name": brief.scenario.id,
        "scenario": brief.instructions,
        "expected_outcome": brief.expectations or None,
        "persona": {"characteristics": brief.persona},
        "additional_metadata": origin(brief.scenario),
    }
