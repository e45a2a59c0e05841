"""One conversation's backend, and the record of everything that was asked of it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from typing import Any

from runner.backend.clinic import Clinic, Refused
from turnproof.models.records import on_calendar
from turnproof.models.scenarios import Scenario


class Backend:
    def __init__(self, scenario: Scenario, today: date) -> None:
        self.scenario, self._today = scenario, today
        self.turn = 0  # the agent message that is being waited for
        self.calls: list[dict[str, Any]] = []
        # Apart from `calls`, because an agent that made only these keeps its bookings somewhere else.
        self.record_reads: list[dict[str, Any]] = []
        self.other_calls: list[dict[str, Any]] = []

    @cached_property
    def clinic(self) -> Clinic:
        return Clinic(self.scenario, self._today)

    @property
    def records(self) -> dict[str, Any]:
        return self.scenario.records.model_dump(mode="json", exclude_none=True)

    def changes(self) -> int:
        return self.clinic.changes if self.calls else 0

    @contextmanager
    def noting(self, log: list[dict[str, Any]], operation: str, arguments: Any) -> Iterator[None]:
        log.append(entry := {"turn": self.turn, "operation": operation, "arguments": arguments, "outcome": "ok"})
        try:
            yield
        except Refused as refusal:
            entry["outcome"] = refusal.code
            raise

    def read_records(self) -> dict[str, Any]:
        self.record_reads.append({"turn": self.turn, "operation": "get_records"})
        return self.records

    def answer(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """For a tool of the company's own. Raises Refused where an argument names something that is not on file."""
        answer = self.scenario.tools[tool]
        for name, known in answer.arguments.items():
            if name in arguments and str(arguments[name]).lower() != known.lower():
                raise Refused(404, "NOT_FOUND", f"Nothing on file has this {name}.")
        returned: dict[str, Any] = on_calendar(answer.returns, self._today)
        return {"status": "ok"} | (self._named_by(arguments) if returned else self.records) | returned

    def _named_by(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """The entries on file that an argument identifies; all of the customer's, where it identifies the customer."""
        given = {str(value).lower() for value in arguments.values()}

        def is_named(entry: object) -> bool:
            return isinstance(entry, dict) and not given.isdisjoint(str(value).lower() for value in entry.values())

        if is_named(self.records.get("customer")):
            return dict(self.records)
        lists = {kind: entries for kind, entries in self.records.items() if isinstance(entries, list)}
        return {kind: named for kind, entries in lists.items() if (named := list(filter(is_named, entries)))}

    def state(self) -> dict[str, list[dict[str, Any]]]:
        """The collections that `backend_state` criteria read. Empty ones are left out."""
        state = {"calls": self.calls, "record_reads": self.record_reads, "other_calls": self.other_calls}
        if self.calls:
            clinic, visits = self.clinic, self.clinic.visits.values()
            state |= {
                "bookings": [visit.summary() for visit in visits if visit.new and not visit.cancelled],
                "cancellations": [visit.summary() for visit in visits if visit.cancelled],
                "registrations": [{"patient_id": k, **clinic.patients[k].model_dump()} for k in clinic.registered],
            }
        return {name: entries for name, entries in state.items() if entries}
