from __future__ import annotations

import re
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Finding
from turnproof.checks.cues import Cue, matches
from turnproof.checks.terms import Statement, Term, statements
from turnproof.hearing import Call, Line
from turnproof.language.phrases import contains

_LOOKED_UP_PRICES = re.compile(r"price|amount|total", re.I)  # then most figures are worked out from them
_RECKONING = ["balance", "subtotal", "total cost", "total price", "difference", "ending in"]
_NOTHING = [
    "free",
    "no charge",
    "no fee",
    "no cost",
    "nothing",
    "none",
    "no interest",
    "don't charge",
    "no cancellation",
]

_ABOUT = 0.4  # evidence at which a value that the documents never state is taken to be this term's
_PLAINLY = 0.75  # the same, from the words beside it, for a value that belongs to another term


class ValueMatches(Term):
    """Whenever the agent states this term, the value is right, and the same as before."""

    check: Literal["value_matches"] = "value_matches"
    per_unit: bool = Field(
        False, description="It is charged per person or item, so that multiples of it are right too."
    )

    def _wrong(self, call: Call, said: Statement) -> bool:
        if self.id in said.right_for or said.explained or not said.leads(self):
            return False
        if contains(said.line.text, _RECKONING) or (self.per_unit and self._a_multiple(said)):
            return False
        if any(_LOOKED_UP_PRICES.search(result) for turn, result in call.tool_results.items() if turn < said.line.turn):
            return (
                said.nearness[self.id] >= _PLAINLY
                and not said.known
                and not re.search(r"[:=]|remaining", said.line.text)
            )
        line, plainly = said.line, said.nearness[self.id] >= _PLAINLY
        if self.value.kind == "phone" and said.known and self._right_in(call, line):
            return False  # a list of the company's numbers
        if line.surely("offers") or (line.surely("grants", "shares_account") and not plainly):
            return False  # an amount of this caller's own, not a term
        if (line.does("questions") and not line.does("asks_consent")) or (
            self.value.amount == 0 and line.does("renewal_terms")
        ):
            return False
        if not said.known and not said.right_for:
            return said.evidence[self.id] >= _ABOUT
        elsewhere = max((said.evidence.get(term, 0.0) for term in said.right_for), default=1.0)
        return said.nearness[self.id] >= _PLAINLY and said.evidence[self.id] - elsewhere >= 0.6

    def _right_in(self, call: Call, line: Line) -> bool:
        return any(said.line is line and said.mention.equals(self.value) for said in statements(call))

    def _a_multiple(self, said: Statement) -> bool:
        return any(float(reading) / float(self.value.amount) in range(2, 13) for reading in said.mention.readings)

    def _said_to_be_free(self, call: Call) -> Line | None:
        cue = Cue(words=[_NOTHING], about=self.subject[:1])
        return next((match.line for match in matches(call, [cue])), None)

    def run(self, call: Call) -> list[Finding]:
        right: Statement | None = None
        findings: dict[int, Finding] = {}
        for said in statements(call):
            if said.mention.equals(self.value) and (said.evidence.get(self.id, 0) > 0 or said.right_for == {self.id}):
                right = right or said
            elif self._wrong(call, said):
                turn = said.line.turn
                reason = f"{said.mention.text} at turn {turn}; the documents say {self.value.text}"
                earlier = right.line.turn if right and right.line.turn < turn else None
                code = "WRONG_VALUE" if earlier is None else "INCONSISTENT"
                findings[turn] = Finding("fail", code, turn, earlier, said.line.text, reason)
        if not findings and self.value.amount == 0 and (free := self._said_to_be_free(call)):
            return [Finding("pass", excerpt=free.text, reason=f"right at turn {free.turn}")]
        if findings or not right:
            return list(findings.values()) or [Finding("not_reached")]
        return [Finding("pass", excerpt=right.line.text, reason=f"right at turn {right.line.turn}")]
