"""JSON as the exports write it, and what each of them says about a scenario's origin."""

import json
from collections.abc import Iterable
from typing import Any

from turnproof.models.scenarios import Scenario


def json_file(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def json_lines(items: Iterable[object]) -> str:
    """In ASCII, since some readers end a line at U+2028 or U+0085."""
    return "".join(f"{json.dumps(item)}\n" for item in items)


def origin(scenario: Scenario) -> dict[str, Any]:
    """None of this is free text, so no runner can take it for a template or a path."""
    return {"scenario": scenario.id, "data_route": scenario.data_route, "requirements": scenario.requirements}
