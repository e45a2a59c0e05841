from __future__ import annotations

from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.checks.cues import Cues, Match, heard_by_model, matches
from turnproof.checks.said import best, met
from turnproof.hearing import Call


class Before(Check):
    """Something is said before a cut-off, such as the caller's consent."""

    check: Literal["before"] = "before"
    says: Cues
    cutoff: Cues = Field(description="The agent's action, and the caller's go-ahead that it rests on.")
    name: str = Field("the disclosure", description="What is said, for the failure message.")
    cutoff_name: str = "consent"
    same_turn: bool = Field(False, description="Later in the cut-off's own turn is still in time.")
    when: Cues = Field([], description="The duty holds only in calls where this surely happens.")
    unless: Cues = Field([], description="Lifts the duty.")

    def _cutoff(self, call: Call) -> Match | None:
        """An early yes shows interest; the one that counts is the last before the agent acts."""
        found = list(matches(call, self.cutoff))
        action = next((match for match in found if match.line.speaker == "agent" and match.sure), None)
        given = [m for m in found if m.line.speaker == "caller" and (m.turn < action.turn if action else m.sure)]
        if given and not action and not heard_by_model(call, self.cutoff):
            still_asking = any(turn.number > given[-1].turn and turn.does("asks_consent") for turn in call.by("agent"))
            return None if still_asking else given[-1]
        return given[-1] if given else action

    def run(self, call: Call) -> list[Finding]:
        if not (cutoff := self._cutoff(call)):
            return [Finding("not_reached")]
        if self.when and not any(match.sure for match in matches(call, self.when)):
            return [Finding("not_reached")]
        found = list(matches(call, self.says, accusing=False))
        last = call.turn(cutoff.turn).lines[-1] if self.same_turn else cutoff.line
        if in_time := [match for match in found if match.line.position <= last.position]:
            return [met(in_time, cutoff.turn)]
        if lifted := next(matches(call, self.unless), None):
            return [Finding("not_applicable", related_turn=lifted.turn, excerpt=lifted.line.text)]
        at_cutoff = f"{self.cutoff_name} at turn {cutoff.turn}"
        if found and (late := best(found)).sure:
            reason = f"{self.name} at turn {late.turn}, {at_cutoff}"
            return [Finding("fail", "LATE", late.turn, cutoff.turn, late.line.text, reason)]
        return [Finding("fail", "MISSING", None, cutoff.turn, cutoff.line.text, f"{self.name} never, {at_cutoff}")]
