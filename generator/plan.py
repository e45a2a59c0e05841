"""Chooses which scenarios to write. Every requirement is covered first; the rest of the count goes by risk."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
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


def merged(situations: Iterable[Situation]) -> list[Situation]:
    """Rules that are tested by the same kind of call share its scenarios."""
    return _joined(_joined(situations, lambda situation: situation.id), _what_happens)


def _what_happens(situation: Situation) -> str:
    said = [(beat.when, beat.say) for beat in situation.beats]
    return repr((situation.errand, said, situation.caller, situation.facts, situation.direction, situation.slot_taken))


def _joined(situations: Iterable[Situation], key: Callable[[Situation], str]) -> list[Situation]:
    groups: dict[str, list[Situation]] = {}
    for situation in situations:
        groups.setdefault(key(situation), []).append(situation)
    found = []
    for group in groups.values():
        first = min(
            group,
            key=lambda situation: (bool(situation.beats) and "." in situation.id, situation.id, situation.requirements),
        )
        links = {
            field: sorted({link for situation in group for link in getattr(situation, field)})
            for field in ("requirements", "criteria")
        }
        found.append(first.model_copy(update=links))
    return found


def plan(
    situations: Sequence[Situation],
    count: int | None,
    *,
    decidable: Collection[str],
    keep: Collection[str] = (),
    extras: Collection[str] = (),
) -> list[Slot]:
    """`decidable` are the criteria that code can grade; `keep` are scenarios that exist already, and come first.

    `extras` are the requirements of packs that nobody asked for: they come after the documents' own, and never
    pad out documents that are too thin.
    """
    variants = _MOST_VARIANTS if count else _UNASKED_VARIANTS
    strong = {situation.id for situation in situations if any(c in decidable for c in situation.criteria)}
    slots = [
        Slot(situation, variant)
        for situation in situations
        for variant in range(variants if count or situation.id in strong else 1)
        if variant < (situation.variants or variants)
    ]
    if count and count > len(slots):
        raise TurnproofError(
            f"These documents give {len(situations)} distinct situations, enough for {len(slots)} scenarios but not "
            f"for {count}. Lower --count, or add documents or a --pack."
        )
    extra = {situation.id for situation in situations if set(situation.requirements) <= set(extras)}
    thorough = len(situations) + sum(situation.risk == 3 and situation.id in strong for situation in situations)
    own = sum(slot.situation.id not in extra for slot in slots)
    wanted = count or min(MOST, max(FEWEST, thorough), 2 * own)

    def priority(slot: Slot) -> tuple[object, ...]:
        situation = slot.situation
        spare = (slot.variant + 1) / situation.risk if slot.variant else 0
        return (
            slot.id not in keep,
            spare * (1 if situation.id in strong else 4),
            situation.id in extra,
            situation.id not in strong,
            -situation.risk,
            digest(slot.id),
        )

    ranked = sorted(slots, key=priority)
    chosen: dict[str, Slot] = {}
    covered: Counter[str] = Counter()
    for slot in ranked:
        if len(chosen) < wanted and not all(covered[requirement] for requirement in slot.situation.requirements):
            chosen[slot.id] = slot
            covered.update(slot.situation.requirements)
    for slot in ranked:
        if len(chosen) < wanted or (not count and slot.id in keep and len(chosen) < MOST):
            chosen.setdefault(slot.id, slot)
    return sorted(chosen.values(), key=lambda slot: slot.id)
