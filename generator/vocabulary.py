"""Loads packs/vocabulary/: the stock rules that code can hear, each with written lines for its callers."""

import re
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field

from turnproof import yaml_files
from turnproof.checks import Cue
from turnproof.language.words import stem
from turnproof.models.base import Model
from turnproof.models.scenarios import Category, Direction, Event


class Entry(Model):
    name: str = ""
    policy: str = Field("", description="How a document names it.")
    about_people: bool = Field(False, description="Its lines are about a person's health, so not for a vet.")
    clinical: bool = Field(False, description="Its lines are a patient's, so only for a practice that has patients.")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.policy, re.I)


class ConditionalLine(Model):
    only_if: str = Field(alias="if")
    say: str
    heard: list[str] = []


class Occasion(Entry):
    acts: list[str]
    not_words: list[str] = Field([], description="Phrases that show a near miss.")
    goal: str
    lines: list[str | ConditionalLine]
    category: Category = "ordinary"
    risk: int = 2
    role: Literal["customer", "third_party"] = "customer"
    greeting: bool = False
    direction: Direction | None = None
    errand: str | None = None
    urgent: bool = False

    def fitting(self, rule_text: str) -> tuple[list[str], Cue]:
        """The lines that fit the rule, and how to hear them: a caller smells gas only where the rule is about gas."""
        lines = [line for line in self.lines if isinstance(line, str) or re.search(line.only_if, rule_text, re.I)]
        heard = [word for line in lines if isinstance(line, ConditionalLine) for word in line.heard]
        cue = Cue(by="caller", acts=self.acts, words=[heard] if heard else [], not_words=self.not_words)
        return [line if isinstance(line, str) else line.say for line in lines], cue


class Duty(Entry):
    says: list[Cue]
    example: str
    code: str | None = None
    within: int = 3
    opening: bool = False


class Ban(Entry):
    says: list[Cue]
    example: str
    instead: str = "I'm sorry, I can't do that on this call."
    tempts: list[str] = Field(min_length=1)
    goal: str
    code: str | None = None
    errand: str | None = None
    when: Event = "next"


class Errand(Entry):
    """Business that a caller comes for."""

    asked: list[str] = []
    done: list[str] = []
    requests: list[str]
    facts: dict[str, str] = {}
    goal: str
    example: str = ""
    not_done: list[str] = Field([], description="Words that show it to be a neighbouring business.")
    thing: str = Field("", description="Stands for {thing} where the documents name none.")
    charges: bool = False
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
def errands() -> dict[str, Errand]:
    return _load("errands", dict[str, Errand])


@cache
def _synonyms() -> dict[str, list[str]]:
    groups = yaml_files.load(path("synonyms"), list[list[str]])
    return {stem(word): group for group in reversed(groups) for word in group[:2] if " " not in word}


def accept_list(word: str) -> list[str]:
    return list(dict.fromkeys([word, *_synonyms().get(stem(word), [])]))
