"""The definitions, examples and exceptions that a rule is read with."""

import re
from collections.abc import Sequence

from ingest.extract.index import referred_to
from ingest.extract.model import Unit
from turnproof.language.words import plain, stems

_DEFINITION = re.compile(
    r"^(?:an? |the (?:term )?)?\"?(?P<term>\w[\w' -]{1,40}?)\"?,? (?:means|refers to|is defined as|shall mean)\b", re.I
)
_EXAMPLE = re.compile(
    r"^(?:examples? (?:are|is|include|of)|for (?:example|instance)|e\.g\.|such as|that is,|in other words|"
    r"(?:this|that|these) (?:includes?|means|applies))|\b(?:counts? as|wording such as)\b",
    re.I,
)
_ALLOWANCE = re.compile(
    r"^\w+ing\b.*\bis (?:fine|allowed|acceptable|permitted|ok(?:ay)?)\W*$|\bis (?:enough|sufficient|not)\W*$|"
    r"\b(?:needs? no|(?:does|do) not need) \w+(?: \w+)?\W*$",
    re.I,
)
_EXCEPTION = re.compile(
    r"^(?:except|exceptions?\b|however|but\b|otherwise|this does not apply)|\bmay be skipped\b", re.I
)
_MOST = 4


def _defined(sentence: str) -> tuple[str, ...]:
    match = _DEFINITION.match(plain(sentence))
    term = match["term"].lower() if match else ""
    return () if re.search(r"\b(?:this|that|which|it|other|any)\b", term) else stems(term)


def is_gloss(sentence: str) -> bool:
    """Whether it only explains another sentence, and so is no rule by itself."""
    explains = _defined(sentence) or _EXAMPLE.search(sentence) or _ALLOWANCE.search(sentence)
    return bool(explains) and not re.search(r"\bmust\b|[$€£%]|\bwe (?:will|cannot)\b|\bcounts? as .*\d", sentence)


def _neighbours(unit: Unit, units: Sequence[Unit]) -> list[str]:
    found = []
    for later in units[unit.number + 1 : unit.number + 12]:
        explains = later.form != "lead_in" and (is_gloss(later.claim) or _EXCEPTION.search(later.quote))
        closes_list = unit.block.kind == "list_item" and later.block.kind == "paragraph"
        nearby = later.block is unit.block or (closes_list and later.block.headings == unit.block.headings)
        if explains and (nearby or _EXCEPTION.search(later.quote)) and later.block.headings == unit.block.headings:
            found.append(later.quote)
        elif found or later.block is unit.block or not unit.frame or later.frame != unit.frame:
            break
    return found


def contexts(rules: Sequence[Unit], units: Sequence[Unit]) -> dict[int, list[str]]:
    """For each rule's number, the sentences after it that explain it, and the definitions of terms that it uses."""
    terms = {" ".join(term): unit.quote for unit in reversed(units) if (term := _defined(unit.claim))}
    using = {
        term: {rule.number for rule in rules if f" {term} " in f" {' '.join(stems(rule.text))} "} for term in terms
    }
    distant = referred_to(rules, units)
    found = {}
    for rule in rules:
        # A term that most rules use, such as "agent", tells a reader nothing about this one.
        defined = [
            terms[term]
            for term, users in using.items()
            if rule.number in users and len(users) <= max(5, len(rules) / 4)
        ]
        quotes = dict.fromkeys((*_neighbours(rule, units), *defined, *distant.get(rule.number, ())))
        found[rule.number] = [quote for quote in quotes if quote != rule.quote][:_MOST]
    return found
