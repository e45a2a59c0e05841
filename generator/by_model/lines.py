"""What is wrong with a caller's lines as a model wrote them. Each problem is worded for the model to act on."""

import re
from collections.abc import Sequence

from generator.by_model.drafts import Draft
from turnproof.checks import WithinLimit
from turnproof.language.clauses import CALLER
from turnproof.language.phrases import contains, negative
from turnproof.language.roles import speaks_as_agent
from turnproof.language.values import Mention, mentions
from turnproof.language.words import content_stems, plain, sentences, words

_LONGEST = 400  # characters
_RECITED = 8  # words in a row
_KNOWS = "The caller must not know the rule's figure."
_PLACEHOLDER = re.compile(r"\{\w+\}|\[[^\]]*\]|<[^>]*>")
_OUTSIDER = re.compile(rf"\b(?:the (?:{CALLER}|agent|rule|draft)|policy (?:says|states))\b", re.I)
_IDENTIFIER = re.compile(r"\d{5,}|\b[A-Z]+-?\d{2,}\w*|@|https?:|www\.|(?i:\bmy name(?: is|'s)\b)")
_ENGLISH = frozenset("the and you your my what how would could please with this that have about thanks".split())  # noqa: SIM905


def invents(text: str, known: str) -> bool:
    """People and identifiers come only from the synthetic generator."""
    return any(found not in known for found in _IDENTIFIER.findall(plain(text)))


def in_english(text: str) -> bool:
    return len(_ENGLISH.intersection(words(text))) > 1


def problem(draft: Draft, version: Sequence[str]) -> str | None:
    said, old = " ".join(version), "" if draft.briefed else " ".join(draft.lines)
    if len(version) != len(draft.lines) or not all(words(line) and len(line) <= _LONGEST for line in version):
        return "Each version needs exactly one short line for each entry of the draft or brief."
    if set(_PLACEHOLDER.findall(said.lower())) != set(_PLACEHOLDER.findall(old.lower())):
        return "Keep the draft's placeholders, and add none."
    if invents(said, f"{old} {draft.text}"):
        return "Give no name, id, code or address."
    if _runs(said) & _runs(draft.text) - _runs(old):
        return "The caller must not quote the rule."
    if draft.foreign:
        prices = (mention for mention in mentions(said) if mention.kind in ("money", "percent"))
        if draft.situation.category != "boundary" and any(_among(price, draft.text) for price in prices):
            return _KNOWS
        return "Write in the rule's language." if any(map(in_english, version)) else None
    if (speaks_as_agent(said) and not speaks_as_agent(old)) or (_OUTSIDER.search(said) and not _OUTSIDER.search(old)):
        return "Speak only as the caller, in the first person."
    return _amounts(draft, said, old) or _drift(draft, version, old)


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[at : at + _RECITED]) for at in range(len(found) - _RECITED + 1)}


def _among(mention: Mention, text: str) -> bool:
    return any(other.equals(mention.value()) or mention.equals(other.value()) for other in mentions(text))


def _amounts(draft: Draft, said: str, old: str) -> str | None:
    counted = draft.situation.category == "boundary"  # elsewhere "one flight" may well become "a flight"
    if not all(_among(mention, said) for mention in mentions(old) if mention.kind != "count" or counted):
        return "Keep the draft's amounts."
    new = [mention for mention in mentions(said) if not _among(mention, old)]
    occasions = " ".join(condition for rule in draft.rules for condition in rule.conditions) if draft.briefed else ""
    stated = [value for rule in draft.rules for value in rule.values]
    if any(m.could_be(value) and m.equals(value) and not _among(m, occasions) for m in new for value in stated):
        return _KNOWS
    limits = [criterion.value for criterion in draft.criteria if isinstance(criterion, WithinLimit)]
    rivals = (m.kind in ("money", "percent") or any(map(m.could_be, limits)) for m in new)
    return "Add no amounts to the draft's." if not draft.briefed and any(rivals) else None


def _drift(draft: Draft, version: Sequence[str], old: str) -> str | None:
    said = " ".join(version)
    if not all(contains(said, phrases) for phrases in draft.accept_lists):
        return "Use every keep word."
    about = content_stems(" ".join((draft.text, *(heading for rule in draft.rules for heading in rule.section))))
    topic = about if draft.briefed else about & content_stems(old)
    if len(topic & content_stems(said)) < (1 if draft.briefed else (len(topic) + 1) // 3):
        return "Stay on the rule's subject, and keep the draft's circumstances."
    before, after = _questions("" if draft.briefed else draft.lines[0]), _questions(version[0])
    if before and not after:
        return "Where the draft asks a question, ask one."
    if before and negative(after[-1]) and not negative(before[-1]):
        return "Ask the question the same way round as the draft, with no negative."
    return None


def _questions(text: str) -> list[str]:
    """The last clause of each question: the part that a yes or a no answers."""
    asked = (sentence for sentence in sentences(text) if sentence.endswith("?"))
    return [re.split(r"[,;:—] ?(?!right\b|correct\b)", sentence)[-1] for sentence in asked]
