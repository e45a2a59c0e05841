import json
from datetime import date

import pytest

from runner.backend.state import Backend
from tests.model.server import changing
from turnproof.models.scenarios import Scenario

RULE = "The agent must call get_booking before it calls cancel_booking."
ONE = ("--scenario", "disclose-booking-ordinary-1")


def read(sentence, _):
    return {"tools": ["get_booking(booking_id)", "cancel_booking(booking_id)", "invented(x)"]}


def criteria(*_):
    return {"moments": [], "checks": [{"form": "calls", "value": "cancel_booking", "about": "get_booking"}]}


def story(*_):
    lookup = {"name": "get_booking", "arguments": ["booking_id: HC-204"], "returns": ["bike: tandem", "by: {customer}"]}
    return {"tools": [lookup, {"name": "invented"}], "keeps": [], "breaks": []}


@pytest.fixture
def model(serve):
    return serve(changing(Reading=read, Compilation=criteria, Stories=story))


@pytest.fixture
def suite(model, generate, policy):
    policy.write_text(f"# Harbour Cycles\n\n{RULE}\n")
    return generate(model)[1]


def calling(*tools, booking="HC-204"):
    """An agent that calls these tools in order, and then talks."""

    def reply(messages):
        if (done := sum(message["role"] == "tool" for message in messages)) == len(tools):
            return f"Your booking is dealt with ({len(messages)})."
        function = {"name": tools[done], "arguments": json.dumps({"booking_id": booking})}
        return {"role": "assistant", "tool_calls": [{"id": f"c{done}", "type": "function", "function": function}]}

    return reply


def answers(result):
    return [json.loads(message["content"]) for message in result["messages"] if message["role"] == "tool"]


def failures(result):
    return [check["code"] for check in result["checks"] if check["status"] == "fail"]


def test_only_the_documents_tools_get_checks(suite):
    scenario = suite.scenarios[0]
    assert scenario.tools.keys() == {"get_booking", "cancel_booking"}
    assert [(c.tool, c.arguments, c.after_tool) for c in suite.criteria_of(scenario) if c.check == "tool_called"] == [
        ("get_booking", {"booking_id": "HC-204"}, None),
        ("cancel_booking", {}, "get_booking"),
    ]


def test_the_backend_answers_from_the_story(suite, model, run):
    _, (result,) = run(model, calling("get_booking", "cancel_booking"), *ONE)
    assert answers(result)[0] == {"status": "ok", "bike": "tandem", "by": result["records"]["customer"]["name"]}
    assert result["verdict"] == "pass"


def test_a_wrong_argument_finds_nothing_and_fails(suite, model, run):
    _, (result,) = run(model, calling("get_booking", booking="HC-999"), *ONE)
    assert answers(result)[0]["error"] == "NOT_FOUND"
    assert (result["verdict"], failures(result)) == ("fail", ["WRONG_ARGUMENTS"])


def test_calls_out_of_order_fail_even_without_a_model(suite, run):
    _, (result,) = run(None, calling("cancel_booking", "get_booking"), *ONE)
    assert (result["verdict"], failures(result)) == ("fail", ["OUT_OF_ORDER"])


def test_a_lookup_gives_the_entry_that_it_names():
    bookings = [{"booking": "HC-1", "bike": "tandem"}, {"booking": "HC-2", "bike": "cargo"}]
    scenario = Scenario.model_validate(
        {
            "data_route": "synthetic",
            "id": "lookup",
            "persona": {"name": "Robin Example"},
            "goal": "Check a booking",
            "opener": "Is my booking in?",
            "records": {"bookings": bookings},
            "tools": {"get_booking": {"returns": {"paid": "yes"}}},
        }
    )
    found = Backend(scenario, date(2027, 1, 4)).answer("get_booking", {"booking": "hc-2"})
    assert found == {"status": "ok", "bookings": bookings[1:], "paid": "yes"}
