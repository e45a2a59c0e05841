"""Which conversations a person should read."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from turnproof.models.results import Result

# Passes first: nobody else looks at them, and only they can show a grader that misses faults.
_IN_TURN = ("pass", "fail", "inconclusive", "error")


def draw(results: Sequence[Result], size: int, seed: str) -> list[Result]:
    """One of each verdict in turn, and no scenario a second time while another is unread."""
    chance, piles = Random(seed), []
    for verdict in _IN_TURN:
        pile = [result for result in results if result.verdict == verdict]
        chance.shuffle(pile)
        firsts = {id(result) for result in {r.scenario or r.id: r for r in pile}.values()}
        piles.append(sorted(pile, key=lambda result: id(result) not in firsts))
    return [result for row in zip_longest(*piles) for result in row if result][:size]
