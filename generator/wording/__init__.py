"""Turns the words of a policy into the words of a caller."""
