"""What a run leaves behind: enough to be read months later with nothing else at hand."""

from datetime import date, datetime
from typing import Any, Literal

from pydantic import Field

from turnproof.models.base import Model
from turnproof.models.records import Records
from turnproof.models.results import Gate, Result
from turnproof.models.scenarios import Category, DataRoute, Direction, Persona
from turnproof.models.scope import Scope
from turnproof.models.suite import SourceFile

Disposition = Literal["completed", "transferred", "agent_hung_up", "timed_out", "dropped", "not_connected"]
Confidence = Literal["High", "Medium", "Low"]
Stop = Literal["interrupted", "agent_down"]


class RunResult(Result):
    attempt: int = Field(description="Which repeat of the scenario this is, from 1.")
    conversation: str = Field(description="The id that the agent was given, to find the call in its own logs.")
    disposition: Disposition = Field(description="How the call ended, whatever its verdict.")
    transferred_to: str | None = None
    started: datetime
    ended: datetime
    seconds: int
    retries: int = 0
    records: Records
    backend: dict[str, list[dict[str, Any]]]


class Gates(Model):
    """Which failures block a release. A pattern names a criterion, its requirement or its check; * is a wildcard."""

    format_version: Literal[1] = 1
    owner: str = Field(pattern=r"\S", description="The person who reviews every change to this file.")
    decided_on: date | None = None
    hard: list[str] | None = Field(None, description="If given, these are hard and every other is report-only.")
    report: list[str] = Field([], description="Report-only, even where `hard` matches.")
    threshold: float | None = Field(None, ge=0, le=1)
    minimum_sample: int = Field(0, ge=0, description="Conversations that must be graded.")
    minimum_per_criterion: dict[str, int] = Field({}, description="Conversations that must pass or fail each match.")


class Rate(Model):
    passed: int
    total: int
    rate: float
    low: float = Field(description="The 95% Wilson interval.")
    high: float
    confidence: Confidence


class Rates(Model):
    overall: Rate
    scenarios: dict[str, Rate]
    criteria: dict[str, Rate] = Field(description="Out of the conversations that passed or failed the criterion.")


class Outcome(Model):
    passed: bool
    threshold: float
    reasons: list[str] = Field(description="Why the run fails.")
    gates: Gates | None = None


class AgentBuild(Model):
    url: str = Field(description="Without its credentials and its query.")
    build: str | None = None
    prompt_sha256: str | None = None


class SuiteVersion(Model):
    name: str
    version: str = Field(description="A digest of everything in the suite but its approvals.")
    lists: dict[str, str] = Field(description="A digest each for the scope, requirements, criteria and scenarios.")
    written_by: str
    packs: list[str]
    sources: list[SourceFile]


class ScenarioRecord(Model):
    version: str
    title: str
    purpose: str = Field(description="What the caller set out to do.")
    persona: Persona
    category: Category
    shape: str
    direction: Direction
    requirements: list[str]
    data_route: DataRoute
    approved_by: str | None
    approved_on: date | None


class CriterionRecord(Model):
    check: str
    gate: Gate
    requirement: str | None
    expects: str


class RequirementRecord(Model):
    text: str
    source: str | None = Field(description="The document and place, or a pack's citation.")


class NotCovered(Model):
    scenarios: dict[str, list[str]] = Field(description="Those that were not played, by reason.")
    requirements: list[str] = Field(description="Those that no check passed or failed.")
    needs_judge: list[str] = Field(description="Criteria left to a judge in at least one conversation.")
    not_applicable: dict[str, str] = Field(description="Criteria that the scope switches off, with the reason.")
    unapproved: list[str] = Field(description="Scenarios that were played without a reviewer's approval.")
    unknown_tools: list[str] = Field(description="Tools that the backend lacks, and answered with a bare success.")
    limits: list[str]


class Run(Model):
    id: str
    turnproof: str
    by: str
    purpose: str | None
    started: datetime
    ended: datetime
    stopped: Stop | None
    agent: AgentBuild
    caller: str
    settings: dict[str, Any]
    data_routes: list[DataRoute]
    outcome: Outcome
    suite: SuiteVersion
    scope: Scope
    not_covered: NotCovered
    rates: Rates
    scenarios: dict[str, ScenarioRecord]
    requirements: dict[str, RequirementRecord]
    criteria: dict[str, CriterionRecord]
