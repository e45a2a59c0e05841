"""Turns a transcript into the events that checks compare."""

from turnproof.hearing.call import Call, Line, Strength

__all__ = ["Call", "Line", "Strength"]
