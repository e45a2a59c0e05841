"""suite.lock: digests of what was generated and of what was approved, so that later edits can be told from both."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel

from output.suite.layout import MANIFEST, SCOPE, STAMP, plain
from turnproof.models.base import Model, digest
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import FORMAT_VERSION, Suite


class Approval(Model):
    by: str
    on: date
    content: str


class Lock(Model):
    format_version: int = FORMAT_VERSION
    generated: dict[str, dict[str, str]] = {}  # by part, then by id, in the order of generation
    files: dict[str, str] = {}  # the text as generated, where a comment counts as an edit too
    approvals: dict[str, Approval] = {}

    def text(self) -> str:
        return self.model_dump_json(indent=1) + "\n"


@dataclass(frozen=True, slots=True)
class Changes:
    added: list[str]
    changed: list[str]
    removed: list[str]

    @classmethod
    def between(cls, old: Mapping[str, str], new: Mapping[str, str]) -> "Changes":
        return cls(
            added=[key for key in new if key not in old],
            changed=[key for key in new if key in old and new[key] != old[key]],
            removed=[key for key in old if key not in new],
        )

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.removed)


def text_digest(text: str) -> str:
    return digest(text, length=24)


def content_digest(*items: BaseModel) -> str:
    """Blind to layout, comments and who approved."""
    data = [{key: value for key, value in plain(item).items() if key not in STAMP[1:]} for item in items]
    return text_digest(json.dumps(data, sort_keys=True))


def digests(suite: Suite) -> dict[str, dict[str, str]]:
    """The user's own scenarios are no part of this: they were never generated."""
    return {
        "settings": {MANIFEST: content_digest(suite.manifest), SCOPE: content_digest(suite.scope)},
        "requirements": {item.id: content_digest(item) for item in suite.requirements},
        "criteria": {item.id: content_digest(item) for item in suite.criteria},
        "scenarios": {item.id: content_digest(item) for item in suite.scenarios},
    }


def approvals_of(suite: Suite, scenarios: Iterable[Scenario]) -> dict[str, Approval]:
    """What the stamps of these scenarios stand for as the suite is now: each scenario with its criteria."""
    return {
        s.id: Approval(by=s.approved_by, on=s.approved_on, content=content_digest(s, *suite.criteria_of(s)))
        for s in scenarios
        if s.approved_by and s.approved_on
    }


def void_approvals(suite: Suite, lock: Lock) -> list[str]:
    """The scenarios whose stamp claims an approval that was not given to their present content."""
    stamped = [s for s in suite.all_scenarios if s.approved_by or s.approved_on]
    claimed = approvals_of(suite, stamped)

    def holds(scenario: Scenario) -> bool:
        claim, given = claimed.get(scenario.id), lock.approvals.get(scenario.id)
        if claim and scenario.data_route != "synthetic" and (not given or (given.by, given.on) != (claim.by, claim.on)):
            return True  # such a fixture is signed by hand, since it cannot be loaded unsigned
        return claim is not None and claim == given

    return [scenario.id for scenario in stamped if not holds(scenario)]
