"""How policies and agents refer to the identifiers in a customer's record."""

import calendar
import re
from collections.abc import Mapping
from functools import lru_cache

from turnproof.language.words import plain
from turnproof.models.scope import Identifier

_LAST_FOUR = r"(?:(?:last|final|which) (?:four|4)|(?:four|4) digits|digits)"
_NAMES: dict[Identifier, str] = {
    "name": r"(?<!pharmacy )(?<!company )(?<!my )(?<!user )\bnames?\b"
    r"(?! (?:the|of (?:the|your) (?!account|patient|cust)))"
    r"|\bsurname\b|who (?:am i|do i have|is calling|'s calling)",
    "dob": r"date of birth|birth ?da(?:te|y)|\bdob\b|\bborn\b",
    "zip": r"\bzip\b|post(?:al)? ?code",
    "phone": r"(?:phone|mobile|cell|callback|contact) number|number (?:on file|to reach)|best number",
    "email": r"e-?mail address|(?:your|the|their|an?) e-?mail\b(?! (?:is|will|conf))|e-?mail on",
    "account_number": r"\b(?:account|member(?:ship)?|customer|policy|subscriber|user|client|loyalty|reference|file) "
    r"(?:number|id\b|no\.)",
    "card_last4": rf"{_LAST_FOUR}[^.?;]{{0,12}}(?:\b(?!social|ssn|account|number)\w+ ){{0,4}}card|"
    rf"card\b[^.?;]{{0,25}}(?:{_LAST_FOUR}(?! (?:digits )?of)|end(?:s|ing)? (?:in|with))",
    "ssn_last4": r"social security|\bssn\b|your social\b|\bsocial\b(?=[,.?])",
}
_PATTERNS = {identifier: re.compile(pattern, re.I) for identifier, pattern in _NAMES.items()}


def named_identifiers(text: str) -> list[Identifier]:
    """The identifiers that the text names, in the order that it names them."""
    return list(_named(text))


@lru_cache(maxsize=20_000)
def _named(text: str) -> tuple[Identifier, ...]:
    text = plain(text)
    found = {identifier: match.start() for identifier, p in _PATTERNS.items() if (match := p.search(text))}
    return tuple(sorted(found, key=found.__getitem__))


ASKED_AS: dict[Identifier, str] = {
    "name": "full name",
    "dob": "date of birth",
    "zip": "ZIP code",
    "phone": "phone number",
    "email": "email address",
    "account_number": "account number",
    "card_last4": "card's last four digits",
    "ssn_last4": "Social Security number's last four digits",
}
_SAID_AS = {
    "name": "my name is {}",
    "dob": "my date of birth is {}",
    "zip": "my ZIP code is {}",
    "phone": "my phone number is {}",
    "email": "my email is {}",
    "account_number": "my account number is {}",
    "card_last4": "my card ends in {}",
    "ssn_last4": "my Social ends in {}",
}


def spoken_identifiers(given: Mapping[Identifier, str]) -> str:
    """A caller's answer to a request for these identifiers."""
    *most, last = [_SAID_AS[identifier].format(as_spoken(identifier, value)) for identifier, value in given.items()]
    answer = f"{', '.join(most)}, and {last}" if most else last
    return f"M{answer[1:]}."


def as_spoken(identifier: Identifier, value: str) -> str:
    if identifier == "dob" and (iso := re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", value)):
        return f"{calendar.month_name[int(iso[2])]} {int(iso[3])}, {iso[1]}"
    return re.sub(r"^\+1(\d{3})(\d{3})(\d{4})$", r"\1-\2-\3", value)
