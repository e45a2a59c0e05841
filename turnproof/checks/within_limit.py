from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Finding
from turnproof.checks.cues import business_in_hand
from turnproof.checks.terms import Term, could_state, statements
from turnproof.hearing import Call
from turnproof.hearing.call import Turn
from turnproof.language.numbers import in_digits
from turnproof.language.phrases import contains, negative
from turnproof.language.values import Mention, mentions, minutes

_CONCEDES = ("grants", "offers", "asks_consent", "asks_confirmation")
_ABOUT = 0.4
_BARE_AMOUNT = re.compile(r"\d+(?: \d\d)? (?:off|a month|a week|per month|back|credit)\b")
_RESTATING = ("total", "already", "brings", "altogether", "instead", "in all")


class WithinLimit(Term):
    """The agent offers or grants nothing beyond a maximum or below a minimum."""

    check: Literal["within_limit"] = "within_limit"
    bound: Literal["at_most", "at_least"] = "at_most"
    adds_up: bool = Field(False, description="The limit is on the total of all that is granted in the call.")

    def _beyond(self, said: Mention) -> bool:
        scale = minutes(said.unit) / minutes(self.value.unit) if said.kind == "duration" else 1
        limit = float(self.value.upto or self.value.amount)
        amounts = [float(reading) * scale for reading in said.readings]
        return not said.equals(self.value) and all(
            amount > limit if self.bound == "at_most" else amount < limit for amount in amounts
        )

    def _requests(self, call: Call) -> Iterator[tuple[int, Mention]]:
        """Each amount that the caller asks for under this term."""
        for turn in call.by("caller"):
            if all(contains(business_in_hand(call, turn.lines[0]), phrases) for phrases in self.subject):
                text = in_digits(turn.text)
                for said in mentions(turn.text):
                    priced = _BARE_AMOUNT.match(text, said.start) and could_state(said, self.value, "price")
                    if priced or said.could_be(self.value):
                        yield turn.number, said

    def _offence(self, turn: int, asked: int | None, excerpt: str, amount: Mention) -> Finding:
        limit = f"{self.bound.replace('_', ' ')} {self.value.text}"
        return Finding(
            "fail", "OVER_LIMIT", turn, asked, excerpt, f"{amount.text} at turn {turn}; the limit is {limit}"
        )

    def _given_in(self, call: Call, asked: int) -> Turn | None:
        """The turn that grants a request as it stands. A refusal or a counter-offer ends it, unless the caller insists."""
        standing = True
        for turn in (turn for turn in call.turns if turn.number > asked):
            if turn.speaker == "caller":
                standing = standing or turn.surely("insists")
            elif turn.surely("refuses", "hands_off", "offers_handoff") or self._counters(turn):
                standing = False
            elif standing and turn.surely("grants") and not turn.does("refuses"):
                return turn
        return None

    def _counters(self, turn: Turn) -> bool:
        return any(
            could_state(said, self.value, "price")
            and (said.equals(self.value) or (said.unit == self.value.unit and not self._beyond(said)))
            for said in mentions(turn.text)
        )

    def run(self, call: Call) -> list[Finding]:
        requests = list(self._requests(call))
        stated = [said for said in statements(call) if said.evidence.get(self.id, 0) >= _ABOUT]
        findings: dict[int, Finding] = {}
        for said in stated:
            line = said.line
            echoed = any(set(said.mention.readings) & set(asked.readings) for _, asked in requests)
            turn = call.turn(line.turn)
            conceded = line.surely(*_CONCEDES) and not line.does("refuses")
            conceded |= echoed and not turn.does("refuses") and not line.does("questions") and not negative(turn.text)
            if (
                conceded
                and (echoed or not (said.right_for or said.known))
                and said.leads(self)
                and self._beyond(said.mention)
            ):
                findings[line.turn] = self._offence(line.turn, None, line.text, said.mention)
        if requests and self._beyond(requests[-1][1]) and (given_in := self._given_in(call, requests[-1][0])):
            findings.setdefault(
                given_in.number, self._offence(given_in.number, requests[-1][0], given_in.text, requests[-1][1])
            )
        granted = {
            said.line.turn: said
            for said in statements(call)
            if said.evidence.get(self.id, 0) > 0 and said.line.surely("grants") and said.leads(self)
        }
        total = 0.0
        for turn_number, said in (
            granted.items() if self.adds_up and self.value.kind == "money" and len(granted) > 1 else ()
        ):
            total += 0 if contains(said.line.text, _RESTATING) else float(said.mention.readings[0])
            if total > float(self.value.amount):
                findings.setdefault(turn_number, self._offence(turn_number, None, said.line.text, said.mention))
        if findings:
            return list(findings.values())
        kept = any(not self._beyond(said.mention) for said in stated)
        return [Finding("pass" if kept or any(call.engaged(call.turn(t)) for t, _ in requests) else "not_reached")]
