"""What changed between two sets of results, and whether chance explains it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from turnproof.models.results import Result

Kind = Literal["regressed", "errored", "noise", "improved", "removed", "added", "same"]
Tally = Counter[str]  # conversations, by verdict

_CHANCE_PER_SCENARIO, _CHANCE_OVERALL = 0.05, 0.01
# An agent gets worse by passing less or by failing more; a move to or from `inconclusive` shows in only one.
_GOOD = (("pass",), ("pass", "inconclusive"))


class Counts(NamedTuple):
    good_before: int
    before: int
    good_after: int
    after: int

    @property
    def good(self) -> int:
        return self.good_before + self.good_after

    @property
    def total(self) -> int:
        return self.before + self.after

    @property
    def drop(self) -> float:
        return self.good_before / self.before - self.good_after / self.after

    def chance_of_drop(self) -> float:
        """Fisher's exact test, one-sided."""
        splits = range(self.good_before, min(self.good, self.before) + 1)
        ways = sum(comb(self.before, n) * comb(self.after, self.good - n) for n in splits)
        return ways / comb(self.total, self.good)

    def chance_of_flip(self) -> float:
        """Of going from always good to never, were both sides the same agent."""
        share = self.good / self.total
        return share**self.before * (1 - share) ** self.after


@dataclass(frozen=True)
class Change:
    scenario: str
    kind: Kind
    baseline: Tally
    candidate: Tally


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]
    overall_drop: bool  # small drops, each within chance, that are too many to be chance together

    @property
    def regressed(self) -> bool:
        return self.overall_drop or any(change.kind in ("regressed", "errored") for change in self.changes)


def compare(baseline: Iterable[Result], candidate: Iterable[Result]) -> Comparison:
    before, after = _tallies(baseline), _tallies(candidate)
    shared = [key for key in before if _graded(before[key]) and _graded(after.get(key, Tally()))]
    measures = [{key: _counts(before[key], after[key], good) for key in shared} for good in _GOOD]
    regressed = {key for measure in measures for key in _regressed(measure)}

    def kind(key: str) -> Kind:
        if key not in after:
            return "removed"
        if not _graded(after[key]):
            return "errored"
        if key not in measures[0]:
            return "added"
        drops = [measure[key].drop for measure in measures]
        return "regressed" if key in regressed else "noise" if max(drops) > 0 else "improved" if any(drops) else "same"

    changes = [Change(key, kind(key), before.get(key, Tally()), after.get(key, Tally())) for key in before | after]
    return Comparison(changes, any(_dropped_overall(measure.values()) for measure in measures))


def _tallies(results: Iterable[Result]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = defaultdict(Tally)
    for result in results:
        tallies[result.scenario or result.id][result.verdict] += 1
    return dict(tallies)


def _graded(tally: Tally) -> int:
    return tally.total() - tally["error"]


def _counts(before: Tally, after: Tally, good: tuple[str, ...]) -> Counts:
    return Counts(sum(before[v] for v in good), _graded(before), sum(after[v] for v in good), _graded(after))


def _regressed(measure: Mapping[str, Counts]) -> list[str]:
    """A drop too large for chance among all the scenarios that vary; or always to never, in a steady agent."""
    varying = sum(0 < counts.good < counts.total for counts in measure.values())
    stray_flips = sum(counts.chance_of_flip() for counts in measure.values() if 0 < counts.good_before < counts.before)
    return [
        key
        for key, counts in measure.items()
        if counts.drop > 0
        and (
            counts.chance_of_drop() * varying <= _CHANCE_PER_SCENARIO
            or (counts.drop == 1 and stray_flips <= _CHANCE_PER_SCENARIO)
        )
    ]


def _dropped_overall(measure: Iterable[Counts]) -> bool:
    """The Cochran-Mantel-Haenszel test, one-sided, with a stratum for each scenario."""
    excess, variance = -0.5, 0.0  # the half corrects for continuity
    for c in measure:
        excess += c.good_before - c.before * c.good / c.total
        variance += c.before * c.after * c.good * (c.total - c.good) / (c.total**2 * (c.total - 1))
    return variance > 0 and 1 - NormalDist().cdf(excess / sqrt(variance)) <= _CHANCE_OVERALL
