"""Ids that outlive a change of price, position or layout."""

from collections import Counter
from collections.abc import Callable, Sequence

from ingest.extract.frames import bare_heading
from ingest.extract.topics import without_values
from turnproof.language.words import content_words
from turnproof.models.base import digest, slug
from turnproof.models.requirements import Requirement


def _words(text: str) -> list[str]:
    return [word for word in content_words(without_values(text)) if not word.isdigit()]


def _name(requirement: Requirement, by_conditions: bool) -> str:
    subject = _words(requirement.subject)
    when = [
        w
        for w in _words(" ".join(requirement.conditions if by_conditions else ()))
        if w not in {*subject, "caller", "customer", "user", "says", "case"}
    ]
    parts = (requirement.kind, slug(" ".join(subject), 6) or digest(requirement.subject), slug(" ".join(when), 3))
    return "-".join(filter(None, parts))


def _wording(requirement: Requirement) -> str:
    # Initials alone, so that a corrected spelling changes nothing.
    return digest(*(word[0] for word in _words(requirement.text)), length=4)


_TIE_BREAKS: list[Callable[[Requirement], str]] = [
    _wording,
    lambda requirement: digest(*map(bare_heading, requirement.section[-1:]), length=4),
    lambda requirement: digest(requirement.source and requirement.source.document, length=4),
]


def identified(requirements: Sequence[Requirement], *, by_conditions: bool = True) -> list[Requirement]:
    """Namesakes are told apart by wording, then section, then document; by order only if values alone differ."""
    names = [_name(requirement, by_conditions) for requirement in requirements]
    for tie_break in _TIE_BREAKS:
        counts = Counter(names)
        marks = [tie_break(r) if counts[name] > 1 else "" for r, name in zip(requirements, names, strict=True)]
        variety = Counter(name for name, _ in set(zip(names, marks, strict=True)))
        names = [f"{name}-{mark}" if variety[name] > 1 else name for name, mark in zip(names, marks, strict=True)]
    seen: Counter[str] = Counter()
    found = []
    for requirement, name in zip(requirements, names, strict=True):
        seen[name] += 1
        found.append(requirement.model_copy(update={"id": name if seen[name] == 1 else f"{name}.{seen[name]}"}))
    return found
