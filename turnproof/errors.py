"""Errors of the tool. A finding about an agent is a value, never one of these."""


class TurnproofError(Exception):
    """Bad usage, bad input or an unreachable service. The message names the place and the remedy."""

    exit_status = 2


class ProvenanceRefusal(TurnproofError):
    """An input is, or comes from, production data."""

    exit_status = 3
