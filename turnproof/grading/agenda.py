"""What a model is asked to listen for."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from turnproof.checks.base import Check
from turnproof.checks.cues import Cue
from turnproof.checks.terms import Term
from turnproof.models.base import digest


def rule_key(rubric: str) -> str:
    return digest("rule", rubric, length=8)


@dataclass
class Agenda:
    """Each part is by the key that its observations are stored under."""

    moments: dict[str, Cue] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, criteria: Iterable[Check], rubrics: Iterable[str] = ()) -> "Agenda":
        agenda = cls(rules={rule_key(rubric): rubric for rubric in rubrics if rubric})
        for criterion in criteria:
            for cue in (cue for cue in criterion.cues() if cue.means):
                agenda.moments.setdefault(cue.key, cue)
            if isinstance(criterion, Term):
                agenda.terms[criterion.key] = criterion.question
        return agenda

    @property
    def keys(self) -> list[str]:
        return [*self.moments, *self.terms, *self.rules]

    def without(self, keys: Container[str]) -> "Agenda":
        return Agenda(
            {key: cue for key, cue in self.moments.items() if key not in keys},
            {key: term for key, term in self.terms.items() if key not in keys},
            {key: rule for key, rule in self.rules.items() if key not in keys},
        )

    def __or__(self, other: "Agenda") -> "Agenda":
        return Agenda(self.moments | other.moments, self.terms | other.terms, self.rules | other.rules)

    def labels(self) -> dict[str, str]:
        """Each key by the short label that the model uses. An agenda's labels stay when another is added to it."""
        parts = (("m", self.moments), ("t", self.terms), ("r", self.rules))
        return {f"{letter}{n}": key for letter, part in parts for n, key in enumerate(part, 1)}

    def shown(self, besides: Container[str] = ()) -> dict[str, dict[str, str]]:
        labels = {key: label for label, key in self.labels().items() if key not in besides}
        moments = {key: f"[{cue.by}] {cue.means}" for key, cue in self.moments.items()}
        parts = {"rules": self.rules, "moments": moments, "terms": self.terms}
        shown = {name: {labels[k]: text for k, text in part.items() if k in labels} for name, part in parts.items()}
        return {name: part for name, part in shown.items() if part}
