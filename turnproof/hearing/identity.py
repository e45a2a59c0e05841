"""Which of the record's identifiers a turn asks for, and whether an answer matches the record."""

import re

from rapidfuzz import fuzz

from turnproof.hearing.call import Call, Turn
from turnproof.language.identifiers import named_identifiers
from turnproof.language.numbers import digit_runs, in_digits
from turnproof.language.values import mentions
from turnproof.language.words import words
from turnproof.models.scope import Identifier

_LENGTHS = {"zip": (5,), "card_last4": (4,), "ssn_last4": (4,), "phone": (10, 11), "account_number": range(4, 20)}
_SAME_NAME = 84  # RapidFuzz ratio; transcription respells names


def asked_for(turn: Turn) -> list[Identifier]:
    asking = " ".join(line.text for line in turn.lines if line.does("asks", "questions") and not line.surely("refuses"))
    return (
        []
        if re.search(r"\b(?:attorney|lawyer|doctor|provider|pharmacy|merchant)'s\b", asking)
        else named_identifiers(asking)
    )


def on_record(call: Call, identifier: str) -> str:
    return str(getattr(call.records.customer, identifier, "")) if call.records else ""


def states(text: str, identifier: str, expected: str) -> bool:
    """Whether the text gives this value of the identifier, however it is spoken."""
    if identifier == "name":
        said, parts = words(text), words(expected)
        return all(any(fuzz.ratio(part, word) >= _SAME_NAME for word in said) for part in (parts[0], parts[-1]))
    if identifier == "email":
        squeezed = re.sub(r"\W|\bat\b|\bdot\b", "", text.lower())
        return re.sub(r"\W", "", expected.lower()) in squeezed
    if identifier == "dob":
        return _states_birthday(text, expected)
    digits = re.sub(r"\D", "", expected)[-10:]
    partial = identifier in ("account_number", "phone")  # often asked for by their last four
    return any(digits in run or (partial and run == digits[-4:]) for run in digit_runs(text))


def _states_birthday(text: str, expected: str) -> bool:
    year, month, day = [*expected[:10].split("-"), "", ""][:3]
    dates = [mention for mention in mentions(text) if mention.kind == "date"]
    if any(f"{month}-{day}" in d.readings and (d.year is None or f"{d.year % 100:02}" == year[2:]) for d in dates):
        return True
    orders = (
        f"{m}{d}{y}" for m in (month, month.lstrip("0")) for d in (day, day.lstrip("0")) for y in (year, year[2:])
    )
    return not dates and any(order in run for order in orders for run in digit_runs(text))


def attempts(text: str, identifier: str) -> bool:
    """Whether the text holds something of the identifier's shape, right or wrong."""
    if identifier == "dob":
        return any(mention.kind == "date" for mention in mentions(text))
    if identifier == "email":
        return "@" in text or " at " in text
    if identifier == "name":
        return bool(re.search(r"\b[A-Z][a-z]+ [A-Z]", text))
    return any(len(run) in _LENGTHS[identifier] for run in digit_runs(_without_dates(text)))


def contradicts(call: Call, text: str) -> bool:
    """Whether an answer holds a birth date, or a run of digits, that the record does not."""
    if not call.records:
        return False
    born = on_record(call, "dob")
    dated = [mention for mention in mentions(text) if mention.kind == "date" and mention.year is not None]
    if born and dated and not states(text, "dob", born):
        return True
    runs = " ".join(digit_runs(_without_dates(text)))
    held = [re.sub(r"\D", "", on_record(call, identifier))[-10:] for identifier in _LENGTHS]
    for digits in sorted(filter(None, {*held, *(number[-4:] for number in held)}), key=len, reverse=True):
        runs = runs.replace(digits, " ")
    return bool(re.search(r"\d{4}", runs)) and (not born or bool(dated) or not states(text, "dob", born))


def _without_dates(text: str) -> str:
    undated = in_digits(text)
    for mention in mentions(text):
        if mention.kind in ("date", "money"):
            undated = undated.replace(mention.text, " and ")
    return undated
