"""What a model gave for each passage, kept in the suite so that only changed passages are asked about again."""

from typing import Literal

from pydantic import Field

from turnproof.models.base import Model
from turnproof.models.requirements import Kind


class Read(Model):
    """A model's reading of one sentence, list item, table cell or script line."""

    kind: Kind | Literal["none"]
    subject: str = ""
    conditions: list[str] = []


class Worded(Model):
    """A model's words for one situation."""

    goal: str = ""
    versions: list[list[str]] = Field([], description="Ways to play it, each with the caller's turns in order.")
    test: Literal["must_say", "must_not_say", "none"] = "none"
    good: list[str] = Field([], description="Replies that keep the rule.")
    bad: list[str] = Field([], description="Replies that break it.")
    language: str = "en"
    ending: str = ""


class Answers(Model):
    """Each key is a digest of the text that was asked about. Null: the model gave nothing usable."""

    format_version: int = 1
    models: list[str] = []
    readings: dict[str, Read | None] = {}
    wordings: dict[str, Worded | None] = {}
