"""The combinations of identifiers that single a person out. A name alone is not one of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ingest.provenance.dates import BIRTH, dates
from ingest.provenance.fields import Entry, kinds
from ingest.provenance.findings import Line
from ingest.provenance.identifiers import EMAIL, PHONE, digits
from ingest.provenance.turns import Turn
from turnproof.language.words import FUNCTION_WORDS, plain

_NUMBER = re.compile(r"(?<![\w$.,])[A-Za-z]{0,4}-?\d(?:[ -]?\d){4,18}(?!\w|[.,]\d)")
_CAPITALISED = re.compile(r"\b[A-ZÀ-Þ][^\W\d]+(?:(?:,? |-|\. )[A-ZÀ-Þ][^\W\d]*)+")
_LONG_AGO = "2005"  # an earlier date beside a name is taken for a birth date without being called one
_NEARBY_LINES = 4
_UNIQUE_DIGITS = 9  # a shorter number could be anyone's, and counts only beside a name
_MOST = 12  # names, or identifiers, paired up in one place


class Person(NamedTuple):
    certain: set[str]
    unless_common: set[str]  # a number that many records share is the company's
    name_words: set[str]


def registered(entry: Entry, turns: Sequence[Turn], staff: set[str]) -> Person:
    names, births, own = [], [], []  # type: tuple[list[str], list[str], list[str]]
    for field in entry.fields:
        found = set(kinds(field))
        if found & {"name", "title"}:
            names += _words(field.value)
        elif "birth date" in found:
            births += dates(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", field.value))
        elif found & {"phone", "party", "e-mail", "official number", "person id"}:
            own += _numbers(field.value)
    names = list(dict.fromkeys(names))[:_MOST]
    full_names = {" ".join(sorted(pair)) for pair in combinations(names, 2)}
    person = Person(_paired(full_names, births + own), set(filter(_is_unique, own)), set(names))
    for before, turn in pairwise([Turn("", ""), *turns]):
        if not re.search(r"\d\d|@", turn.text):
            continue
        asked = BIRTH.search(f"{before.text} {turn.text}")
        born = [date for date in dates(turn.text) if asked or date < _LONG_AGO]
        numbers = [] if turn.speaker in staff else _numbers(turn.text)
        if born or numbers:
            spoken = _names(turn.text)
            person.certain.update(_paired(full_names | spoken, born))
            person.unless_common.update(_paired(full_names | spoken, numbers))
            person.name_words.update(" ".join(spoken).split())
            if turn.speaker:
                person.unless_common.update(filter(_is_unique, numbers))
    return person


def mentioned(lines: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """Every combination that a text offers, with the line that holds its number or date."""
    for index, line in enumerate(lines):
        if not re.search(r"\d\d|@", line.text):
            continue
        numbers = _numbers(line.text)
        if identifiers := [*numbers, *dates(line.text)]:
            nearby = lines[max(0, index - _NEARBY_LINES) : index + _NEARBY_LINES + 1]
            names = {name for other in nearby for name in _names(other.text.replace(" | ", " "))}
            keys = {f"{name}|{value}" for name in sorted(names)[:200] for value in identifiers[:200]}
            yield from ((key, line) for key in sorted(keys.union(filter(_is_unique, numbers))))


def _paired(names: Iterable[str], identifiers: list[str]) -> set[str]:
    return {f"{name}|{identifier}" for name in sorted(names)[: _MOST * 6] for identifier in identifiers[:_MOST]}


def _words(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d_]{2,}", plain(name).lower()) if word not in FUNCTION_WORDS]


def _names(text: str) -> set[str]:
    """Two capitalised words side by side or around a middle name, in either order."""
    runs = [_words(run) for run in _CAPITALISED.findall(text)]
    return {" ".join(sorted(pair)) for run in runs for pair in (*pairwise(run), *zip(run, run[2:], strict=False))}


def _numbers(text: str) -> list[str]:
    numbers = [digits(number)[-10:] for number in PHONE.findall(text)]
    rest = re.sub(r"\b\d{4}-\d\d-\d\d|\b\d\d-\d\d-\d{4}", " ", PHONE.sub(" ", text))
    numbers += [digits(number) for number in _NUMBER.findall(rest)]
    return [number for number in numbers if len(set(number)) > 2 and number not in "01234567890"] + [
        address.lower() for address in (EMAIL.findall(text) if "@" in text else ())
    ]


def _is_unique(identifier: str) -> bool:
    return "@" in identifier or len(identifier) >= _UNIQUE_DIGITS
