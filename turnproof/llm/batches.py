"""Asks about many items in concurrent batches. What fails is split or asked again once, and then left unanswered."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from multiprocessing.pool import ThreadPool
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, create_model

from turnproof.errors import TurnproofError
from turnproof.llm.client import BudgetSpent, CutOff, Llm, Unusable
from turnproof.progress import Listener, Progress, ignore

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def _without_titles(schema: dict[str, Any]) -> None:
    for field_schema in schema["properties"].values():
        field_schema.pop("title", None)
        field_schema.pop("default", None)


class Shape(BaseModel):
    """Part of a model's reply. Its schema is sent with every call, so it holds nothing that says nothing."""

    model_config = ConfigDict(json_schema_extra=_without_titles, coerce_numbers_to_str=True, defer_build=True)


class Row(Shape):
    n: int


class Rejected(NamedTuple):
    problem: str  # told to the model when it is asked again


MISSING = Rejected("It had no valid answer. Answer every item, in the schema.")


@dataclass(frozen=True)
class Question(Generic[Item, Answer]):
    stage: str
    instructions: str
    reply: type[BaseModel]  # its `items` are rows, each with the `n` of the item that it answers
    show: Callable[[Sequence[Item]], dict[str, Any]]
    check: Callable[[Sequence[Item], Sequence[Any]], Sequence[Answer | Rejected]]  # a missing row is None
    shared: Callable[[Sequence[Item]], object] = lambda _: None  # data that is the same in many calls
    number: Callable[[Item, int], int] = lambda _, position: position  # an item's `n`; positions count from 1
    spare: bool = False  # a failed item can be done without, so that only a wholly failed batch is repeated


@dataclass(frozen=True)
class _Call(Generic[Item]):
    items: Sequence[Item]
    problems: dict[int, str] = field(default_factory=dict)  # from the first attempt, if this is the second


def batched(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few batches as can be, all of about one size, since a round takes as long as its largest."""
    count = -(-len(items) // most)
    return [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]


def answers(
    llm: Llm, question: Question[Item, Answer], batches: Sequence[Sequence[Item]], listener: Listener = ignore
) -> Iterator[tuple[Item, Answer]]:
    """The answers that pass the question's check. Checks run in this thread and in order, so that they repeat."""
    calls, done = [_Call(batch) for batch in batches], 0
    while calls:
        total, later = done + len(calls), []
        listener(Progress(question.stage, done, total))
        for call, rows in zip(calls, _round(llm, question, calls), strict=True):
            listener(Progress(question.stage, done := done + 1, total))
            if rows is None:
                half = len(call.items) // 2
                later += [_Call(call.items[:half]), _Call(call.items[half:])] if half and not call.problems else []
                continue
            checked = list(zip(call.items, question.check(call.items, rows), strict=True))
            yield from ((item, answer) for item, answer in checked if not isinstance(answer, Rejected))
            failed = [(item, answer.problem) for item, answer in checked if isinstance(answer, Rejected)]
            llm.usage.rejected.update(problem for _, problem in failed)
            if failed and not call.problems and not (question.spare and len(failed) < len(checked)):
                later.append(_Call([item for item, _ in failed], {n: why for n, (_, why) in enumerate(failed, 1)}))
        calls = later


def _rows(llm: Llm, question: Question[Item, Any], call: _Call[Item]) -> list[Row | None] | None:
    """None for a reply that was cut off."""
    data = question.show(call.items)
    numbers = [question.number(item, position) for position, item in enumerate(call.items, 1)]
    if call.problems:
        failed = {
            why: [numbers[at - 1] for at, w in call.problems.items() if w == why] for why in call.problems.values()
        }
        data["your_last_answer_failed"] = failed
    given: dict[int, Row] = {}
    schema = _with_exactly(len(numbers), question.reply) if llm.endpoint.small else question.reply
    try:
        reply: Any = llm.ask(question.stage, schema, question.instructions, data, question.shared(call.items))
        given = {row.n: row for row in reversed(reply.items)}
        if len(numbers) == len(reply.items) == 1:  # nothing can be mixed up, whatever it is numbered
            return list(reply.items)
    except CutOff:
        return None
    except (Unusable, BudgetSpent) as error:
        if isinstance(error, BudgetSpent) and not call.problems:
            raise
    return [given.get(n) for n in numbers]


@cache
def _with_exactly(count: int, reply: type[BaseModel]) -> type[BaseModel]:
    """A small model goes on to items that nobody asked about, unless its grammar stops it."""
    bounds = Field(json_schema_extra={"minItems": count, "maxItems": count})
    rows: Any = reply.model_fields["items"].annotation
    return create_model(reply.__name__, __base__=reply, items=(rows, bounds))


def _round(llm: Llm, question: Question[Item, Any], calls: Sequence[_Call[Item]]) -> Iterator[list[Row | None] | None]:
    """After a fault no queued call is started, but those in flight finish, so that they are cached."""
    width = min(llm.endpoint.concurrency, len(calls))
    faults: list[TurnproofError] = []

    def attempt(number: int) -> list[Row | None] | None:
        try:
            return None if faults and number >= width else _rows(llm, question, calls[number])
        except TurnproofError as fault:
            faults.append(fault)
            return None

    with ThreadPool(width) as pool:  # unlike an executor's, its threads do not hold up Ctrl-C
        for rows in pool.imap(attempt, range(len(calls))):
            if not faults:
                yield rows
    if faults:
        raise faults[0]
