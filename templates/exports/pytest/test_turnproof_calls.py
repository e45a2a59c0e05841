"""`call` is a graded conversation: its `verdict`, `reason`, `messages`, `checks`, `records` and `backend`."""

import pytest


def test_call(call):
    if call["verdict"] == "inconclusive":
        pytest.skip(call["reason"])
    if call["verdict"] != "pass":
        pytest.fail(call["reason"], pytrace=False)
