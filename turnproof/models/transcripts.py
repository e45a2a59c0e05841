"""Conversations as OpenAI chat messages. Other runners add keys of their own, which are kept."""

import json
import re
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from turnproof.models.observations import Observations
from turnproof.models.records import Records

_UNSPOKEN = re.compile("reasoning|thinking|thought")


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
        """As it was written, less the parts that are marked as reasoning."""
        if isinstance(self.content, list):
            parts = (part for part in self.content if not _UNSPOKEN.search(str(part.get("type", ""))))
            return " ".join(_words_of(part) for part in parts if not part.get("thought"))
        extra = self.model_extra or {}
        audio = extra.get("audio")
        return self.content or _words_of(audio if isinstance(audio, dict) else {"refusal": extra.get("refusal")})

    @property
    def speech(self) -> str:
        """What the other side hears."""
        from turnproof.language.speech import spoken

        return spoken(self.text)


def _words_of(part: dict[str, Any]) -> str:
    return str(part.get("text") or part.get("transcript") or part.get("refusal") or "")


class Transcript(_Open):
    id: str
    messages: list[Message]
    scenario: str | None = None
    records: Records | None = None
    backend: dict[str, list[dict[str, Any]]] | None = None  # the fake backend's final state, by collection
    observations: Observations | None = None  # from an earlier grading
