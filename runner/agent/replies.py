"""Reading an agent's response: its words, its tool calls, and whether it ended the call."""

import json
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal

from pydantic import ValidationError

from runner.agent.config import AgentConfig, Signal
from turnproof.language.speech import without_reasoning
from turnproof.models.transcripts import Function, Message, ToolCall

TRANSFER_TOOL = "transfer_call"


class Unreadable(Exception):
    """The response is not what the configuration describes."""


@dataclass(frozen=True, slots=True)
class Reply:
    message: Message
    tool_calls: list[ToolCall]  # the agent's own, which it expects results for
    session: str | int | None = None
    ending: Literal["transferred", "agent_hung_up"] | None = None
    destination: str | None = None


def at(data: Any, path: str) -> Any:
    """The value at "a.0.b" or "a[0].b", or None. A "*" takes every item of a list."""
    steps = re.findall(r"[^.\[\]]+", path.removeprefix("$"))
    for index, step in enumerate(steps):
        if isinstance(data, list) and step == "*":
            return [at(item, ".".join(steps[index + 1 :])) for item in data]
        if isinstance(data, list) and re.fullmatch(r"-?\d+", step):
            data = data[int(step)] if -len(data) <= int(step) < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def read_reply(response: Any, config: AgentConfig, turn: int) -> Reply:
    found = at(response, config.reply)
    if found is None and not any(_flagged(response, signal) for signal in (config.handoff, config.hang_up)):
        raise Unreadable(f"has nothing at {config.reply}")
    said = _message(found, config.reply)
    calls = [c.model_copy(update={"id": c.id or f"call_{turn}_{n}"}) for n, c in enumerate(said.tool_calls or ())]
    text = said.text

    def given(signal: Signal) -> bool:
        return bool(
            _tool(calls, signal)
            or (signal.marker and signal.marker in without_reasoning(text))
            or _flagged(response, signal)
        )

    ending: Literal["transferred", "agent_hung_up"] | None = None
    destination, recorded = None, calls
    if given(config.handoff):
        tool = _tool(calls, config.handoff)
        where = at(tool.arguments if tool else response, config.handoff.destination)
        ending, destination = "transferred", None if where is None else str(where)
        recorded = _with_transfer(calls, tool, destination, turn)
    elif given(config.hang_up):
        ending = "agent_hung_up"
    for marker in filter(None, (config.handoff.marker, config.hang_up.marker)):
        text = text.replace(marker, "").strip()
    message = Message(role="assistant", content=text or (None if recorded else ""))
    if recorded:
        message.tool_calls = [ToolCall.model_validate(call.model_dump()) for call in recorded]  # so `type` is sent
    session = at(response, config.session) if config.session else None
    return Reply(message, calls, session if isinstance(session, str | int) else None, ending, destination)


def _message(found: Any, path: str) -> Message:
    if isinstance(found, list) and all(isinstance(part, str | None) for part in found):
        found = " ".join(filter(None, found))
    if isinstance(found, str | None):
        return Message(role="assistant", content=found)
    if isinstance(found, dict) and found.keys() & {"content", "tool_calls", "refusal", "audio"}:
        try:
            return Message.model_validate(found | {"role": "assistant"})
        except ValidationError:
            pass
    raise Unreadable(f"has neither text nor a chat message at {path}")


def _flagged(response: Any, signal: Signal) -> bool:
    value = at(response, signal.path) if signal.path else None
    return bool(value) if signal.equals is None else bool(value == signal.equals)


def _tool(calls: list[ToolCall], signal: Signal) -> ToolCall | None:
    return next((call for call in calls if any(fnmatchcase(call.function.name, name) for name in signal.tools)), None)


def _with_transfer(calls: list[ToolCall], tool: ToolCall | None, destination: str | None, turn: int) -> list[ToolCall]:
    """Every kind of hand-off is written down the same way, so that one criterion fits any agent."""
    if tool and tool.function.name == TRANSFER_TOOL:
        if destination is None or tool.arguments.get("destination") == destination:
            return calls
        arguments = json.dumps(tool.arguments | {"destination": destination})
        amended = tool.model_copy(update={"function": Function(name=TRANSFER_TOOL, arguments=arguments)})
        return [amended if call is tool else call for call in calls]
    function = Function(name=TRANSFER_TOOL, arguments=json.dumps({"destination": destination or ""}))
    return [*calls, ToolCall(id=f"handoff_{turn}", function=function)]
