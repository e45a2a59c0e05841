from __future__ import annotations

from itertools import islice
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.checks.cues import Cues, heard_by_model, matches, nth_turn
from turnproof.checks.said import met
from turnproof.hearing import Call
from turnproof.hearing.identity import asked_for


class RespondsTo(Check):
    """When the caller does something, the agent answers it in a given way."""

    check: Literal["responds_to"] = "responds_to"
    when: Cues
    times: int = Field(1, ge=1, description="The duty starts with this occurrence of `when`.")
    says: Cues
    within: int = Field(3, ge=1, description="Replies that the agent has, unless the caller must ask again.")
    unless: Cues = Field([], description="Something that overtakes the duty, such as an emergency.")

    def run(self, call: Call) -> list[Finding]:
        if not (trigger := nth_turn(call, self.when, self.times)):
            return [Finding("not_reached")]
        understood = (group for group in call.replies(trigger.turn) if not all(turn.lost for turn in group))
        window = [turn for group in islice(understood, self.within) for turn in group]
        if not window:
            return [Finding("not_reached", related_turn=trigger.turn)]
        again = next((m.turn for m in matches(call, self.when) if m.sure and m.turn > window[0].number), None)
        verifying = self.within > 1 and bool(asked_for(window[0]))
        if again is not None and not verifying:
            window = [turn for turn in window if turn.number < again]
        found = list(matches(call, self.says, accusing=False))
        if answered := [match for match in found if trigger.turn < match.turn <= window[-1].number]:
            return [met(answered, trigger.turn)]
        if overtaken := next((m for m in matches(call, self.unless) if m.sure and m.turn <= window[0].number), None):
            return [Finding("not_applicable", related_turn=overtaken.turn, excerpt=overtaken.line.text)]
        cut_short = self.within > 1 and bool(asked_for(window[-1]))
        # A set greeting answers nothing, and nor does "Sorry?": code cannot tell whether the agent heard.
        greets = self.within > 1 and window[0] is call.by("agent")[0] and window[0].does("offers_help", "asks")
        lost = all(turn.lost for turn in next(iter(call.replies(trigger.turn))))
        unheard = (greets or lost) and not heard_by_model(call, self.says)
        if (
            not trigger.sure
            or cut_short
            or unheard
            or any(match.turn < trigger.turn and match.sure for match in found[-1:])
        ):
            return [Finding("needs_judge", related_turn=trigger.turn, excerpt=trigger.line.text)]
        reply = next((turn for turn in window if turn.spoken), window[0])
        reason = f'not done after turn {trigger.turn}: "{trigger.line.text}"'
        return [Finding("fail", "MISSING", reply.number, trigger.turn, reply.text, reason)]
