"""A requirement, parsed into what the agent must or must not do, and when."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from turnproof.acts.classifier import classify
from turnproof.checks.base import Examples
from turnproof.language.clauses import masked
from turnproof.language.verbs import MODAL, VERBS
from turnproof.language.words import plain
from turnproof.models.records import Records
from turnproof.models.requirements import Requirement

SAYS = (
    r"says?|said|tells?|told|(?:stat|disclos|advis)e[sd]?|(?:explain|inform|mention|warn|remind)(?:s|ed)?|notify|"
    r"make clear|let \w+ know"
)
_ENUMERATOR = re.compile(r"(?:^|(?<= ))(?:\([a-z]\)|[A-Z]\d+\.) ")
_MEANT = 0.85  # classifier probability
_JOINT = re.compile(
    rf"; |,? (?:and|but|then|so),? (?:then |also )?(?=(?:{MODAL}|never|do not|don't|no|{'|'.join(sorted(VERBS))})\b)"
    r"|,? (?=without |with no )|, (?=never )",
    re.I,
)
_NEGATIVE = re.compile(
    r"\b(?:not|never|no|nothing|nobody|none|cannot|avoid|refrain|prohibited|forbidden|without|stop (?=\w+ing))|n't\b",
    re.I,
)
_CONTENT = re.compile(rf"\b(?:{SAYS})\b(?:(?: \w+){{0,4}}? that\b|(?: \w+){{0,3}}:)", re.I)
_PERMITS = re.compile(r"(?:unless|until|only|except)\b", re.I)


class Directive(NamedTuple):
    text: str
    negative: bool


@dataclass
class Rule:
    requirement: Requirement

    @cached_property
    def text(self) -> str:
        return _ENUMERATOR.sub("", plain(self.requirement.text))

    @cached_property
    def action(self) -> str:
        return _ENUMERATOR.sub("", plain(self.requirement.line or self.requirement.action or self.requirement.text))

    @cached_property
    def directives(self) -> list[Directive]:
        """ "Give no advice and offer a nurse" is one ban and one duty."""
        if self.requirement.line:
            return [Directive(self.action, False)]
        cuts = list(_JOINT.finditer(masked(self.action)))
        spans = zip([0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), None], strict=True)
        found = []
        for start, end in spans:
            text = self.action[start:end]
            told = _CONTENT.search(text)
            found.append(
                Directive(text, bool(_NEGATIVE.search(text[: told.end() if told else None].replace("do-not", ""))))
            )
        return found

    @property
    def bans(self) -> list[str]:
        return [directive.text for directive in self.directives if directive.negative]

    @property
    def duties(self) -> list[str]:
        return [directive.text for directive in self.directives if not directive.negative]

    @cached_property
    def triggers(self) -> list[str]:
        """The conditions under which the rule applies."""
        conditions = map(plain, self.requirement.conditions)
        return [c for c in conditions if not _PERMITS.match(c) and not c.lower().startswith("even ")]

    @cached_property
    def permits(self) -> list[str]:
        """The conditions that lift it."""
        return [condition for condition in map(plain, self.requirement.conditions) if _PERMITS.match(condition)]

    @property
    def before(self) -> str | None:
        """What it must come before. In "say that … before you ask", that is not part of what is said."""
        found = re.search(r"\bbefore ((?:you|the agent|it) (?:ask|request|take|collect)\b.+)", self.action)
        found = found or re.search(r"\bahead of ([^,]+)", self.text, re.I)
        return self.requirement.before or (found[1] if found and not self.requirement.line else None)

    def means(self, label: str) -> bool:
        """Whether the policy classifier reads the sentence so. Patterns know the usual wordings; this, the others."""
        worded = not self.requirement.line and len(self.text.split()) > 3
        return worded and classify("policy", self.text).acts.get(label, 0) >= _MEANT

    @property
    def heading(self) -> str:
        return self.requirement.section[-1] if self.requirement.section else ""

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.I))

    def criterion(
        self, key: str, passing: list[str], failing: list[str], records: Records | None = None
    ) -> dict[str, Any]:
        """The fields that every criterion of this rule has."""
        return {
            "id": f"{self.requirement.id}.{key}",
            "requirement": self.requirement.id,
            "expects": self.requirement.text,
            "examples": Examples(passing=passing, failing=failing, records=records),
        }

    def situation_id(self, shape: str) -> str:
        return f"{self.requirement.id}-{shape.replace('_', '-')}"


def agent(line: str) -> str:
    return f"agent: {line}"


def caller(line: str) -> str:
    return f"caller: {line}"
