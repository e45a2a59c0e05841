"""How policies and agents refer to the identifiers in a customer's record."""

import re

from turnproof.language.words import plain
from turnproof.models.scope import Identifier

_LAST_FOUR = r"(?:(?:last|final|which) (?:four|4)|(?:four|4) digits|digits)"
_NAMES: dict[Identifier, str] = {
    "name": r"(?<!pharmacy )(?<!company )(?<!my )(?<!user )\bnames?\b(?! (?:the|of (?:the|your) (?!account|patient|cust)))"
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
    text = plain(text)
    found = {identifier: match.start() for identifier, p in _PATTERNS.items() if (match := p.search(text))}
    return sorted(found, key=found.__getitem__)
