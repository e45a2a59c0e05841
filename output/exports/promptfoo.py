"""A promptfoo configuration. It holds only ids: promptfoo evaluates templates, paths and references in any text."""

from output.exports.bundle import playable, runnable
from output.exports.text import origin
from turnproof import yaml_files
from turnproof.models.suite import Suite

_ADAPTER = "file://turnproof.mjs"


def export(suite: Suite) -> dict[str, str]:
    config = {
        "description": "Turnproof scenarios",
        "prompts": ["{{scenario}}"],
        "providers": [{"id": _ADAPTER, "label": "agent"}],
        "defaultTest": {"assert": [{"type": "javascript", "value": f"{_ADAPTER}:verdict"}]},
        "evaluateOptions": {"maxConcurrency": 8},
        "sharing": False,
        "tests": [{"description": s.id, "vars": {"scenario": s.id}, "metadata": origin(s)} for s in playable(suite)],
    }
    return runnable(suite, "promptfoo") | {"promptfooconfig.yaml": yaml_files.dump(config)}
