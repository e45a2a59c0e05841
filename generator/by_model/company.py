"""What a model is told about the company whenever it writes for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from turnproof.language.words import content_stems
from turnproof.models.answers import Business
from turnproof.models.requirements import Requirement

_MOST_RULES = 120  # in one prompt; of more, those nearest to the ones in hand


@dataclass(frozen=True)
class Company:
    business: Business
    rules: Sequence[Requirement]  # the documents' own
    tools: dict[str, str]  # each with its arguments, by name

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {rule.id: number for number, rule in enumerate(self.rules, 1)}

    def shown_rules(self, in_hand: Collection[Requirement]) -> dict[int, str]:
        rules = list(self.rules)
        if len(rules) > _MOST_RULES:
            ids, sections = {rule.id for rule in in_hand}, [rule.section for rule in in_hand]
            topic = content_stems(" ".join(rule.text for rule in in_hand))

            def nearness(rule: Requirement) -> tuple[bool, float]:
                own = content_stems(rule.text)
                return rule.id in ids, (rule.section in sections) / 2 + len(own & topic) / max(len(own), 1)

            rules = sorted(rules, key=nearness, reverse=True)[: _MOST_RULES // 2]
        return dict(sorted((self.numbers[rule.id], rule.text) for rule in rules))
