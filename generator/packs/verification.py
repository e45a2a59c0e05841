"""Which identifiers the documents ask a caller to give."""

import re
from collections.abc import Sequence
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
_ANY_OF = re.compile(r"\b(?:any |at least )?(\d) (?:\w+ ){0,2}of\b|\beither\b|\bany (\d)\b")


def demands_identifiers(rule: Requirement) -> list[Identifier]:
    """In "X may be read out only after Y has matched", the caller gives Y and not X."""
    text = plain(rule.text)
    protects = _PROTECTS.search(text)
    named = named_identifiers(text[protects.end() :] if protects else text)
    gates_record = len(named) > 1 and re.search(r"\b(?:account|record|chart|discuss|shar|disclos)", rule.before or "")
    verifying = _VERIFYING.search(" ".join((text, *rule.section[-1:]))) or gates_record
    return named if verifying and (rule.kind != "forbid" or protects or rule.conditions) else []


def threshold(rules: Sequence[Requirement]) -> dict[str, Any]:
    """As fields of a flow. A policy's own list beats a script's sample wording."""
    candidates = [
        (not rule.line, len(named), plain(rule.text), named)
        for rule in rules
        if (named := demands_identifiers(rule)) not in ([], ["name"])
    ]
    if not candidates:
        return {}
    *_, text, named = max(candidates)
    text = in_digits(text).replace("last 4", "last four")
    start, choose = None, 1
    if any_of := _ANY_OF.search(text):
        start, choose = any_of.start(), int(any_of[1] or any_of[2] or 1)
    else:  # "the phone number or the account number"
        joints = (joint for joint in re.finditer(r"(?:^|,| and | with | by )[^,]{3,45}? or ", text))
        start = next((joint.start() for joint in joints if len(named_identifiers(text[joint.start() :])) > 1), None)
    choices = [] if start is None else named_identifiers(text[start:])
    if len(choices) <= choose:
        return {"verification": named}
    required = [identifier for identifier in named if identifier not in choices]
    return {"verification": required, "verification_choices": choices, "verification_choose": choose}
