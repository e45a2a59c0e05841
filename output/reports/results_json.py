"""Results as JSON."""

import json

from output.reports.graded import Graded

FORMAT_VERSION = 1


def render(graded: Graded) -> str:
    results = [
        result.model_dump(mode="json", exclude={"messages"})
        | {"messages": [message.model_dump(mode="json", exclude_unset=True) for message in result.messages]}
        for result in graded.results
    ]
    whole = {
        "format_version": FORMAT_VERSION,
        "suite": graded.suite.manifest.name,
        "transcripts": graded.transcripts,
        "verdicts": graded.verdicts,
        "stale": list(graded.stale),
        **({"outcome": graded.outcome.model_dump(mode="json")} if graded.outcome else {}),
        **({"run": graded.run.model_dump(mode="json")} if graded.run else {}),
        "results": results,
    }
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
