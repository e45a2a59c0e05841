"""Pass rates, and how far they can be trusted."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from turnproof.models.results import Result
from turnproof.models.runs import Rate, Rates

_Z = NormalDist().inv_cdf(0.975)
_MEDIUM_FROM, _HIGH_FROM = 10, 30  # conversations


def rate(outcomes: Sequence[bool]) -> Rate:
    passed, total = sum(outcomes), len(outcomes)
    centre = (passed + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(passed * (total - passed) / max(total, 1) + _Z**2 / 4) / (total + _Z**2)
    return Rate(
        passed=passed,
        total=total,
        rate=round(passed / max(total, 1), 4),
        low=round(max(0.0, centre - reach), 4),
        high=round(min(1.0, centre + reach), 4),
        confidence="High" if total >= _HIGH_FROM else "Medium" if total >= _MEDIUM_FROM else "Low",
    )


def rates(results: Sequence[Result]) -> Rates:
    """Errors say nothing about the agent's conduct, so they are in no rate."""
    graded = [result for result in results if result.verdict != "error"]
    scenarios, criteria = defaultdict(list), defaultdict(list)
    for result in graded:
        scenarios[result.scenario or result.id].append(result.verdict == "pass")
        failed = {check.criterion for check in result.checks if check.status == "fail"}
        for criterion in failed.union(check.criterion for check in result.checks if check.status == "pass"):
            criteria[criterion].append(criterion not in failed)
    return Rates(
        overall=rate([result.verdict == "pass" for result in graded]),
        scenarios={key: rate(outcomes) for key, outcomes in scenarios.items()},
        criteria={key: rate(criteria[key]) for key in sorted(criteria)},
    )
