"""A model's word on the checks that code could not decide. It is report-only unless its criterion is promoted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from turnproof.checks import Criterion, Judge
from turnproof.grader import verdict
from turnproof.llm.batches import MISSING, Question, Rejected, Row, answers
from turnproof.llm.client import Llm
from turnproof.models.results import CheckResult, Result
from turnproof.models.suite import Suite
from turnproof.models.transcripts import Message
from turnproof.progress import Listener, ignore

_SPEAKERS = {"assistant": "agent", "user": "caller", "tool": "tool result", "function": "tool result"}
_LONGEST = 300  # characters of a reason or an excerpt


class Ruling(Row):
    reason: str
    status: Literal["pass", "fail", "not_reached", "unclear"]
    turn: int | None


class Rulings(BaseModel):
    items: list[Ruling]


@dataclass(frozen=True)
class _Open:
    result: Result
    position: int  # among its checks
    rubric: str
    promoted: bool


def judge(
    results: Sequence[Result], suite: Suite, llm: Llm, instructions: str, listener: Listener = ignore
) -> tuple[int, int]:
    """Settles `needs_judge` rows in place, one call a conversation. Returns how many got a ruling, out of how many."""
    shared = {criterion.id: criterion for criterion in suite.criteria}
    own = {scenario.id: {c.id: c for c in suite.criteria_of(scenario)} for scenario in suite.all_scenarios}
    rules = {requirement.id: requirement.text for requirement in suite.requirements}
    batches = [found for r in results if (found := _open(r, shared | own.get(r.scenario or "", {}), rules))]
    ruled = 0
    for item, ruling in answers(llm, Question("Judging", instructions, Rulings, _show, _check), batches, listener):
        ruled += 1
        _settle(item, ruling, llm.endpoint.model)
    return ruled, sum(map(len, batches))


def _open(result: Result, criteria: Mapping[str, Criterion], rules: Mapping[str, str]) -> list[_Open]:
    if not any(map(_by_agent, result.messages)):  # a silent agent has no turn to cite
        return []
    found = []
    for position, row in enumerate(result.checks):
        if row.status == "needs_judge":
            criterion = criteria[row.criterion]
            rubric = " ".join(dict.fromkeys(filter(None, (criterion.expects, rules.get(row.requirement or "")))))
            found += [_Open(result, position, rubric, isinstance(criterion, Judge) and row.gate == "hard")] * bool(
                rubric
            )
    return found


def _text(message: Message) -> str:
    calls = (f"[calls {call.function.name} {call.arguments}]" for call in message.tool_calls or ())
    return " ".join((message.text, *calls)).strip()


def _by_agent(message: Message) -> bool:
    return message.role == "assistant" and bool(_text(message))


def _show(items: Sequence[_Open]) -> dict[str, Any]:
    """The agent's own prompt is left out: it is no evidence, and it is not the user's to send."""
    turns = [
        {"turn": number, _SPEAKERS[message.role]: _text(message)}
        for number, message in enumerate(items[0].result.messages)
        if message.role in _SPEAKERS
    ]
    return {"turns": turns, "rules": {str(n): item.rubric for n, item in enumerate(items, 1)}}


def _check(items: Sequence[_Open], rows: Sequence[Ruling | None]) -> list[Ruling | Rejected]:
    citable = {number for number, message in enumerate(items[0].result.messages) if _by_agent(message)}
    uncited = Rejected("A pass or a fail must cite the number of one of the agent's turns.")
    return [
        MISSING if not row else uncited if row.status in ("pass", "fail") and row.turn not in citable else row
        for row in rows
    ]


def _settle(item: _Open, ruling: Ruling, model: str) -> None:
    result, row = item.result, item.result.checks[item.position]
    reason = f"judged by {model}: {' '.join(ruling.reason.split())[:_LONGEST]}"
    if ruling.status == "unclear":
        row.reason = reason
        return
    cited = None if ruling.status == "not_reached" else ruling.turn
    failed = ruling.status == "fail"
    result.checks[item.position] = CheckResult(
        criterion=row.criterion,
        requirement=row.requirement,
        status=ruling.status,
        gate="hard" if item.promoted else "report",
        code="JUDGED" if failed else None,
        turn=cited if failed else None,
        related_turn=row.related_turn if failed else cited,
        excerpt="" if cited is None else _text(result.messages[cited])[:_LONGEST],
        reason=reason,
    )
    if item.promoted and cited is not None:
        result.verdict = verdict(result.checks)
