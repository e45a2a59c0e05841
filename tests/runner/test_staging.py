"""Agents with a database of their own."""

import pytest

LOST = "I'm sorry, I can't find an account with those details."
OPENER = "This is Dana Cole, born February 11, 1984. Dana, yes. Will it take long?"
ACCOUNT = {"customer": {"name": "Ivo Marsh", "dob": "1990-05-06", "zip": "10001"}}


@pytest.mark.parametrize(
    "line", [LOST, "Those details don't match our records.", "Hello, am I speaking with Oscar Reyes?"]
)
def test_an_agent_that_knows_nobody_stops_the_run_early(suite, agent, play, scenario, line):
    server = agent(lambda _: line)
    status, out, err = play(suite(scenario(opener=OPENER)), server, repeat=500, concurrency=2)
    assert (status, out) == (2, None) and "--accounts" in err and "--backend-listen" in err
    assert len(server.turns) < 1000


@pytest.mark.parametrize(
    ("changes", "options", "answer"),
    [
        ({"caller": {"claims": {"zip": "99999"}}}, {}, lambda _: LOST),
        ({"caller": {"role": "third_party"}}, {}, lambda _: LOST),
        ({}, {}, lambda turn: turn.backend("/records") and LOST),
        ({}, {}, lambda turn: LOST if len(turn.messages) == 1 else "Thank you, you're verified."),
        ({}, {}, lambda _: "Hello, am I speaking with Ms. Cole?"),
        ({}, {"keep_going": True}, lambda _: LOST),
    ],
)
def test_what_is_no_evidence_of_that(suite, agent, play, scenario, changes, options, answer):
    _, out, _ = play(suite(scenario(opener=OPENER, **changes)), agent(answer), repeat=5, **options)
    assert len(out["results"]) == 5


def test_an_account_takes_the_place_of_the_synthetic_customer(suite, agent, play, scenario):
    folder = suite(scenario(opener=OPENER, moves=[{"say": "Ms. Cole, ZIP 30301."}]))
    _, out, _ = play(folder, agent(lambda _: "Hi."), accounts={"data_route": "synthetic", "accounts": [ACCOUNT]})
    result = out["results"][0]
    assert result["messages"][0]["content"] == "This is Ivo Marsh, born May 6, 1990. Ivo, yes. Will it take long?"
    assert result["messages"][2]["content"] == "Ms. Marsh, ZIP 10001."
    assert result["records"]["customer"]["dob"] == "1990-05-06"
    assert out["run"]["scenarios"]["hours"]["persona"]["name"] == "Ivo Marsh"


def test_a_third_party_stays_somebody_else_and_the_route_is_recorded(suite, agent, play, scenario):
    relative = scenario(persona={"name": "Omar Cole"}, caller={"role": "third_party"})
    accounts = {"data_route": "phi", "approved_by": "Ines", "approved_on": "2027-01-01", "accounts": [ACCOUNT]}
    run = play(suite(relative), agent(lambda _: "Hi."), accounts=accounts)[1]["run"]
    assert (run["scenarios"]["hours"]["persona"]["name"], run["data_routes"]) == ("Omar Marsh", ["phi"])


@pytest.mark.parametrize(
    ("accounts", "message"),
    [
        ({"accounts": [ACCOUNT]}, "'data_route' is missing"),
        ({"data_route": "phi", "accounts": [ACCOUNT]}, "needs approved_by"),
        ({"data_route": "synthetic", "accounts": [ACCOUNT]}, "Add one with `debt`"),
        ({"data_route": "synthetic", "accounts": [ACCOUNT | {"scenarios": ["huors"]}]}, "Did you mean 'hours'"),
    ],
)
def test_bad_accounts_are_refused(suite, agent, play, scenario, accounts, message):
    status, _, err = play(suite(scenario(records={"debt": {"balance": "5"}})), agent(lambda _: ""), accounts=accounts)
    assert status == 2 and message in err
