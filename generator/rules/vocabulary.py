"""Loads packs/vocabulary/, which links the wording of policies to acts and to caller lines."""

import re
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import Field

from turnproof import yaml_files
from turnproof.checks import Cue
from turnproof.language.words import content_stems, stem
from turnproof.models.base import Model
from turnproof.models.scenarios import Category, Direction, Event

_ANY_RULE = content_stems(
    "call caller request say says ask asks tell agent give take right now need want please account pay"
)


class Entry(Model):
    name: str = ""
    policy: str = ""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.policy, re.I)

    def named_in(self, text: str) -> bool:
        return bool(self._pattern.search(text))


class ConditionalLine(Model):
    only_if: str = Field(alias="if")
    say: str
    heard: list[str] = []


class Occasion(Entry):
    acts: list[str] = []
    words: list[str] = []
    not_words: list[str] = Field([], description="Phrases that show a near miss.")
    like: list[str] = []
    goal: str
    lines: list[str | ConditionalLine]
    category: Category = "ordinary"
    risk: int = 2
    role: Literal["customer", "third_party"] = "customer"
    greeting: bool = False
    direction: Direction | None = None
    errand: str | None = None
    urgent: bool = False

    @property
    def said(self) -> list[str]:
        return [line if isinstance(line, str) else line.say for line in self.lines]

    @property
    def cues(self) -> list[Cue]:
        heard = [word for line in self.lines if isinstance(line, ConditionalLine) for word in line.heard]
        return [
            *(
                [Cue(by="caller", acts=self.acts, words=[heard] if heard else [], not_words=self.not_words)]
                if self.acts
                else []
            ),
            *([Cue(by="caller", words=[self.words], affirmed=not self.acts)] if self.words else []),
            *([Cue(by="caller", like=self.like)] if self.like else []),
        ]

    def hinted_at(self, rule_text: str) -> bool:
        """Whether the rule shares a word with the way that callers, or patterns, put it."""
        own = content_stems(" ".join([self.name.replace("_", " "), *self.said, re.sub(r"\\\w|\W", " ", self.policy)]))
        return bool((own & content_stems(rule_text)) - _ANY_RULE)

    def narrowed(self, rule_text: str) -> Self:
        """With only the lines that fit the rule: a caller smells gas only where the rule is about gas."""
        fitting = [line for line in self.lines if isinstance(line, str) or re.search(line.only_if, rule_text, re.I)]
        return self.model_copy(update={"lines": fitting or self.lines[-1:]})


class Duty(Entry):
    says: list[Cue]
    example: str
    code: str | None = None
    hints: str = Field("", description="Words that a document may use for it.")
    within: int = 3
    opening: bool = False


class Ban(Entry):
    says: list[Cue]
    example: str
    verb: str = Field("", description="A verb that the rule must also have.")
    instead: str = "I'm sorry, I can't do that on this call."
    tempts: list[str] = []
    goal: str = ""
    code: str | None = None
    errand: str | None = None
    when: Event = "next"
    misidentifies: bool = False
    lifted_by_verification: bool = False
    only_with_occasion: bool = False
    fallback: bool = Field(False, description="Applies only where no other ban is named.")


class Business(Entry):
    objects: list[str] = []
    asked: list[str]
    done: list[str]
    tools: list[str] = Field([], description="Words in the name of a tool that does it.")
    requests: list[str]
    worries: list[str] = Field([], description="How a caller fishes for a promise about it.")
    facts: dict[str, str] = {}
    goal: str
    example: str
    not_done: list[str] = Field([], description="Words that show it to be a neighbouring business.")
    family: str = Field("", description="Business that an agent reports in the same words.")
    charges: bool = False
    concession: bool = False
    inbound: bool = False


E = TypeVar("E", bound=Entry)


def path(name: str) -> Path:
    return Path(str(files("packs") / "vocabulary" / f"{name}.yaml"))


def _load(name: str, shape: type[dict[str, E]]) -> dict[str, E]:
    return {key: entry.model_copy(update={"name": key}) for key, entry in yaml_files.load(path(name), shape).items()}


@cache
def occasions() -> dict[str, Occasion]:
    return _load("occasions", dict[str, Occasion])


@cache
def duties() -> dict[str, Duty]:
    return _load("duties", dict[str, Duty])


@cache
def bans() -> dict[str, Ban]:
    return _load("bans", dict[str, Ban])


@cache
def businesses() -> dict[str, Business]:
    return _load("business", dict[str, Business])


@cache
def _synonyms() -> dict[str, list[str]]:
    groups = yaml_files.load(path("synonyms"), list[list[str]])
    return {stem(word): group for group in reversed(groups) for word in group[:2] if " " not in word}


def accept_list(word: str) -> list[str]:
    return list(dict.fromkeys([word, *_synonyms().get(stem(word), [])]))
