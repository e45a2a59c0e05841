"""Errors that only a service has. Each has its own HTTP status."""

from turnproof.errors import TurnproofError


class NotFound(TurnproofError):
    pass


class Outdated(TurnproofError):
    """The suite changed after it was read."""


class Busy(TurnproofError):
    pass


class Crashed(TurnproofError):
    """A fault of Turnproof or of its machine, not of the input."""
