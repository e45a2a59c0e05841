"""A regeneration in words: for a terminal, for a pull request, and for the suite's policy log."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import date

from turnproof.models.changes import Changes, Collision, PolicyChange

_LOG_HEAD = "# Policy log\n\n<!-- format_version: 1 -->\nVersion 1 is the suite as it was first generated.\n"
_VERSION = re.compile(r"^## Version (\d{1,9})\b", re.M)
_MARKUP = re.compile(r"([\\`*_\[\]<>|~&!#@])")
_SETTLED = {None: "Your version stands for now.", "mine": "Yours was kept.", "policy": "The policy's was taken."}
_HOW_TO_SETTLE = "To settle a collision, edit that field again, or regenerate with --prefer mine or --prefer policy."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def summary(changes: Changes) -> str:
    scenarios = changes.scenarios
    counts = {"added": scenarios.added, "removed": scenarios.removed}
    others = "".join(f"{len(ids):,} {how}, " for how, ids in counts.items() if ids)
    return f"{_counted(len(scenarios.changed), 'scenario')} updated, {others}{len(scenarios.kept):,} kept"


def _policy(change: PolicyChange) -> str:
    subject = change.subject[:1].upper() + change.subject[1:]
    said = f"{subject}: {change.old} → {change.new}"
    if change.how != "changed":
        said = f"{change.how.capitalize()}: {change.new or change.old}"
    return said + (f" ({_counted(len(change.scenarios), 'scenario')})" if change.scenarios else "")


def _collision(collision: Collision) -> tuple[str, str, str]:
    place = ", ".join(filter(None, (collision.part, collision.id, collision.field)))
    mine, policy = (json.dumps(value, ensure_ascii=False) for value in (collision.mine, collision.policy))
    policy = "no longer gives it" if collision.policy is None else policy
    return f"Collision in {place}. {_SETTLED[collision.settled]}", f"yours: {mine}", f"policy: {policy}"


def _lines(changes: Changes, item: Callable[[str, int], str]) -> list[str]:
    lines = [item(_policy(change), 0) for change in changes.policy]
    for collision in changes.collisions:
        lines += (item(line, min(depth, 1)) for depth, line in enumerate(_collision(collision)))
    notes = [*changes.notes, *[_HOW_TO_SETTLE] * bool(changes.open_collisions)]
    return [*lines, *(item(f"Note: {note}", 0) for note in notes)]


def _headline(changes: Changes) -> str:
    if not changes.reasons:
        return "The suite is up to date." if not changes.scenarios else "The suite was reworded."
    return f"Changed since the suite was written: {'; '.join(changes.reasons)}."


def _closing(changes: Changes) -> list[str]:
    """A check that could not preview the change has no scenarios to count."""
    calls = f"; {_counted(changes.model_calls, 'model call')}" if changes.model_calls else ""
    return [f"{summary(changes)}{calls}."] if changes.scenarios or changes.scenarios.kept else []


def text(changes: Changes) -> str:
    lines = _lines(changes, lambda line, depth: f"{'  ' * (depth + 1)}{line}")
    return "\n".join([_headline(changes), *lines, *_closing(changes)]) + "\n"


def _escaped(line: str) -> str:
    """A document's words stay words: no link, image, tag or mention comes out of them."""
    return _MARKUP.sub(r"\\\1", " ".join(line.split()))


def markdown(changes: Changes, title: str = "Policy changes") -> str:
    lines = _lines(changes, lambda line, depth: f"{'  ' * depth}- {_escaped(line)}")
    parts = [f"## {title}", _escaped(_headline(changes)), "\n".join(lines), *_closing(changes)]
    return "\n\n".join(filter(None, parts)) + "\n"


def as_json(changes: Changes) -> str:
    return changes.model_dump_json(indent=1) + "\n"


def worth_logging(changes: Changes, earlier: Sequence[Collision]) -> bool:
    """A corrected spelling is no new version of the policy, and neither is a collision that is found again."""
    return bool(changes.policy or changes.scenarios or changes.criteria) or any(
        c not in earlier for c in changes.collisions
    )


def logged(log: str, changes: Changes, on: date) -> str:
    version = max(map(int, _VERSION.findall(log)), default=1) + 1
    return f"{(log or _LOG_HEAD).rstrip()}\n\n{markdown(changes, f'Version {version}, {on.isoformat()}')}"
