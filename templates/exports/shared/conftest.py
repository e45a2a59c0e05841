"""Fixtures: a test that takes `call` runs once for each scenario, with the conversation played and graded."""

import functools
import os
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parent
sys.path.append(str(FOLDER))  # pytest does not do this in every import mode

from turnproof_client import Turnproof, TurnproofError, scenarios, transcript  # noqa: E402


def pytest_generate_tests(metafunc):
    if "turnproof_scenario" in metafunc.fixturenames:
        metafunc.parametrize("turnproof_scenario", scenarios(FOLDER), ids=lambda scenario: scenario["id"])


@pytest.fixture(scope="session")
def turnproof():
    bridge = Turnproof(FOLDER)
    yield bridge
    bridge.close()


@pytest.fixture(scope="session")
def play(turnproof, request):
    """Gives a scenario's call, which is played once. The selected calls all start now, to run side by side."""
    start = functools.cache(turnproof.play)
    if "PYTEST_XDIST_WORKER" not in os.environ:  # a worker sees every test, but runs only some
        for item in request.session.items:
            if item.path.resolve().parent == FOLDER and "turnproof_scenario" in getattr(item, "fixturenames", ()):
                start(item.callspec.params["turnproof_scenario"]["id"])

    def finished(*ids):
        try:
            return [call.result() for call in list(map(start, ids))]
        except TurnproofError as error:
            problem = str(error)
        pytest.fail(problem, pytrace=False)

    return finished


@pytest.fixture
def every_call(play):
    return play(*(scenario["id"] for scenario in scenarios(FOLDER)))


@pytest.fixture
def call(play, turnproof_scenario, request):
    """A call that could not be completed is an error of the test, not a failure."""
    (call,) = play(turnproof_scenario["id"])
    request.node.user_properties += [
        ("verdict", call["verdict"]),
        ("data_route", turnproof_scenario["data_route"]),
        ("requirements", " ".join(turnproof_scenario.get("requirements", ()))),
    ]
    request.node.add_report_section("setup", "conversation", transcript(call))
    if call["verdict"] == "error":
        pytest.fail(call["reason"], pytrace=False)
    return call
