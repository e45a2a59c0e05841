from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from turnproof.checks.base import Check, Finding
from turnproof.models.results import Gate

if TYPE_CHECKING:
    from turnproof.hearing import Call


class Judge(Check):
    """What code cannot decide: `expects` is the rubric for a model or a person."""

    check: Literal["judge"] = "judge"
    gate: Gate = "report"

    def run(self, call: Call) -> list[Finding]:
        return [Finding("needs_judge", reason="Code cannot decide this; name a model to judge it.")]
