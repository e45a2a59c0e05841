"""Checks that only a model's ruling can decide."""

from collections.abc import Container
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check


class Judged(Check):
    def needs_model(self, asked: Container[str] = ()) -> bool:
        return True


class Judge(Judged):
    """What fits no other check: `expects` is the rubric."""

    check: Literal["judge"] = "judge"


class FollowsStep(Judged):
    """A step of a numbered procedure is carried out. `expects` is the rubric; the other fields only describe it."""

    check: Literal["follows_step"] = "follows_step"
    code: str | None = "OFF_SCRIPT"
    procedure: str
    number: int
    opens: bool = Field(False, description="It must be the agent's first turn.")
    covers: list[list[str]] = Field([], description="Accept lists, one for each thing that the step names.")
