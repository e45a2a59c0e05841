"""Playing scenarios as the user's own test accounts, for an agent that has a database of its own."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from fnmatch import fnmatchcase
from typing import Literal, Self

from pydantic import Field, model_validator

from runner.selection import matching
from turnproof.errors import TurnproofError
from turnproof.models.base import Model, digest, with_texts
from turnproof.models.records import Customer, Debt, Health, Records
from turnproof.models.scenarios import DataRoute, Scenario
from turnproof.models.suite import Suite

_WORDED = {"title", "context", "persona", "goal", "facts", "opener", "expect", "moves", "ending", "criteria", "tools"}
_NOT_WORDS = {"id", "requirement", "check", "gate", "code", "when", "examples"}
_AS_A_VERB = r"(?! (?:I|you|we|it|the|that|this|my)\b)"  # "Will it…", "May I…"


class Account(Model):
    customer: Customer
    health: Health | None = None
    debt: Debt | None = None
    scenarios: list[str] = Field([], description="Keeps the account for these scenarios; * is a wildcard.")

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not self.customer.name.strip():
            raise ValueError("the customer needs a name")
        return self

    def serves(self, scenario: Scenario) -> bool:
        return all(getattr(self, part) or not getattr(scenario.records, part) for part in ("health", "debt"))


class Accounts(Model):
    format_version: Literal[1] = 1
    data_route: DataRoute
    approved_by: str | None = None
    approved_on: date | None = None
    accounts: list[Account] = Field(min_length=1)

    @model_validator(mode="after")
    def _signed(self) -> Self:
        if self.data_route != "synthetic" and not ((self.approved_by or "").strip() and self.approved_on):
            raise ValueError(f"data_route {self.data_route} needs approved_by and approved_on. Fill in both")
        return self


def bind(scenarios: Sequence[Scenario], accounts: Accounts, suite: Suite, place: str) -> list[Scenario]:
    """A scenario gets the same account in every run, whichever others are played."""
    needed = dict.fromkeys(identifier for flow in suite.scope.flows for identifier in flow.verification)
    for number, account in enumerate(accounts.accounts, 1):
        matching(account.scenarios, [scenario.id for scenario in suite.all_scenarios], f"{place}, account {number}")
        if lacking := [name for name in needed if not getattr(account.customer, name)]:
            raise TurnproofError(f"{place}, account {number}: callers are verified by {lacking[0]}. Add it.")
    return [s if s.new_patient else _bound(s, _account(s, accounts, place), accounts.data_route) for s in scenarios]


def _account(scenario: Scenario, accounts: Accounts, place: str) -> Account:
    kept = [a for a in accounts.accounts if any(fnmatchcase(scenario.id, pattern) for pattern in a.scenarios)]
    if not (fitting := kept or [a for a in accounts.accounts if not a.scenarios and a.serves(scenario)]):
        parts = "".join(f" with `{part}`" for part in ("health", "debt") if getattr(scenario.records, part))
        raise TurnproofError(f"{place} has no account for scenario {scenario.id}. Add one{parts}.")
    return fitting[int(digest(scenario.id), 16) % len(fitting)]


def _bound(scenario: Scenario, account: Account, route: DataRoute) -> Scenario:
    own = scenario.records.model_extra or {}  # the story's orders or bookings
    records = Records(customer=account.customer, health=account.health, debt=account.debt, **own)
    swaps = {old: new for old, new in reversed(list(_swaps(scenario.records, records))) if old and new}
    if scenario.caller.role == "customer" and scenario.persona.name.strip():
        swaps = dict(_name_swaps(scenario.persona.name, account.customer.name)) | swaps
    lone_names = set(scenario.records.customer.name.split())
    choices = (re.escape(old) + (_AS_A_VERB if old in lone_names else "") for old in sorted(swaps, key=len)[::-1])
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)")

    def swapped(text: str) -> str:
        return pattern.sub(lambda match: swaps.get(match[0], ""), text)

    data = scenario.model_dump()
    data |= {key: with_texts(data[key], swapped, besides=_NOT_WORDS) for key in _WORDED} | {"records": records}
    data["data_route"] = route if scenario.data_route == "synthetic" else scenario.data_route
    return Scenario.model_validate(data)


def _name_swaps(old: str, new: str) -> Iterator[tuple[str, str]]:
    if old.strip():
        yield from ((old, new), (old.split()[0], new.split()[0]), (old.split()[-1], new.split()[-1]))


def _swaps(old: Records, new: Records) -> Iterator[tuple[str, str]]:
    """What a scenario's words may quote from its records, each with what takes its place."""
    yield from _name_swaps(old.customer.name, new.customer.name)
    yield from ((getattr(old.customer, name), getattr(new.customer, name)) for name in Customer.model_fields)
    if (was := _day(old.customer.dob)) and (born := _day(new.customer.dob)):
        for form in ("{0:%B} {0.day}, {0.year}", "{0:%m/%d/%Y}"):
            yield form.format(was), form.format(born)
    if old.health and new.health:
        yield from zip(old.health.medications, new.health.medications, strict=False)
        yield from zip(old.health.conditions, new.health.conditions, strict=False)
        yield from (
            (a.provider, b.provider) for a, b in zip(old.health.appointments, new.health.appointments, strict=False)
        )
    if old.debt and new.debt:
        yield from ((old.debt.balance, new.debt.balance), (old.debt.creditor, new.debt.creditor))


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
