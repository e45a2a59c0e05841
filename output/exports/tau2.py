"""Tasks for a τ²-bench domain."""

import json

from output.exports.briefing import Brief, Briefs
from output.exports.text import json_file, origin
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    briefs = Briefs.of(suite)
    texts = {requirement.id: requirement.text for requirement in suite.requirements}
    tasks = [_task(brief, suite.manifest.name, texts) for brief in briefs.judged]
    return {"tasks.json": json_file(tasks), **briefs.companions("tau2")}


def _task(brief: Brief, domain: str, texts: dict[str, str]) -> dict[str, object]:
    scenario = brief.scenario
    return {
        "id": scenario.id,
        "description": {
            "purpose": scenario.title or scenario.goal,
            "relevant_policies": "\n".join(f"{key}: {texts[key]}" for key in scenario.requirements),
            "notes": json.dumps(origin(scenario)),
        },
        "user_scenario": {
            "persona": brief.persona,
            "instructions": {
                "domain": domain,
                "reason_for_call": scenario.goal,
                "known_info": brief.knows,
                "task_instructions": brief.plan,
            },
        },
        "evaluation_criteria": {
            "nl_assertions": list(dict.fromkeys(rubric.text for rubric in brief.rubrics)),
            "reward_basis": ["NL_ASSERTION"],  # by default the assertions would not count
        },
    }
