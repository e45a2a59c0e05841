"""Results as one page: what failed most, then each conversation with its findings beside the turns."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import templates
from output.reports.graded import Graded, failures
from turnproof.models.results import CheckResult, Result
from turnproof.models.transcripts import Message

_WORST_FIRST = ("fail", "error", "inconclusive", "pass")


class Turn(NamedTuple):
    number: int
    message: Message
    failures: list[CheckResult]
    measures: list[CheckResult]  # failures that are measured against this turn

    @property
    def parts(self) -> tuple[str, str, str]:
        """The text before, of and after the offending words."""
        text = self.message.text
        excerpt = next((c.excerpt for c in self.failures if c.excerpt and c.excerpt in text), None)
        return text.partition(excerpt) if excerpt else (text, "", "")


@dataclass(frozen=True)
class Annotated:
    number: int
    result: Result
    failures: list[CheckResult]

    @property
    def turns(self) -> list[Turn]:
        return [
            Turn(
                n, message, [c for c in self.failures if c.turn == n], [c for c in self.failures if c.related_turn == n]
            )
            for n, message in enumerate(self.result.messages)
        ]

    @property
    def omissions(self) -> list[CheckResult]:
        return [check for check in self.failures if check.turn not in range(len(self.result.messages))]


@dataclass
class Rule:
    """How one requirement fared. Each conversation counts once."""

    failed_in: list[Annotated] = field(default_factory=list)
    passed: int = 0
    codes: Counter[str] = field(default_factory=Counter)
    hard: bool = False


def view(graded: Graded) -> dict[str, Any]:
    """What the macros in templates/reports/ take, for any page that shows results."""
    calls = [Annotated(n, result, failures(result)) for n, result in enumerate(graded.results, 1)]
    rules: dict[str, Rule] = defaultdict(Rule)
    for call in calls:
        broken = {_rule(check) for check in call.failures}
        for key in sorted(broken):
            rules[key].failed_in.append(call)
        for key in {_rule(check) for check in call.result.checks if check.status == "pass"} - broken:
            rules[key].passed += 1
        for check in call.failures:
            rules[_rule(check)].codes[check.code or "FAIL"] += 1
            rules[_rule(check)].hard |= check.gate == "hard"
    failing = sorted((key for key in rules if rules[key].failed_in), key=lambda key: (-len(rules[key].failed_in), key))
    suite = graded.suite
    return {
        "graded": graded,
        "calls": sorted(calls, key=lambda call: _WORST_FIRST.index(call.result.verdict)),
        "broken": {key: rules[key] for key in failing},
        "texts": {c.id: c.expects for c in suite.criteria if c.expects} | {r.id: r.text for r in suite.requirements},
        "sources": {requirement.id: requirement.source for requirement in suite.requirements},
        "titles": {scenario.id: scenario.title for scenario in suite.released().all_scenarios},
    }


def render(graded: Graded) -> str:
    return templates.render("reports/results.html", **view(graded))


def _rule(check: CheckResult) -> str:
    return check.requirement or check.criterion
