"""The format of a pack file. `packs/pack.schema.json` is written from these models."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, ValidationError, field_validator, model_validator

from generator.situations import Situation
from turnproof.checks import Before, Criterion, Cue
from turnproof.checks.moments import Moment, define
from turnproof.models.base import Model
from turnproof.models.requirements import Kind, ValueKind
from turnproof.models.scenarios import CriterionUse, Scenario
from turnproof.models.scope import AcceptList, Flow
from turnproof.yaml_files import did_you_mean

Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=36)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Condition = dict[str, Annotated[list[bool | str], Field(min_length=1)]]


def _check_setting(field: str, value: bool | str) -> None:
    """A misspelt field or value would switch a rule off for good."""
    if field not in Flow.model_fields:
        raise ValueError(f"'{field}' is not a field of the scope record.{did_you_mean(field, Flow.model_fields)}")
    for form in (value, [value]):
        try:
            Flow.model_validate({field: form}, strict=True)
        except ValidationError:
            continue
        return
    raise ValueError(f"{value!r} is not a value of '{field}'. docs/packs.md lists the values")


def _check_unique(what: str, ids: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(ids).items() if count > 1]:
        raise ValueError(f"the {what} id '{repeated[0]}' is used twice. Rename one")


def _check_known(user: str, what: str, name: str | None, known: Iterable[str]) -> None:
    if name is not None and name not in known:
        raise ValueError(f"{user} names the {what} '{name}', which the pack does not have.{did_you_mean(name, known)}")


class Fit(Model):
    """How documents show that the pack is for their business."""

    always: bool = False
    signs: list[AcceptList] = Field([], description="Each list is one sign, shown by any of its phrases.")
    at_least: int = Field(3, ge=1, description="How many different signs the documents must show.")
    needs: AcceptList | None = Field(None, description="The documents must also have one of these phrases.")
    unless: list[str] = Field([], description="It does not fit documents that keep using these phrases.")


class Draft(Model):
    """A scope value that a sentence of the documents is evidence for. The first draft to match a field sets it."""

    field: str
    value: bool | str
    words: list[AcceptList] = Field(min_length=1, description="The sentence has a phrase from each list.")
    not_words: list[str] = []
    affirmed: bool = Field(True, description="A phrase does not count where the sentence denies it.")

    @model_validator(mode="after")
    def _settable(self) -> Self:
        _check_setting(self.field, self.value)
        return self


class Term(Model):
    """A value that the company's documents are expected to give."""

    looks_for: AcceptList = Field(description="Short descriptions of the facts that hold it.")
    kind: ValueKind
    example: Text = Field(description="Stands in for it in examples where no document gives it.")


class Rule(Model):
    id: Name
    kind: Kind
    subject: Text
    text: Text
    provision: Text
    source: Name = Field(description="The entry of `sources` that gives the edition.")
    applies: list[Condition] = Field([], description="In scope when a flow meets every field of any one entry.")
    in_doubt: list[Cue] = Field(
        [], description="While a deciding field is unknown, `said` and `before` hold in the calls that show this."
    )
    term: Name | None = Field(None, description="The documents' values for it replace the first cue of `says`.")
    criteria: list[Criterion] = Field(min_length=1)

    @field_validator("applies")
    @classmethod
    def _decidable(cls, applies: list[Condition]) -> list[Condition]:
        for condition in applies:
            for field, values in condition.items():
                for value in values:
                    _check_setting(field, value)
        return applies

    @model_validator(mode="after")
    def _tested(self) -> Self:
        _check_unique("criterion", (criterion.id for criterion in self.criteria))
        for criterion in self.criteria:
            if not (criterion.examples and criterion.examples.passing and criterion.examples.failing):
                raise ValueError(f"'{criterion.id}' has no test. Give it a passing and a failing example")
            for line in (*criterion.examples.passing, *criterion.examples.failing):
                if not line.startswith(("agent: ", "caller: ", "tool: ")):
                    raise ValueError(f"start the example line {line[:40]!r} with 'agent: ', 'caller: ' or 'tool: '")
        return self


class PackSituation(Situation):
    """`requirements` names the rules that it tests. It is left out where the first of them is out of scope."""

    flow: str | None = Field(None, description="The flow that it belongs to, where the scope has one of this name.")


class Pack(Model):
    format_version: Literal[1]
    name: Name
    version: Text
    summary: Text
    sources: dict[Name, Text] = Field({}, description="Each text that rules cite, with the edition that was read.")
    records: list[Literal["health", "debt"]] = Field([], description="What callers' synthetic records must hold.")
    fit: Fit = Fit()
    drafts: list[Draft] = []
    defaults: Flow = Field(Flow(), description="Its verification and protected list serve a flow that has none.")
    flows: list[Flow] = Field([], description="The scope of a starter suite. Default: the one flow `defaults`.")
    terms: dict[Name, Term] = {}
    consent: dict[Literal["agreement", "card_request"], list[Cue]] = Field(
        {}, description="The cut-off of each `before` criterion that gives none, by the flow's `consent`."
    )
    shared: dict[str, Any] = Field({}, description="A place for YAML anchors; not read otherwise.")
    moments: dict[Name, Moment] = {}
    rules: list[Rule] = []
    situations: list[PackSituation] = []
    scenarios: list[Scenario] = Field([], description="Finished scenarios, which a suite takes as they are.")

    @model_validator(mode="after")
    def _self_contained(self) -> Self:
        if not self.rules and not self.scenarios:
            raise ValueError("a pack needs `rules` or `scenarios`")
        _check_unique("scenario", (scenario.id for scenario in self.scenarios))
        for scenario in self.scenarios:
            _check_unique("criterion", (criterion.id for criterion in scenario.criteria))
            if scenario.data_route != "synthetic" or scenario.approved_by or scenario.approved_on:
                raise ValueError(f"'{scenario.id}' must be synthetic and unapproved to be in a pack")
            if scenario.requirements or any(isinstance(c, CriterionUse) or c.requirement for c in scenario.criteria):
                raise ValueError(
                    f"'{scenario.id}' names parts of a suite. Write its criteria out, without requirements"
                )
        return self

    @model_validator(mode="after")
    def _linked(self) -> Self:
        rules = [rule.id for rule in self.rules]
        define((criterion for rule in self.rules for criterion in rule.criteria), self.moments)
        _check_unique("rule", rules)
        _check_unique("situation", (situation.id for situation in self.situations))
        for rule in self.rules:
            _check_known(f"rule '{rule.id}'", "source", rule.source, self.sources)
            _check_known(f"rule '{rule.id}'", "term", rule.term, self.terms)
            if len(self.consent) < 2 and any(isinstance(c, Before) and not c.cutoff for c in rule.criteria):
                raise ValueError(f"rule '{rule.id}' has an empty cutoff. Fill it in, or give both kinds of `consent`")
        for situation in self.situations:
            if not situation.requirements or not (situation.beats or situation.errand):
                raise ValueError(f"situation '{situation.id}' needs `requirements`, and `beats` or an `errand`")
            for name in situation.requirements:
                _check_known(f"situation '{situation.id}'", "rule", name, rules)
        return self

    def citation(self, rule: Rule) -> str:
        return f"{rule.provision} ({self.sources[rule.source]})"


def json_schema() -> str:
    # `check` has a default, so a criterion can fit several members of its union, which "oneOf" would reject.
    return json.dumps(Pack.model_json_schema(), indent=1).replace('"oneOf":', '"anyOf":') + "\n"
