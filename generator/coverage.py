"""Choosing the few scenarios that cover the most."""

import heapq
from collections import Counter
from collections.abc import Sequence

from turnproof.models.scenarios import Scenario

_Feature = tuple[str, ...]


def widest(scenarios: Sequence[Scenario], count: int) -> list[Scenario]:
    """Greedy: new requirements first, then new criteria, then the least repeated kinds of call. Order is kept."""
    if count >= len(scenarios):
        return list(scenarios)
    features = [_features(scenario) for scenario in scenarios]
    seen: Counter[_Feature] = Counter()

    def rank(index: int) -> tuple[int, int, float, int]:
        requirements, criteria, manner = features[index]
        variety = sum(0.5 ** seen[feature] for feature in (*requirements, *criteria, *manner))
        return -sum(not seen[f] for f in requirements), -sum(not seen[f] for f in criteria), -variety, index

    # A scenario's gain only ever shrinks, so only the best of the stale ranks needs working out again.
    queue = sorted(map(rank, range(len(scenarios))))
    chosen: list[int] = []
    while len(chosen) < count:
        stale = heapq.heappop(queue)
        if (fresh := rank(stale[-1])) != stale:
            heapq.heappush(queue, fresh)
            continue
        chosen.append(fresh[-1])
        seen.update(feature for group in features[fresh[-1]] for feature in group)
    return [scenarios[index] for index in sorted(chosen)]


def _features(scenario: Scenario) -> tuple[list[_Feature], list[_Feature], list[_Feature]]:
    return (
        [("requirement", requirement) for requirement in scenario.requirements],
        [("criterion", criterion.id) for criterion in scenario.criteria],
        [
            ("shape", scenario.shape),
            ("category", scenario.category),
            ("direction", scenario.direction),
            ("style", scenario.persona.style),
            *(("pair", requirement, scenario.shape) for requirement in scenario.requirements),
        ],
    )
