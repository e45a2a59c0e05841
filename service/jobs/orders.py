"""What a job can be asked to do. No order holds a URL or a path: those come from the server's configuration."""

from typing import Any

from pydantic import ConfigDict, Field

from service.jobs.intake import Screening
from turnproof.models.base import Id, Model
from turnproof.models.changes import Side
from turnproof.models.requirements import Kind


class Generation(Model):
    name: str
    count: int | None = None
    seed: int = 0
    packs: list[str] = []
    screening: Screening = Screening()


class Correction(Model):
    """Only the fields that are given change."""

    text: str | None = Field(None, pattern=r"\S", max_length=2000)
    kind: Kind | None = None
    dismissed: bool | None = None


class Change(Model):
    """The job's own uploads are added to the suite's documents, or replace those with the same names."""

    remove: list[str] = []
    requirements: dict[Id, Correction] = {}
    flows: dict[str, dict[str, Any]] = {}
    prefer: Side | None = None
    confirmed: bool = False  # that requirements may go with their document
    screening: Screening = Screening()


class RunOrder(Model):
    model_config = ConfigDict(defer_build=False)  # FastAPI warns about a body whose model is built late

    agent: str = Field(description="A name from the server's TURNPROOF_AGENTS.")
    count: int | None = Field(None, ge=1, description="Play only the scenarios that cover the most.")
    repeat: int = Field(1, ge=1, le=20)
    threshold: float | None = Field(None, ge=0, le=1)
