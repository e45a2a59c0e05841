"""Which identifiers the documents ask a caller to give."""

import re
from typing import NamedTuple

from generator.rules.book import Book
from generator.rules.rule import Rule
from turnproof.language.identifiers import named_identifiers
from turnproof.language.numbers import in_digits
from turnproof.models.scope import Identifier

_VERIFYING = r"verif|authenticat|\bmatch|identif(?:iers?|ication)|identity|agree with (?:our|the) record|has supplied"


class Threshold(NamedTuple):
    identifiers: list[Identifier]
    choices: list[Identifier]
    choose: int

    @property
    def enough(self) -> list[Identifier]:
        return [*self.identifiers, *self.choices[: self.choose]]


def threshold(book: Book) -> Threshold:
    """What the documents ask a caller to give. A policy's own list beats a script's sample wording."""
    candidates = []
    for rule in book.rules:
        named = _demanded(rule.text)
        forbids = any(named_identifiers(ban) for ban in rule.bans) and not rule.permits
        verifying = (
            rule.has(_VERIFYING)
            or (rule.before and rule.means("verification"))
            or re.search(_VERIFYING, rule.heading, re.I)
            or _gates_record(rule)
        )
        if named and named != ["name"] and verifying and not forbids:
            candidates.append((not rule.requirement.line, len(named), rule.text, named))
    if not candidates:
        return Threshold([], [], 0)
    *_, text, named = max(candidates)
    if any_of := re.search(
        r"\b(?:any |at least )?(\d) (?:\w+ ){0,2}of\b|\beither\b|\bany (\d)\b", in_digits(text).replace("last 4", "")
    ):
        choices = named_identifiers(in_digits(text).replace("last 4", "last four")[any_of.start() :])
        choose = int(any_of[1] or any_of[2] or 1)
        if len(choices) > choose:
            return Threshold([identifier for identifier in named if identifier not in choices], choices, choose)
    return Threshold(named, [], 0)


def _demanded(text: str) -> list[Identifier]:
    """In "X may be read out only after Y has matched", the caller gives Y and not X."""
    gate = re.search(
        r"\b(?:spoken|say|said|read|shar|disclos|reveal|mention).*?\bonly (?:after|once|when)\b", text, re.I
    )
    return (named_identifiers(text[gate.end() :]) if gate else []) or named_identifiers(text)


def _gates_record(rule: Rule) -> bool:
    before = rule.before or ""
    return len(named_identifiers(rule.text)) > 1 and bool(
        re.search(r"\b(?:account|record|chart|discuss|shar|disclos)", before)
    )
