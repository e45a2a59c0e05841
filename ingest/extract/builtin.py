"""The extractor that needs no model. It reads English grammar."""

import re
from collections.abc import Sequence

from ingest.extract.kinds import kind_of
from ingest.extract.model import Reading, Unit
from ingest.extract.rules import rules_among
from ingest.extract.subjects import subject_of
from ingest.extract.topics import AGENT
from ingest.extract.units import is_spoken
from turnproof.errors import TurnproofError
from turnproof.language.clauses import CALLER, masked
from turnproof.language.words import FUNCTION_WORDS, words
from turnproof.models.documents import Document

# The commonest words of other languages in the Latin alphabet that are not also English words.
_FOREIGN_WORDS = """de la el los las que en y por para con del una su se es al le les des et du un une est vous pour
dans sur au der und das sie nicht mit für von zu den ist ein eine oder wir il di che sono della o os da em um uma
não het een van niet voor och att det är på w z na nie się jest ve bir için dan yang untuk và của"""
_FOREIGN = frozenset(_FOREIGN_WORDS.split())


def is_english(document: Document) -> bool:
    """A price list has few English function words, so only evidence of another language counts against it."""
    found = [word for block in document.blocks[:300] for word in words(block.text) if word.isalpha()]
    foreign = sum(len(word) if max(word) > "\u024f" else word in _FOREIGN for word in found)
    return foreign <= max(2, len(found) // 20, sum(word in FUNCTION_WORDS for word in found))


def _addresses_customers(document: Document) -> bool:
    """Terms of service say "your account" where instructions to an agent say "the customer's account"."""
    text = " ".join(masked(block.text) for block in document.blocks if block.kind != "script_line").lower()
    about = re.findall(rf"\b(?:the|a) (?:{CALLER})\b|\b(?:agents?|assistant|callers?)\b", text)
    if re.search(rf"\byou(?: are|'re)\b[^.]{{0,60}}\b(?:{AGENT})\b", text[:600]):
        return False
    return len(re.findall(r"\byour\b", text)) > 2 * len(about) and not is_spoken(document.blocks)


def built_in(document: Document, units: Sequence[Unit]) -> list[Reading]:
    if not is_english(document):
        raise TurnproofError(
            f"{document.name} is not in English, and without a model only English can be read. "
            "Name a model with --model, or leave the file out."
        )
    to_customers = _addresses_customers(document)
    binding = rules_among(units, to_customers=to_customers)
    rules = ((unit, kind_of(unit, to_customers=to_customers)) for unit in binding)
    return [Reading(unit.number, kind, subject_of(unit, kind)) for unit, kind in rules]
