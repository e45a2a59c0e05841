"""Inconclusive calls are skipped, so without this an agent that says nothing useful would leave the run green."""

import pytest


def test_enough_calls_pass(turnproof, every_call):
    if shortfalls := turnproof.shortfalls().result():
        pytest.fail(" ".join(shortfalls), pytrace=False)
