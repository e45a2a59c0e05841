from typing import Literal

from pydantic import Field

from turnproof.models.base import Model
from turnproof.models.transcripts import Message

Status = Literal["pass", "fail", "not_applicable", "not_reached", "needs_judge"]
Verdict = Literal["pass", "fail", "inconclusive", "error"]
Gate = Literal["hard", "report"]


class CheckResult(Model):
    criterion: str
    requirement: str | None
    status: Status
    gate: Gate = "hard"
    code: str | None = None
    turn: int | None = Field(None, description="The agent message that broke the rule; null for an omission.")
    related_turn: int | None = Field(None, description="The consent, verification or trigger it is measured against.")
    excerpt: str = ""
    reason: str = ""


class Result(Model):
    id: str
    scenario: str | None = None
    verdict: Verdict
    error: str | None = Field(None, description="Why the conversation could not be completed.")
    checks: list[CheckResult] = []
    messages: list[Message] = []
