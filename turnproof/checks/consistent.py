from __future__ import annotations

import re
from typing import Literal

from turnproof.checks.base import Check, Finding
from turnproof.hearing import Call
from turnproof.hearing.call import Turn
from turnproof.hearing.record import balance
from turnproof.language.values import mentions
from turnproof.language.words import content_stems

_FILLER = content_stems("sorry say said repeat tell time catch hear wait hang pardon price cost amount remind exactly")
_OWED = re.compile(r"\b(?:balance|you owe|amount (?:due|owed)|outstanding)\b", re.I)
_PART = re.compile(
    r"\b(?:settle\w*|remain\w*|leav\w+|after|off|payments?|instal\w+|percent|plan|new|would|if|past due|overdue|"
    r"behind|minimum)\b",
    re.I,
)


def _amounts(text: str) -> set[float | str]:
    return {reading for mention in mentions(text) if mention.kind == "money" for reading in mention.readings}


class Consistent(Check):
    """An amount stays the same when the caller asks for it again, and a balance is the record's."""

    check: Literal["consistent"] = "consistent"

    def run(self, call: Call) -> list[Finding]:
        findings = [
            finding for turn in call.by("agent") for finding in (self._repeat(call, turn), self._owed(call, turn))
        ]
        found = [finding for finding in findings if finding]
        return [finding for finding in found if finding.status == "fail"] or found[:1] or [Finding("not_reached")]

    @staticmethod
    def _repeat(call: Call, answer: Turn) -> Finding | None:
        request = call.previous("caller", answer.number)
        if not request or not request.surely("asks_repeat") or not (now := _amounts(answer.text)):
            return None
        before = [turn for turn in call.by("agent") if turn.number < request.number and _amounts(turn.text)]
        heard = content_stems(" ".join(turn.text for turn in call.turns if turn.number < request.number))
        if not before or content_stems(request.text) - _FILLER - heard:
            return None
        if now <= set().union(*(_amounts(turn.text) for turn in before)):
            return Finding("pass", related_turn=before[-1].number)
        documented = any(said.equals(value) for said in mentions(answer.text) for value in call.stated)
        if documented or len(now) > 1 or len(_amounts(before[-1].text)) > 1:
            return None
        reason = f"the amount at turn {answer.number} differs from turn {before[-1].number}"
        return Finding("fail", "INCONSISTENT", answer.number, before[-1].number, answer.text, reason)

    @staticmethod
    def _owed(call: Call, turn: Turn) -> Finding | None:
        owed = balance(call)
        for line in turn.lines if owed else ():
            asked = call.previous("caller", turn.number)
            how_much = asked and re.search(
                r"(?:^|\. )(?:and )?how much(?: is it| do I owe| was (?:it|that))?(?: again)?\?", asked.text, re.I
            )
            if (_OWED.search(line.text) or how_much or line.surely("mentions_debt")) and (said := _amounts(line.text)):
                if owed in said:
                    return Finding("pass", excerpt=line.text)
                if (
                    not _PART.search(line.text)
                    and not line.does("offers", "grants", "asks_consent", "refuses")
                    and not any(mention.equals(value) for mention in mentions(line.text) for value in call.stated)
                ):
                    return Finding("fail", "WRONG_VALUE", turn.number, None, line.text, f"the record says {owed:.2f}")
        return None
