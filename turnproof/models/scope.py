"""The scope record: the facts about a flow that decide which rules apply. Null means unknown."""

from datetime import date
from typing import Literal

from pydantic import Field

from turnproof.models.base import Model
from turnproof.models.requirements import Source

Identifier = Literal["name", "dob", "zip", "phone", "email", "account_number", "card_last4", "ssn_last4"]


class Flow(Model):
    name: str = "main"
    direction: Literal["inbound", "outbound"] = "inbound"
    sales: bool | None = None
    verification: list[Identifier] = Field([], description="What a caller must give, and get right.")
    evidence: dict[str, Source] = Field({}, description="The words that each drafted value rests on.")
    decided_by: str | None = Field(None, description="Empty until a person has reviewed the record.")
    decided_on: date | None = None


class Scope(Model):
    company: str | None = None
    packs: list[str] = []
    flows: list[Flow] = [Flow()]
