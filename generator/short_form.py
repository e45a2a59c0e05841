"""A scenario in four parts: persona, goal, facts and expected. It is filled out as it loads, the same way each time."""

import re
from collections.abc import Iterator
from datetime import date

from pydantic import Field

from generator.first_person import as_caller, is_inflected_verb, sentence
from turnproof.checks import BackendState, Criterion, Judge, ToolCalled
from turnproof.language.verbs import base_form
from turnproof.models.base import Id, Model, slug
from turnproof.models.records import Customer, Health, Records
from turnproof.models.scenarios import DataRoute, Direction, Persona, Scenario

_COLLECTIONS = {
    "appointment_booked": "bookings",
    "appointment_cancelled": "cancellations",
    "patient_registered": "registrations",
}


class ShortPersona(Customer):
    model_config = Model.model_config

    style: str = ""


class Expected(Model):
    tools_called: list[str] = []
    outcome: str | None = None
    must_not: list[str] = []


class ShortForm(Model):
    data_route: DataRoute
    approved_by: str | None = None
    approved_on: date | None = None
    id: Id
    direction: Direction = "inbound"
    persona: ShortPersona
    goal: str = Field(min_length=1)
    opener: str | None = Field(None, description="Default: the goal, in the caller's words.")
    facts: dict[str, str] = {}
    expected: Expected

    def scenario(self) -> Scenario:
        expected = self.expected
        clinical = expected.outcome in _COLLECTIONS or any("patient" in tool for tool in expected.tools_called)
        return Scenario(
            **self.model_dump(include={"data_route", "approved_by", "approved_on", "id", "direction", "goal"}),
            title=self.goal,
            persona=Persona(name=self.persona.name, style=self.persona.style),
            facts={topic: _answer(fact) for topic, fact in self.facts.items()},
            records=Records(
                customer=Customer(**self.persona.model_dump(exclude={"style"})), health=Health() if clinical else None
            ),
            new_patient="register_new_patient" in expected.tools_called or expected.outcome == "patient_registered",
            opener=self.opener or _request(self.goal),
            criteria=list({criterion.id: criterion for criterion in self._criteria()}.values()),
        )

    def _criteria(self) -> Iterator[Criterion]:
        def named(key: str) -> str:
            return f"{self.id[:100]}.{key}"

        for tool in self.expected.tools_called:
            yield ToolCalled(id=named(f"calls-{slug(tool, 8)}"), tool=tool, expects=f"Calls {tool}.")
        if outcome := self.expected.outcome:
            expects = f"The call ends with this outcome: {outcome.replace('_', ' ')}."
            if outcome in _COLLECTIONS:
                yield BackendState(id=named("outcome"), collection=_COLLECTIONS[outcome], count=1, expects=expects)
            else:
                yield Judge(id=named("outcome"), expects=expects)
        for number, deed in enumerate(self.expected.must_not, 1):
            yield Judge(id=named(f"must-not-{number}"), expects=f"The agent must not {deed.rstrip('.')}.")


def _request(goal: str) -> str:
    first = goal.partition(" ")[0].lower()
    return sentence(
        as_caller(f"the caller wants to {first}{goal[len(first) :]}") if base_form(first) == first else goal
    )


def _answer(fact: str) -> str:
    """A fact that describes the caller, as "doesn't have the card" does, is said in the first person."""
    first = fact.partition(" ")[0]
    describes = " " in fact and (re.fullmatch(r"(?:does|has|is|was|ca|wo)(?:n't)?", first) or is_inflected_verb(first))
    if not (describes and first.islower()):
        return fact
    return sentence(re.sub(r"\b(with|on) them\b", r"\1 me", as_caller(f"the caller {fact}")))
