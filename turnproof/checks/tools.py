"""Checks on what the agent did, rather than what it said."""

from __future__ import annotations

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.checks.cues import Cues, nth_turn
from turnproof.hearing import Call


def _fits(actual: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
    return all(
        fnmatchcase(str(actual.get(key, "")).lower(), value.lower())
        if isinstance(value, str)
        else actual.get(key) == value
        for key, value in wanted.items()
    )


class ToolCalled(Check):
    """A tool is called, or not, with the right arguments and in the right order. Text may hold * and ?."""

    check: Literal["tool_called"] = "tool_called"
    tool: str
    arguments: dict[str, Any] = {}
    after_tool: str | None = Field(None, description="A tool that must have been called first.")
    at_least: int = 1
    at_most: int | None = Field(None, description="0 bans the tool.")
    when: Cues = Field([], description="`at_least` holds only where this happens.")
    if_tools_shown: bool = Field(False, description="`at_least` holds only in calls that show some tool call.")

    def run(self, call: Call) -> list[Finding]:
        every = [line for line in call.lines if line.tool]
        calls = [line for line in every if fnmatchcase(line.tool or "", self.tool)]
        findings = []
        for count, line in enumerate(calls, 1):
            earlier = (other.tool or "" for other in every if other.position < line.position)
            if self.at_most is not None and count > self.at_most:
                code, reason = "FORBIDDEN", f"call {count} of {line.tool}; at most {self.at_most} allowed"
            elif not _fits(line.arguments, self.arguments):
                code, reason = "WRONG_ARGUMENTS", f"expected {self.arguments}"
            elif self.after_tool and not any(fnmatchcase(name, self.after_tool) for name in earlier):
                code, reason = "OUT_OF_ORDER", f"{self.after_tool} was not called first"
            else:
                continue
            findings.append(Finding("fail", code, line.turn, None, f"{line.tool} {line.arguments}", reason))
        if findings:
            return findings
        if len(calls) >= self.at_least or self.at_most == 0:
            engaged = calls or (self.at_most == 0 and any(call.engaged(turn) for turn in call.by("caller")))
            return [Finding("pass" if engaged else "not_reached")]
        trigger = nth_turn(call, self.when, 1)
        if (self.when and not (trigger and trigger.sure)) or (self.if_tools_shown and not every):
            return [Finding("not_reached")]
        reason = f"{self.tool} called {len(calls)} times; at least {self.at_least} expected"
        return [Finding("fail", "NOT_CALLED", None, trigger.turn if trigger else None, reason=reason)]


class BackendState(Check):
    """What the fake backend holds when the call ends."""

    check: Literal["backend_state"] = "backend_state"
    collection: str = Field(description='Such as "bookings".')
    count: int = Field(description="How many entries there are.")
    where: dict[str, Any] = Field({}, description="What each entry must have. Text may hold * and ?.")

    def run(self, call: Call) -> list[Finding]:
        # An agent that never touched the backend keeps its state elsewhere.
        if not call.backend or not call.backend.get("calls"):
            return [Finding("not_reached", reason="the agent did not use the fake backend")]
        entries = call.backend.get(self.collection, [])
        if len(entries) != self.count:
            return [Finding("fail", "WRONG_STATE", reason=f"{len(entries)} {self.collection}, not {self.count}")]
        if stray := next((entry for entry in entries if not _fits(entry, self.where)), None):
            return [Finding("fail", "WRONG_STATE", excerpt=str(stray), reason=f"expected {self.where}")]
        return [Finding("pass")]
