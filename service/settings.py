"""The service's configuration. It comes from the environment, so that every process of a server reads the same."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from ingest.readers.limits import MEGABYTE
from turnproof.errors import TurnproofError

_PREFIX = "TURNPROOF_"


def _pairs(text: str) -> dict[str, str]:
    pairs = [item.partition("=") for item in text.split()]
    if not all(name and value for name, _, value in pairs):
        raise ValueError("write NAME=VALUE, with spaces between entries")
    return {name: value for name, _, value in pairs}


Pairs = Annotated[dict[str, str], BeforeValidator(_pairs)]


class Settings(BaseModel):
    """Each field is the variable TURNPROOF_<FIELD>. docs/service.md describes them."""

    token: str | None = None
    tokens: Pairs = {}
    database_url: str | None = Field(None, pattern=r"^postgres(ql)?(\+psycopg)?://")
    jobs: int = Field(2, ge=0, le=64)
    worker_timeout: float = Field(30, ge=1)
    max_upload_mb: int = Field(50, ge=1)
    max_files: int = Field(100, ge=1, le=1000)
    max_queue: int = Field(100, ge=1)
    screening_seconds: float = Field(120, gt=0)
    retention_days: float | None = Field(None, gt=0, le=36_500)
    agents: Pairs = {}
    agent_config: Path | None = None
    backend_host: str | None = None

    @property
    def max_upload_bytes(self) -> int:
        return self.max_upload_mb * MEGABYTE


@cache
def settings() -> Settings:
    given = {name: os.environ.get(_PREFIX + name.upper(), "").strip() for name in Settings.model_fields}
    try:
        return Settings.model_validate({name: value for name, value in given.items() if value})
    except ValidationError as error:
        first = error.errors()[0]  # its input is left out: it may be a secret
        raise TurnproofError(f"{_PREFIX}{str(first['loc'][0]).upper()}: {first['msg']}. Correct or unset it.") from None
