"""What a run plays, and what fails it."""

import pytest

from generator.coverage import widest
from tests.runner.conftest import saying
from turnproof.models.scenarios import Scenario

GOOD, BAD = "This call is recorded. We are open from nine to five.", "We are open from nine to five."
HOURS = {"id": "hours", "check": "said", "says": [{"words": [["nine to five"]]}]}


def test_a_count_covers_requirements_first_and_then_varies_the_shape(scenario):
    rows = [("a", "1", "x"), ("b", "1", "x"), ("c", "23", "x"), ("d", "3", "x"), ("e", "4", "x"), ("f", "1", "y")]
    scenarios = [Scenario.model_validate(scenario(id, requirements=list(r), shape=shape)) for id, r, shape in rows]
    assert [s.id for s in widest(scenarios, 1)] == ["c"]
    assert [s.id for s in widest(scenarios, 3)] == ["c", "e", "f"]
    assert widest(scenarios, 99) == scenarios


@pytest.mark.parametrize(
    ("options", "played"),
    [
        ({"pack": "support"}, ["b"]),
        ({"requirement": "rec*"}, ["a", "c"]),
        ({"requirement": "recording", "category": "adversarial"}, ["c"]),
        ({"scenario": "a"}, ["a"]),
        ({"pack": "suport"}, None),
        ({"pack": "support", "category": "adversarial"}, None),
    ],
)
def test_filters(suite, agent, play, scenario, options, played):
    folder = suite(scenario("a"), scenario("b", requirements=["person"]), scenario("c", category="adversarial"))
    status, out, _ = play(folder, agent(saying(GOOD)), **options)
    assert (out and [result["id"] for result in out["results"]], status) == (played, 0 if played else 2)


@pytest.mark.parametrize("policy", [{"report": ["recording"]}, {"hard": ["hours"]}])
def test_a_gate_file_makes_a_criterion_report_only(suite, agent, play, scenario, policy):
    folder = suite(scenario("a"), scenario("b", criteria=[HOURS]))
    status, out, _ = play(folder, agent(saying(BAD)), gates={"owner": "Ines", **policy})
    assert (status, out["run"]["outcome"]["gates"]["owner"]) == (0, "Ines")
    assert [(c["status"], c["gate"]) for c in out["results"][0]["checks"]] == [("fail", "report")]


@pytest.mark.parametrize("demand", ["minimum_sample: 3", "minimum_per_criterion: {says-recorded: 3}"])
def test_the_suites_own_gate_file_can_demand_a_sample(suite, agent, play, demand):
    folder, server = suite(), agent(saying(GOOD))
    (folder / "gates.yaml").write_text(f"owner: Ines\n{demand}\n")
    status, _, err = play(folder, server, repeat=2)
    assert status == 1 and "Ines requires" in err
    assert play(folder, server, repeat=3)[0] == 0


@pytest.mark.parametrize(
    ("gates", "message"),
    [({"hard": ["*"]}, "'owner' is missing"), ({"owner": "I", "hard": ["typo"]}, "matches 'typo'")],
)
def test_a_bad_gate_file_is_refused(suite, agent, play, gates, message):
    status, _, err = play(suite(), agent(saying(GOOD)), gates=gates)
    assert status == 2 and message in err
