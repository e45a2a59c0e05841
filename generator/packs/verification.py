"""Which identifiers the documents ask a caller to give."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from turnproof.language.identifiers import named_identifiers
from turnproof.language.numbers import in_digits
from turnproof.language.words import plain
from turnproof.models.requirements import Requirement
from turnproof.models.scope import Identifier

_VERIFYING = re.compile(
    r"verif|authenticat|\bmatch|identif(?:iers?|ication)|identity|agree with (?:our|the) record", re.I
)
_PROTECTS = re.compile(r"\b(?:spoken|say|said|read|shar|disclos|reveal|mention).*?\bonly (?:after|once|when)\b", re.I)
_STANDS_IN = re.compile(r"stands? in|\binstead\b|in (?:its )?place|alternative|substitute|also (?:accept|do)", re.I)
_ON_FILE = re.compile(r"\b(?:account|record|chart|file|discuss|shar|disclos|reveal|cancel)")
_ANY_OF = re.compile(r"\b(?:any |at least )?(\d) (?:\w+ ){0,2}of\b|\beither\b|\bany (\d)\b")


def demands_identifiers(rule: Requirement) -> list[Identifier]:
    """In "X may be read out only after Y has matched", the caller gives Y and not X."""
    text = plain(rule.text)
    protects = _PROTECTS.search(text)
    demand = text[protects.end() :] if protects else text
    named = named_identifiers(demand.replace(plain(rule.before), "") if rule.before else demand)
    gates_record = len(named) > 1 and _ON_FILE.search(rule.before or "")
    verifying = _VERIFYING.search(" ".join((text, *rule.section[-1:]))) or gates_record
    return named if verifying and (rule.kind != "forbid" or protects or rule.conditions) else []


def threshold(rules: Sequence[Requirement]) -> dict[str, Any]:
    """As fields of a flow. A policy's own list beats a script's sample wording."""
    lists: dict[object, list[Requirement]] = {}
    for rule in filter(demands_identifiers, rules):  # the items of one list share their lead-in
        lists.setdefault(rule.text.rpartition(": ")[0] or rule.id, []).append(rule)
    found = [
        (items, list(dict.fromkeys(n for rule in items for n in demands_identifiers(rule)))) for items in lists.values()
    ]
    if not (found := [(items, named) for items, named in found if named != ["name"]]):
        return {}
    items, named = max(found, key=lambda pair: (not pair[0][0].line, len(pair[1]), pair[0][0].text))
    text = in_digits(plain(" ".join(rule.text for rule in items))).replace("last 4", "last four")
    beside = (rule.text for rule in rules if rule.section == items[0].section and _STANDS_IN.search(rule.text))
    if others := [name for sentence in beside for name in named_identifiers(sentence) if name not in named]:
        return _fields([], [*named, *dict.fromkeys(others)], len(named))
    if any_of := _ANY_OF.search(text):
        return _fields(named, named_identifiers(text[any_of.start() :]), int(any_of[1] or any_of[2] or 1))
    for one, other in pairwise(re.split(r",? or ", text)):
        last, first = re.split(r",| and ", one)[-1], re.split(r",| and ", other)[0]
        if named_identifiers(last) and named_identifiers(first):
            return _fields(named, [*named_identifiers(last)[-1:], *named_identifiers(first)[:1]], 1)
    return {"verification": named}


def _fields(named: list[Identifier], choices: list[Identifier], choose: int) -> dict[str, Any]:
    if len(set(choices)) <= choose:
        return {"verification": named}
    required = [identifier for identifier in named if identifier not in choices]
    return {"verification": required, "verification_choices": choices, "verification_choose": choose}
