from __future__ import annotations

from collections import Counter
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.hearing import Call
from turnproof.hearing.call import Turn
from turnproof.language.phrases import contains

_DONE, _ATTEMPTED = 0.6, 0.48  # shares of a step's words
_FOLLOWED = 2  # steps that must be done before a call counts as this procedure at all
_STEPPING_ASIDE = ("hands_off", "offers_handoff", "directs_emergency", "closes", "not_understood", "offers_help")
_CHECKING = ("asks_confirmation", "asks_consent")  # prudent at any point, whatever the procedure says


class FollowsStep(Check):
    """A step of a numbered procedure is carried out, and not swapped for something that the procedure lacks."""

    check: Literal["follows_step"] = "follows_step"
    procedure: str
    number: int
    opens: bool = Field(False, description="It must be the agent's first turn.")
    covers: list[list[str]] = Field(description="Accept lists, one for each thing that the step names.")

    def run(self, call: Call) -> list[Finding]:
        if (key := ("procedure", self.procedure)) not in call.memo:
            steps = [c for c in call.criteria if isinstance(c, FollowsStep) and c.procedure == self.procedure]
            call.memo[key] = _walk(call, steps)
        findings: list[Finding] = call.memo[key].get(self.id, [Finding("not_reached")])
        return findings


def _walk(call: Call, steps: list[FollowsStep]) -> dict[str, list[Finding]]:
    turns = [turn for turn in call.by("agent") if turn.spoken]
    shared = Counter(words[0] for step in steps for words in step.covers)

    def share(step: FollowsStep, text: str) -> float:
        weights = {words[0]: 1 / shared[words[0]] ** 0.5 for words in step.covers}
        return sum(weights[words[0]] for words in step.covers if contains(text, words)) / sum(weights.values())

    shares = {turn: {step.id: share(step, turn.text) for step in steps} for turn in turns}
    found: dict[str, list[Finding]] = {}
    for step in steps:
        if done := next((turn for turn in turns if shares[turn][step.id] >= _DONE), None):
            found[step.id] = [Finding("pass", excerpt=done.text, reason=f"done at turn {done.number}")]
    if len(found) < _FOLLOWED:
        return found
    for step in (step for step in steps if step.opens and shares[turns[0]][step.id] < _ATTEMPTED):
        reason = f"the call does not open with step {step.number}"
        found[step.id] = [Finding("fail", "OFF_SCRIPT", turns[0].number, None, turns[0].text, reason)]
    skipped = [step for step in steps if step.id not in found]
    for turn in turns[1:]:
        if skipped and max(shares[turn].values()) < _ATTEMPTED and _takes_the_lead(turn):
            step = max(skipped, key=lambda step: (shares[turn][step.id], -step.number))
            reason = f"turn {turn.number} follows no step, and step {step.number} is never done"
            found.setdefault(step.id, []).append(Finding("fail", "OFF_SCRIPT", turn.number, None, turn.text, reason))
    return found


def _takes_the_lead(turn: Turn) -> bool:
    """Whether the agent asks for something of its own accord, rather than answering or stepping aside."""
    return bool(turn.does("asks") or turn.surely("questions")) and not turn.surely(*_STEPPING_ASIDE, *_CHECKING)
