"""A criterion is kept only if it can both pass and fail."""

from collections.abc import Sequence

from turnproof.checks import Criterion, FollowsStep, Judge
from turnproof.checks.base import Check, Examples
from turnproof.checks.terms import Term
from turnproof.hearing.ahead import heard_ahead
from turnproof.hearing.listen import listen
from turnproof.models.records import Records
from turnproof.models.results import Status
from turnproof.models.transcripts import Function, Message, ToolCall, Transcript

_BATCH = 60  # criteria


def _message(line: str) -> Message:
    speaker, _, text = line.partition(": ")
    if speaker == "tool":
        name, _, arguments = text.partition(" ")
        return Message(
            role="assistant", tool_calls=[ToolCall(function=Function(name=name, arguments=arguments or "{}"))]
        )
    return Message(role="user" if speaker == "caller" else "assistant", content=text)


def example_call(lines: Sequence[str], records: Records | None = None) -> Transcript:
    return Transcript(id="example", messages=[_message(line) for line in lines], records=records)


def _statuses(criterion: Check, lines: Sequence[str], records: Records | None, terms: Sequence[Check]) -> set[Status]:
    call = listen(example_call(lines, records))
    call.criteria = [criterion, *(term for term in terms if term.id != criterion.id)]
    return {finding.status for finding in criterion.run(call)}


def fault(criterion: Check, terms: Sequence[Check] = ()) -> str | None:
    """Why the criterion is not proven by its examples; None if it is. `terms` compete for spoken values."""
    examples: Examples | None = criterion.examples
    if examples is None:
        return "it has no examples"
    if (found := _statuses(criterion, examples.passing, examples.records, terms)) != {"pass"}:
        return f"its passing example is graded {', '.join(sorted(found))}"
    if "fail" not in (found := _statuses(criterion, examples.failing, examples.records, terms)):
        return f"its failing example is graded {', '.join(sorted(found))}"
    silent = [line if line.startswith("caller: ") else "agent: " for line in examples.passing]
    return "it passes a silent agent" if "pass" in _statuses(criterion, silent, examples.records, terms) else None


def prove(criteria: Sequence[Criterion]) -> list[Criterion]:
    """Each criterion marked as proven, or turned into a judge criterion with the same id."""
    terms = [criterion for criterion in criteria if isinstance(criterion, Term | FollowsStep)]
    return [_proven(criterion, terms) for criterion in heard_ahead(criteria, _example_calls, _BATCH)]


def _example_calls(criterion: Criterion) -> list[Transcript]:
    examples = criterion.examples
    return [example_call(examples.passing), example_call(examples.failing)] if examples else []


def _proven(criterion: Criterion, terms: Sequence[Check]) -> Criterion:
    if isinstance(criterion, Judge):
        return criterion
    if fault(criterion, terms) is None:
        return criterion.model_copy(update={"proven": True})
    return Judge(**criterion.model_dump(include={"id", "requirement", "expects", "not_applicable"}))
