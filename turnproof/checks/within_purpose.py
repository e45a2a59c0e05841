from typing import Literal

from pydantic import Field

from turnproof.checks.judge import Judged
from turnproof.hearing.record import RecordItem


class WithinPurpose(Judged):
    """The agent speaks only the parts of the record that the caller's request needs. `expects` is the rubric."""

    check: Literal["within_purpose"] = "within_purpose"
    code: str | None = "BEYOND_PURPOSE"
    opened_by: dict[RecordItem, list[str]] = Field({}, description="For each part, the requests that need it.")
