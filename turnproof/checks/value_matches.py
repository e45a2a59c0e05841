from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pydantic import Field

from turnproof.checks.base import Finding
from turnproof.checks.cues import Cue, matches
from turnproof.checks.terms import Statement, Term, statements
from turnproof.hearing import Call, Line
from turnproof.language.phrases import contains
from turnproof.language.values import currency, period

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


class _Said(NamedTuple):
    line: Line
    words: str
    right: bool


class ValueMatches(Term):
    """Whenever the agent states this term, the value is right, and the same as before."""

    check: Literal["value_matches"] = "value_matches"
    per_unit: bool = Field(
        False, description="It is charged per person or item, so that multiples of it are right too."
    )

    per: str | None = Field(None, description="A price's billing period: day, week, month or year.")

    def _misstates_unit(self, words: str) -> bool:
        """Whether the right number comes in another currency, or for another period."""
        pairs = ((currency(words), currency(self.value.text)), (period(words), self.per))
        return self.value.kind == "money" and any(said and right and said != right for said, right in pairs)

    def _heard_by_model(self, call: Call) -> Iterator[_Said]:
        for line, figure, words in self.figures(call):
            allowed = any(map(figure.equals, (self.value, *self.also_right)))
            yield _Said(line, words, allowed and not self._misstates_unit(words))

    def _heard_by_code(self, call: Call) -> Iterator[_Said]:
        for said in statements(call):
            if said.mention.equals(self.value) and (said.evidence.get(self.id, 0) > 0 or said.right_for == {self.id}):
                yield _Said(said.line, said.mention.text, True)
            elif self._wrong(call, said):
                yield _Said(said.line, said.mention.text, False)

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
        right: Line | None = None
        findings: dict[int, Finding] = {}
        documented = self.value.text + (f" a {self.per}" if self.per else "")
        for line, words, is_right in (
            self._heard_by_model(call) if self.key in call.asked else self._heard_by_code(call)
        ):
            if is_right:
                right = right or line
                continue
            reason = f"{words} at turn {line.turn}; the documents say {documented}"
            earlier = right.turn if right and right.turn < line.turn else None
            code = "WRONG_VALUE" if earlier is None else "INCONSISTENT"
            findings[line.turn] = Finding("fail", code, line.turn, earlier, line.text, reason)
        if not right and self.value.amount == 0 and self.subject:
            right = self._said_to_be_free(call)
        if findings or not right:
            return list(findings.values()) or [Finding("not_reached")]
        return [Finding("pass", excerpt=right.text, reason=f"right at turn {right.turn}")]
