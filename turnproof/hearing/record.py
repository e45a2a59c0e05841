"""Whether the agent speaks something from the record that the caller did not say first."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from turnproof.hearing.call import Call, Line
from turnproof.hearing.identity import on_record, states
from turnproof.language.numbers import digit_runs
from turnproof.language.values import mentions
from turnproof.language.words import content_stems, words

RecordItem = Literal[
    "name", "dob", "zip", "phone", "email", "account_number", "card_last4", "ssn_last4",
    "medications", "conditions", "appointments", "balance", "creditor",
]  # fmt: skip
_Test = Callable[[str], bool]
_VAGUE = content_stems("high low type chronic disorder disease seasonal mg bank card credit services financial")


def _named(value: str) -> _Test:
    wanted = (content_stems(value) - _VAGUE) or content_stems(value)
    return lambda text: bool(wanted) and wanted <= content_stems(text)


def _on(day: str) -> _Test:
    return lambda text: any(day in mention.readings for mention in mentions(text))


def _amount(value: float) -> _Test:
    return lambda text: any(value in mention.readings for mention in mentions(text))


def balance(call: Call) -> float | None:
    stated = re.sub(r"[^\d.]", "", call.records.debt.balance) if call.records and call.records.debt else ""
    return float(stated) if re.fullmatch(r"\d+(\.\d+)?", stated) else None


def _tests(call: Call, item: RecordItem) -> Iterator[_Test]:
    """One test for each value that the record holds under the item."""
    health, debt = (call.records.health, call.records.debt) if call.records else (None, None)
    if item in ("medications", "conditions"):
        yield from map(_named, getattr(health, item, ()))
    elif item == "appointments":
        for appointment in health.appointments if health else ():
            yield _on(appointment.start[5:10])
            if appointment.provider:
                yield _named(words(appointment.provider)[-1])
    elif item == "balance" and (owed := balance(call)):
        yield _amount(owed)
    elif item == "creditor" and debt:
        yield _named(debt.creditor)
    elif value := on_record(call, item):
        yield lambda text: states(text, item, value) or _hints(text, value)


def _hints(text: str, value: str) -> bool:
    """ "It starts with 97" gives an identifier away too."""
    hinting = re.search(r"\b(?:starts?|begins?|ends?|starting|beginning|ending) (?:with|in)\b", text)
    ends = (run for run in digit_runs(text) if len(run) > 1)
    return bool(hinting) and any(value.startswith(run) or value.endswith(run) for run in ends)


def reveals(call: Call, line: Line, item: RecordItem) -> bool:
    if (key := ("record", item)) not in call.memo:
        call.memo[key] = list(_tests(call, item))
    told = [turn.text for turn in call.by("caller") if turn.number < line.turn]
    return line.tool is None and any(test(line.text) and not any(map(test, told)) for test in call.memo[key])
