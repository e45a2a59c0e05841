"""Conversations as OpenAI chat messages. Other runners add keys of their own, which are kept."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from turnproof.models.records import Records


class _Open(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True)


class Function(_Open):
    name: str
    arguments: str | dict[str, Any] = "{}"


class ToolCall(_Open):
    id: str = ""
    type: str = "function"
    function: Function

    @property
    def arguments(self) -> dict[str, Any]:
        """Empty unless they are a JSON object."""
        given = self.function.arguments
        try:
            parsed = json.loads(given) if isinstance(given, str) else given
        except (ValueError, RecursionError):
            return {}
        return parsed if isinstance(parsed, dict) else {}


class Message(_Open):
    role: Literal["assistant", "user", "tool", "system", "developer", "function"]
    content: str | list[dict[str, Any]] | None = None
    tool_calls: list[ToolCall] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return " ".join(str(part.get("text", "")) for part in self.content)
        return self.content or ""


class Transcript(_Open):
    id: str
    messages: list[Message]
    scenario: str | None = None
    records: Records | None = None
    backend: dict[str, list[dict[str, Any]]] | None = None  # the fake backend's final state, by collection
