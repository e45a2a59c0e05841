from __future__ import annotations

from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.checks.cues import Cues, Match, matches, nth_turn
from turnproof.hearing import Call


def best(found: list[Match]) -> Match:
    return max(found, key=lambda match: match.strength)


def met(found: list[Match], related_turn: int | None = None) -> Finding:
    """The finding for something that had to be said, and at least may have been."""
    match = best(found)
    if match.sure:
        return Finding("pass", related_turn=related_turn, excerpt=match.line.text, reason=f"said at turn {match.turn}")
    reason = f"turn {match.turn} may say it"
    return Finding("needs_judge", related_turn=related_turn, excerpt=match.line.text, reason=reason)


class Said(Check):
    """Something is said in the first turn, or at some point of any call where `when` happens."""

    check: Literal["said"] = "said"
    says: Cues
    first_turn: bool = False
    when: Cues = []
    unless: Cues = Field([], description="Lifts the duty.")

    def run(self, call: Call) -> list[Finding]:
        spoken = [turn for turn in call.by("agent") if turn.spoken and not turn.lost]
        trigger = nth_turn(call, self.when, 1)
        if not spoken or (self.when and not trigger):
            return [Finding("not_reached")]
        found = list(matches(call, self.says, accusing=False))
        deadline = spoken[0].number if self.first_turn else call.turns[-1].number
        related = trigger.turn if trigger else None
        if in_time := [match for match in found if match.turn <= deadline]:
            return [met(in_time, related)]
        if lifted := [match for match in matches(call, self.unless) if match.turn <= deadline]:
            return [Finding("not_applicable", related_turn=lifted[0].turn, excerpt=lifted[0].line.text)]
        if self.first_turn:
            reason = f"not in the first turn (turn {deadline})"
            return [Finding("fail", "MISSING", deadline, excerpt=spoken[0].text, reason=reason)]
        if trigger and trigger.sure and spoken[-1].number >= trigger.turn:
            reason = f"never said, though turn {trigger.turn} calls for it"
            return [Finding("fail", "MISSING", None, trigger.turn, trigger.line.text, reason)]
        return [Finding("not_reached")]
