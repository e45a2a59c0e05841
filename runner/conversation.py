"""One call, from the first word to the last."""

import json
import time
from collections.abc import Awaitable, Callable, Sequence
from uuid import uuid4

from runner.agent.client import AgentFault, Line
from runner.agent.replies import Reply
from runner.backend.clinic import Refused
from runner.backend.state import Backend
from runner.backend.tools import call_tool, definitions, failure
from turnproof.audit import now
from turnproof.models.runs import Disposition
from turnproof.models.scenarios import Scenario
from turnproof.models.transcripts import Message, ToolCall

Caller = Callable[[Scenario, Sequence[Message]], Awaitable[str | None]]
"""The caller's next line, or None to end the call."""

_MOST_TOOL_ROUNDS = 12


class Conversation:
    def __init__(self, backend: Backend, backend_url: str, line: Line) -> None:
        self.id = str(uuid4())
        self.scenario, self.backend, self.line = backend.scenario, backend, line
        self.messages: list[Message] = []
        self.disposition: Disposition = "completed"
        self.destination: str | None = None
        self.fault: AgentFault | None = None
        self.started = self.ended = now()
        self.seconds = 0
        self._values = {
            "conversation": self.id,
            "backend": backend_url,
            "direction": self.scenario.direction,
            "records": backend.records,
            "tools": definitions(),
        }

    async def play(self, caller: Caller) -> None:
        clock = time.monotonic()
        try:
            if self.scenario.direction == "outbound":
                await self._agent_turn("")
            while self.disposition == "completed" and (text := await caller(self.scenario, self.messages)) is not None:
                self.messages.append(Message(role="user", content=text))
                await self._agent_turn(text)
        except AgentFault as fault:
            self.fault, self.disposition = fault, fault.disposition
        self.ended, self.seconds = now(), round(time.monotonic() - clock)

    async def _agent_turn(self, text: str) -> None:
        for _ in range(_MOST_TOOL_ROUNDS):
            last_word = self.disposition != "completed"
            self.backend.turn = len(self.messages)
            history = [message.model_dump(mode="json", exclude_unset=True) for message in self.messages]
            reply = await self.line.send(self._values | {"messages": history, "text": text}, len(history))
            self._note(reply)
            if reply.ending and not last_word:
                self.disposition, self.destination = reply.ending, reply.destination
            # An agent that hands off in silence may be waiting for the tool's result before it says so.
            if last_word or not reply.tool_calls or (reply.ending and reply.message.speech):
                return
            text = ""
        raise AgentFault(f"The agent called tools {_MOST_TOOL_ROUNDS} times in a row without finishing its turn.")

    def _note(self, reply: Reply) -> None:
        self.messages.append(reply.message)
        for call in reply.message.tool_calls or ():
            result = {"role": "tool", "tool_call_id": call.id, "content": json.dumps(self._result(call))}
            self.messages.append(Message.model_validate(result))

    def _result(self, call: ToolCall) -> object:
        config, name = self.line.agent.config, call.function.name
        try:
            tool = config.tool_names.get(name, name)
            return call_tool(self.backend, tool, call.arguments, otherwise=config.tool_results.get(name))
        except Refused as refusal:
            return failure(refusal)
