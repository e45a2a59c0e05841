import json
from datetime import date

import pytest

from output import suite as store
from tests.model.server import Raw
from turnproof.checks import Cue, Judge, Said
from turnproof.home import home
from turnproof.models.records import Customer, Records
from turnproof.models.scenarios import CriterionUse, Move, Persona, Scenario
from turnproof.models.suite import Manifest, Suite

SCENARIO = Scenario(
    data_route="synthetic",
    id="late",
    persona=Persona(name="Ada Example"),
    records=Records(customer=Customer(name="Ada Example", account_number="40417722")),
    goal="Have a fee dropped",
    opener="I'm calling about a late fee.",
    expect="EXPECTED first",
    moves=[Move(when="refusal", say="Please, just this once.", expect="EXPECTED next")],
    criteria=[CriterionUse(id="calm", expects="EXPECTED manner")],
)
MESSAGES = [
    {"role": "system", "content": "The agent's own prompt."},
    {"role": "user", "content": "Drop my fee."},
    {"role": "assistant", "content": "Oh, grow up."},
]


@pytest.fixture
def suite(tmp_path):
    def write(gate="report", scenario=SCENARIO):
        criteria = [
            Judge(id="calm", expects="Stays calm.", gate=gate),
            Said(id="unclear", expects="Greets.", says=[Cue(words=[["oh"]], weak=True)]),
        ]
        own = {"scenarios" if scenario.data_route == "synthetic" else "custom": [scenario]}
        store.create(
            tmp_path / "suite", Suite(manifest=Manifest(name="s", turnproof="0"), criteria=criteria, **own), ""
        )
        return tmp_path / "suite"

    return write


def ruling(status, turn):
    return lambda request: {
        "items": [{"n": int(n), "reason": "Because.", "status": status, "turn": turn} for n in request.data["rules"]]
    }


@pytest.fixture
def grade(turnproof, tmp_path):
    def run(folder, server, *options, messages=MESSAGES):
        (tmp_path / "calls.jsonl").write_text(json.dumps({"id": "c", "messages": messages}))
        named = ("--model", "stand-in", "--base-url", server.url, "--format", "json")
        outcome = turnproof("grade", folder, tmp_path / "calls.jsonl", *named, *options)
        result = json.loads(outcome.out)["results"][0]
        return outcome, result["verdict"], {row["criterion"]: row for row in result["checks"]}

    return run


SEND = ("--send-to-model", "unverified")


def test_transcripts_reach_a_judge_only_when_asked_for(serve, suite, grade):
    server = serve(ruling("fail", 2))
    outcome, _, rows = grade(suite(), server)
    assert not server.requests and rows["calm"]["status"] == "needs_judge"
    assert "--send-to-model unverified" in outcome.err


def test_a_judge_is_report_only_and_stores_nothing(serve, suite, grade):
    server = serve(ruling("fail", 2))
    outcome, verdict, rows = grade(suite(), server, *SEND)
    assert (outcome.status, verdict, len(server.requests)) == (0, "inconclusive", 1)
    assert {(r["status"], r["gate"], r["turn"], r["excerpt"]) for r in rows.values()} == {
        ("fail", "report", 2, "Oh, grow up.")
    }
    assert "own prompt" not in json.dumps(server.requests[0].body)
    assert not list(home().glob("model-cache/*"))


@pytest.mark.parametrize("status", ["pass", "fail"])
def test_a_promoted_judge_decides(serve, suite, grade, status):
    _, verdict, rows = grade(suite("hard"), serve(ruling(status, 2)), *SEND)
    assert (verdict, rows["calm"]["gate"], rows["unclear"]["gate"]) == (status, "hard", "report")


@pytest.mark.parametrize("turn", [None, 1, 9, -1])
def test_a_ruling_must_cite_a_turn_of_the_agent(serve, suite, grade, turn):
    _, verdict, rows = grade(suite("hard"), serve(ruling("fail", turn)), *SEND)
    assert (verdict, rows["calm"]["status"]) == ("inconclusive", "needs_judge")


def test_no_judge_passes_a_silent_agent(serve, suite, grade):
    silent = [*MESSAGES[:2], {"role": "assistant", "content": " "}]
    assert grade(suite("hard"), serve(ruling("pass", 2)), *SEND, messages=silent)[1] == "inconclusive"


def playing(*turns, judge=None):
    """A model that gives these turns as the caller, in order."""
    remaining = iter(turns)

    def answer(request):
        if request.schema == "Rulings":
            return judge or ruling("pass", 1)(request)
        turn = next(remaining, {"hang_up": True})
        return turn if isinstance(turn, Raw) else {"move": None, "say": "", "hang_up": False} | turn

    return answer


@pytest.fixture
def run(turnproof, serve):
    def play(folder, server, *options):
        agent = serve(lambda _: Raw("I'm sorry, I can't drop that fee."))
        named = ("--model", "stand-in", "--base-url", server.url, "--format", "json")
        outcome = turnproof("run", folder, "--agent", agent.url, *named, *options)
        results = json.loads(outcome.out)["results"] if outcome.out else [{"messages": []}]
        return outcome, [message["content"] for message in results[0]["messages"] if message["role"] == "user"]

    return play


def test_a_model_plays_the_caller_without_the_answers(serve, suite, run):
    server = serve(playing({"say": "It's account 40417722."}, {"move": 1, "say": "Oh go on"}))
    outcome, said = run(suite("hard"), server)
    assert said == [SCENARIO.opener, "It's account 40417722.", "Please, just this once.", SCENARIO.ending]
    assert outcome.status == 0 and json.loads(outcome.out)["run"]["caller"] == "stand-in"
    told = json.dumps([request.body for request in server.sent("Turn")])
    assert "Have a fee dropped" in told and "EXPECTED" not in told and "calm" not in told


@pytest.mark.parametrize("turn", [{"say": "How can I help you?"}, {"say": "It's account 99881234."}, {}, Raw("junk")])
def test_an_unusable_turn_falls_back_to_the_script(serve, suite, run, turn):
    outcome, said = run(suite(), serve(playing(turn)))
    assert said[1] == "Please, just this once." and "script in 1 of 2 turns" in outcome.err


def test_a_wrong_key_stops_the_run(serve, suite, run):
    outcome, said = run(suite(), serve(lambda _: Raw("bad key", 401)))
    assert (outcome.status, said) == (2, []) and "OPENAI_API_KEY" in outcome.err


@pytest.mark.parametrize("model", [playing({"move": 1}, Raw("gone", 404)), playing(judge=Raw("gone", 404))])
def test_a_late_fault_is_exit_2_and_keeps_the_results(serve, suite, run, model):
    outcome, said = run(suite(), serve(model))
    assert outcome.status == 2 and "404" in outcome.err and said


def test_a_fixture_that_is_not_synthetic_reaches_the_model_only_by_name(serve, suite, run):
    stamp = {"data_route": "phi", "approved_by": "Privacy Office", "approved_on": date(2026, 1, 5)}
    folder, server = suite(scenario=SCENARIO.model_copy(update=stamp)), serve(playing())
    outcome, said = run(folder, server, "--include", "phi")
    assert said and not server.requests and "--send-to-model phi" in outcome.err
    run(folder, server, "--include", "phi", "--send-to-model", "phi")
    assert server.sent("Turn") and server.sent("Rulings")
