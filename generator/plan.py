"""Chooses which scenarios to write. Every requirement is aimed at first; the rest of the count goes by risk."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from generator.situations import Situation
from turnproof.errors import TurnproofError
from turnproof.models.base import digest

FEWEST, MOST = 60, 300
_UNASKED_VARIANTS = 2  # more than this many of one situation is padding, unless a count asks for it
_MOST_VARIANTS = 8


class Slot(NamedTuple):
    situation: Situation
    variant: int

    @property
    def id(self) -> str:
        return f"{self.situation.id}-{self.variant + 1}"

    @property
    def aim(self) -> str:
        """The requirement that it is aimed at."""
        return self.situation.requirements[0]


def slots_of(situations: Iterable[Situation], count: int | None) -> list[Slot]:
    most = _MOST_VARIANTS if count else _UNASKED_VARIANTS
    return [Slot(s, variant) for s in situations for variant in range(min(most, s.variants or most))]


def plan(
    slots: Sequence[Slot],
    count: int | None,
    *,
    keep: Collection[str] = (),
    extras: Collection[str] = (),
    taken: int = 0,
    exactly: bool = True,
) -> list[Slot]:
    """`keep` are scenarios that exist already, and come first. `taken` more exist, and are not among the slots.

    `extras` are the requirements of packs that nobody asked for: they come after the documents' own, and never
    pad out documents that are too thin.
    """
    if exactly and count and count > len(slots) + taken:
        raise TurnproofError(
            f"These documents give {len({slot.situation.id for slot in slots})} distinct situations, enough for "
            f"{len(slots) + taken} scenarios but not for {count}. Lower --count, or add documents or a --pack."
        )

    def priority(slot: Slot) -> tuple[object, ...]:
        situation = slot.situation
        return slot.id not in keep, slot.variant, situation.spare, slot.aim in extras, -situation.risk, digest(slot.id)

    ranked = sorted(slots, key=priority)
    firsts = list({slot.aim: slot for slot in reversed(ranked)}.values())
    firsts.sort(key=lambda slot: (slot.id not in keep, slot.aim in extras, priority(slot)))
    thorough = {slot.id for slot in (*firsts, *(s for s in slots if not (s.variant or s.situation.spare)))}
    own = sum(slot.aim not in extras for slot in slots) + taken
    wanted = (count or min(MOST, max(FEWEST, len(thorough) + taken), max(2 * own, FEWEST // 5))) - taken
    new_rules = [slot for slot in firsts if taken and slot.id not in keep and slot.aim not in extras]
    chosen = {slot.id: slot for slot in new_rules}
    for slot in (*firsts, *ranked):
        stays = not count and slot.id in keep and len(chosen) < MOST
        if len(chosen) < wanted or stays or (taken and slot.id in keep):
            chosen.setdefault(slot.id, slot)
    return sorted(chosen.values(), key=lambda slot: slot.id)
