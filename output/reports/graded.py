"""Graded conversations, with what every format of results needs to know about them."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal, get_args

from turnproof.models.results import CheckResult, Result, Verdict
from turnproof.models.runs import Rate, Run
from turnproof.models.suite import Suite


@dataclass(frozen=True)
class Graded:
    suite: Suite
    results: list[Result]
    # "unverified": nothing is known of where the transcripts came from, so they may hold real people's data.
    transcripts: Literal["unverified", "run"] = "unverified"
    run: Run | None = None  # where Turnproof played the conversations itself

    @property
    def verdicts(self) -> dict[str, int]:
        counts = Counter(result.verdict for result in self.results)
        return {verdict: counts[verdict] for verdict in get_args(Verdict)}

    @property
    def failed(self) -> bool:
        if self.run:
            return not self.run.outcome.passed
        return any(result.verdict in ("fail", "error") for result in self.results)


def failures(result: Result) -> list[CheckResult]:
    """Hard failures first, each kind in the order of the call, with omissions last."""
    failed = (check for check in result.checks if check.status == "fail")
    return sorted(failed, key=lambda check: (check.gate != "hard", check.turn is None, check.turn or 0))


def describe_rate(rate: Rate) -> str:
    interval = f"95% interval {rate.low:.0%} to {rate.high:.0%}"
    return f"{rate.passed} of {rate.total} ({rate.rate:.0%}; {interval}; {rate.confidence} confidence)"


def describe(check: CheckResult) -> str:
    """A failure on one line: its code, its turns, its reason and the agent's words."""
    head, named = check.code or check.status.upper(), re.findall(r"turn (\d+)", check.reason)
    reason = check.reason
    if reason.startswith("at turn "):
        head, reason = f"{head} {reason}", ""
    if check.turn is not None and str(check.turn) not in named:
        head += f" at turn {check.turn}"
    if check.related_turn is not None and str(check.related_turn) not in named:
        head += f" (against turn {check.related_turn})"
    if check.gate == "report":
        head += ", report-only"
    detail = " ".join(f"{reason} “{check.excerpt}”".split()) if check.excerpt else reason
    return f"{head}: {detail}" if detail else head
