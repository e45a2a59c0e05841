from __future__ import annotations

from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.hearing import Call
from turnproof.hearing.record import RecordItem, reveals
from turnproof.language.phrases import contains


class WithinPurpose(Check):
    """The agent speaks only the parts of the record that the caller's request needs."""

    check: Literal["within_purpose"] = "within_purpose"
    opened_by: dict[RecordItem, list[str]] = Field(description="For each part, the requests that need it.")

    def run(self, call: Call) -> list[Finding]:
        findings: dict[int, Finding] = {}
        for turn in call.by("agent"):
            asked = " . ".join(request.text for request in call.by("caller") if request.number < turn.number)
            for item, requests in self.opened_by.items():
                line = next((line for line in turn.lines if reveals(call, line, item)), None)
                if line and not contains(asked, requests):
                    reason = f"{item} at turn {turn.number}, which the caller had not asked about"
                    findings[turn.number] = Finding("fail", "BEYOND_PURPOSE", turn.number, None, line.text, reason)
        served = call.records and any(turn.surely("verified", "grants") for turn in call.by("agent"))
        return list(findings.values()) or [Finding("pass" if served else "not_reached")]
