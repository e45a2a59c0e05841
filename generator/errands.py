"""The everyday business that callers of this company come for, as far as its documents name it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator import vocabulary
from generator.vocabulary import Errand
from turnproof.models.requirements import Requirement
from turnproof.models.scope import Flow

__all__ = ["Errand", "Errands", "errands_in"]

_PLAN = re.compile(r"^([A-Z][\w+]+) (plan|tier|package|bundle|membership)\b")
_NOT_A_NAME = {"The", "Any", "Each", "Monthly", "Payment", "Regular", "This", "Your", "Their", "Annual", "Longest"}


class Errands(NamedTuple):
    every: dict[str, Errand]  # by name, since a pack may ask for any
    usual: list[Errand]  # those that the documents name; never empty


def errands_in(rules: Sequence[Requirement], flow: Flow) -> Errands:
    priced = (_PLAN.match(rule.subject) for rule in rules if rule.values)
    plans = sorted({found[0] for found in priced if found and found[1] not in _NOT_A_NAME})
    allowing = "\n".join(rule.text for rule in rules if rule.kind != "forbid")
    every, named = {}, []
    for name, entry in vocabulary.errands().items():
        found = list(entry.pattern.finditer(allowing)) if entry.policy else []
        things = Counter(match["thing"].lower() for match in found if match.groupdict().get("thing"))
        every[name] = _filled(entry, things.most_common(1)[0][0] if things else entry.thing, plans)
        named += [every[name]] * bool(found and (things or not entry.thing))
    if flow.direction == "outbound":
        named = [every["enrol"]] if flow.sales else [errand for errand in named if errand.charges]
    return Errands(every, named or [every["account"]])


def _filled(errand: Errand, thing: str, plans: Sequence[str]) -> Errand:
    def filled(text: str, plan: str = "") -> str:
        a_thing = f"{'an' if thing[:1] in 'aeiou' else 'a'} {thing}"
        return text.replace("{thing}", thing).replace("{a_thing}", a_thing).replace("{for_plan}", plan)

    choices = [f" for the {plan}" for plan in plans] or [""]
    update = {
        "requests": list(dict.fromkeys(filled(line, choice) for line in errand.requests for choice in choices)),
        "goal": filled(errand.goal),
        "example": filled(errand.example),
    }
    return errand.model_copy(update=update)
