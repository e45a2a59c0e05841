"""What a model heard in one conversation. Results keep it, so that the call is regraded for nothing and alike.

Each `about` is a digest of what was asked: a moment's meaning, a term, a rule's wording or a failure.
"""

from pydantic import Field

from turnproof.models.base import Model


class Heard(Model):
    """A moment, or a figure that the agent gave for a term."""

    about: str
    turn: int
    words: str
    value: str = Field("", description="For a term: the figure in digits, with its currency and period.")


class Ruling(Model):
    about: str
    broken: bool
    turn: int | None = None
    words: str = ""
    reason: str = ""


class Confirmation(Model):
    """The model's second look at a failure, with the rule's source passage."""

    about: str
    upheld: bool
    reason: str = ""


class Observations(Model):
    model: str
    call: str = Field(description="A digest of the conversation. They hold for no other.")
    asked: str = Field("", description="Everything that was listened for, with spaces between.")
    heard: list[Heard] = []
    rulings: list[Ruling] = []
    confirmations: list[Confirmation] = []
    served: bool = Field(True, description="The agent dealt with what the caller wanted.")
    derailed: str = Field("", description="How the simulated caller left its story, if it did.")
