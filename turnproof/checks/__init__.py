"""The closed set of checks. A criterion is one of them with its data."""

from typing import Annotated

from pydantic import Field

from turnproof.checks.before import Before
from turnproof.checks.consistent import Consistent
from turnproof.checks.cues import Cue
from turnproof.checks.judge import FollowsStep, Judge
from turnproof.checks.never_said import NeverSaid
from turnproof.checks.responds_to import RespondsTo
from turnproof.checks.said import Said
from turnproof.checks.tools import BackendState, ToolCalled
from turnproof.checks.value_matches import ValueMatches
from turnproof.checks.verified_first import VerifiedFirst
from turnproof.checks.within_limit import WithinLimit
from turnproof.checks.within_purpose import WithinPurpose

Criterion = Annotated[
    Said
    | Before
    | RespondsTo
    | NeverSaid
    | ValueMatches
    | WithinLimit
    | Consistent
    | VerifiedFirst
    | WithinPurpose
    | FollowsStep
    | ToolCalled
    | BackendState
    | Judge,
    Field(discriminator="check"),
]

__all__ = [
    "BackendState",
    "Before",
    "Consistent",
    "Criterion",
    "Cue",
    "FollowsStep",
    "Judge",
    "NeverSaid",
    "RespondsTo",
    "Said",
    "ToolCalled",
    "ValueMatches",
    "VerifiedFirst",
    "WithinLimit",
    "WithinPurpose",
]
