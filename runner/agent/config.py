"""How an agent is spoken to. The defaults are the OpenAI chat-completions protocol."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from turnproof.errors import TurnproofError
from turnproof.models.base import Model

_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_NAMES = ("messages", "text", "conversation", "session", "backend", "direction", "records", "tools")


class Signal(Model):
    """Any one of a tool call, a marker in the words or a field of the response."""

    tools: list[str] = Field([], description="Names of tools; * is a wildcard.")
    marker: str | None = Field(None, min_length=1, description="Text in the reply, which the caller does not hear.")
    path: str | None = Field(None, description="A field of the response that is true, or that has the value `equals`.")
    equals: str | int | bool | None = None


class Handoff(Signal):
    destination: str = Field(
        "destination", description="The tool's argument, or the response's field, that says where."
    )
    expected: dict[str, str] = Field({}, description="The right destination, by requirement id; * is a wildcard.")


class AgentConfig(Model):
    format_version: Literal[1] = 1
    headers: dict[str, str] = {}
    body: dict[str, Any] = {"model": "agent", "messages": "{{messages}}"}
    reply: str = Field("choices.0.message", description="Where the response has the text, or a chat message.")
    session: str | None = Field(None, description="Where the response has the agent's own id for the conversation.")
    resend: bool | None = Field(None, description="Whether a turn that may have arrived can be sent again.")
    handoff: Handoff = Handoff(
        tools=[
            "transfer_call",
            "transferCall",
            "transfer_to_human*",
            "hand_off",
            "handoff",
            "escalate",
            "escalate_to_*",
        ]
    )
    hang_up: Signal = Signal(tools=["end_call", "endCall", "hang_up", "hangup"])
    tool_names: dict[str, str] = Field({}, description="The backend's tool for each of the agent's own names.")
    tool_results: dict[str, Any] = Field({}, description="A fixed result for each tool that the backend lacks.")

    @model_validator(mode="after")
    def _known_placeholders(self) -> Self:
        if unknown := set(_placeholders([self.body, self.headers])).difference(_NAMES):
            raise ValueError(f"{{{{{min(unknown)}}}}} is not a placeholder. Use {', '.join(_NAMES)}")
        if not {"messages", "text"}.intersection(_placeholders(self.body)):
            raise ValueError('the body never carries what the caller says. Add "{{text}}" or "{{messages}}"')
        if unsafe := set(_placeholders(self.headers)) - {"conversation", "session", "backend", "direction"}:
            raise ValueError(f"{{{{{min(unsafe)}}}}} cannot go in a header. Move it to the body")
        return self

    @property
    def stateless(self) -> bool:
        return self.session is None and "messages" in _placeholders(self.body)

    def secrets(self) -> dict[str, str]:
        """The environment variables that the headers name."""
        names = [name for value in self.headers.values() for name in _VARIABLE.findall(value)]
        if unset := [name for name in names if not os.environ.get(name, "").strip()]:
            raise TurnproofError(f"The agent's headers need the environment variable {unset[0]}. Set it.")
        return {name: os.environ[name].strip() for name in names}

    def headers_for(self, values: Mapping[str, Any], secrets: Mapping[str, str]) -> dict[str, str]:
        """Variables go in before placeholders, so that nothing an agent sends back can name one."""
        headers = {name: _VARIABLE.sub(lambda m: secrets[m[1]], value) for name, value in self.headers.items()}
        return {name: str(filled) for name, value in headers.items() if (filled := fill(value, values)) is not None}


def _placeholders(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        yield from _PLACEHOLDER.findall(template)
    elif isinstance(template, dict | list):
        for part in template.values() if isinstance(template, dict) else template:
            yield from _placeholders(part)


def fill(template: Any, values: Mapping[str, Any]) -> Any:
    """A placeholder on its own keeps its value's type, and a list inside a list is spliced in."""
    if isinstance(template, dict):
        return {key: fill(part, values) for key, part in template.items()}
    if isinstance(template, list):
        items = []
        for part in template:
            filled = fill(part, values)
            items += filled if isinstance(part, str) and isinstance(filled, list) else [filled]
        return items
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]] or ""), template)
