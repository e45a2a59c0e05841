"""Whether a rule reaches a flow. Only a known value can switch a rule off."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.packs.schema import Condition
from turnproof.models.scope import Flow


class Reach(NamedTuple):
    excluded_by: str | None = None  # the fields and values that put the rule out of scope
    unknown: tuple[str, ...] = ()  # the fields that could have, had they been known


def reach(applies: Sequence[Condition], flow: Flow) -> Reach:
    deciding: list[str] = []
    doubts: list[list[str]] = []
    for condition in applies or [{}]:
        unmet = [field for field, wanted in condition.items() if _rules_out(getattr(flow, field), wanted)]
        deciding += unmet
        if not unmet:
            doubts.append([field for field in condition if getattr(flow, field) is None])
    if not doubts:
        return Reach(", ".join(f"{field}: {_shown(getattr(flow, field))}" for field in dict.fromkeys(deciding)))
    return Reach(unknown=tuple(dict.fromkeys(field for fields in doubts for field in fields)) if all(doubts) else ())


def _rules_out(value: object, wanted: Sequence[bool | str]) -> bool:
    return value is not None and not any(one in wanted for one in (value if isinstance(value, list) else [value]))


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def described(applies: Sequence[Condition]) -> str:
    """The conditions in words, for a reader of the pack."""
    return "; or ".join(
        " and ".join(f"{field} is {' or '.join(map(_shown, values))}" for field, values in condition.items())
        for condition in applies
    )
