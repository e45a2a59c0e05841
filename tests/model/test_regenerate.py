import shutil

import pytest

from output import suite as store
from tests.model.server import asked, changing
from turnproof.checks.moments import moments_of
from turnproof.home import home

FEE = "The late return fee is $27."
FERRY = "Electric bikes cannot be taken on the ferry."


def scenario_files(folder):
    return {path.stem: path.read_bytes() for path in (folder / "scenarios").iterdir()}


@pytest.fixture
def clone(serve, generate, tmp_path):
    """A suite without the cache of the machine that generated it."""
    generate(serve())
    shutil.rmtree(home())
    return tmp_path / "suite"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [(FEE, "The late return fee is $35."), (FERRY, "Electric bikes cannot be taken on the ferry or the train.")],
)
def test_one_edited_clause_costs_four_calls_and_leaves_the_rest_alone(serve, turnproof, clone, policy, old, new):
    server, before, files = serve(), store.load(clone), scenario_files(clone)
    edit(policy, old, new)
    assert turnproof("regenerate", clone, *server.options).status == 0
    assert len(server.requests) <= 4
    assert {item["text"] for r in server.requests if r.schema != "Listening" for item in asked(r)} == {new}

    edited = next(requirement.id for requirement in before.requirements if requirement.text == old)
    others = {scenario.id for scenario in before.scenarios if edited not in scenario.requirements}
    assert others and {key: scenario_files(clone)[key] for key in others} == {key: files[key] for key in others}
    after = store.load(clone)
    assert next(requirement.text for requirement in after.requirements if requirement.id == edited) == new
    assert not after.uncovered() and all(criterion.proven for criterion in after.criteria)
    assert not any(old in path.read_text() for path in clone.rglob("*.yaml"))
    assert turnproof("regenerate", clone, "--check").status == 0


def test_an_unchanged_policy_needs_no_model_and_an_edited_one_says_that_it_does(turnproof, clone, policy):
    files = scenario_files(clone)
    assert turnproof("regenerate", clone).status == 0
    edit(policy, "$27", "$35")
    assert turnproof("regenerate", clone, "--check").status == 1
    refused = turnproof("regenerate", clone)
    assert refused.status == 2 and "--model" in refused.err and scenario_files(clone) == files


def test_a_deleted_clause_takes_only_its_own_scenarios(serve, turnproof, clone, policy):
    server, files = serve(), scenario_files(clone)
    edit(policy, FERRY, "")
    assert turnproof("regenerate", clone, *server.options).status == 0
    assert scenario_files(clone) == {key: text for key, text in files.items() if b"electric" not in text} != files
    assert not server.requests


def test_moment_names_are_stable_and_offered_for_reuse(serve, turnproof, clone, policy):
    server, before = serve(), moments_of(store.load(clone).criteria)
    edit(policy, "## Rules\n", "## Rules\n\nNever lend a tandem.")
    assert turnproof("regenerate", clone, *server.options).status == 0
    after = moments_of(store.load(clone).criteria)
    assert after.keys() - before.keys() == {"asks-tandem", "allows-tandem"}
    assert {name: after[name] for name in before} == before
    assert server.sent("Compilation")[0].data["known_moments"].keys() == before.keys()


def test_a_new_rule_cannot_take_over_the_name_of_a_moment(serve, turnproof, clone, policy):
    def same_name(*_):
        moment = {"name": "allows-electric", "by": "agent", "means": "The agent says «yes» to «tandem»."}
        return {"moments": [moment], "checks": [{"form": "never", "says": ["allows-electric"]}]}

    before = moments_of(store.load(clone).criteria)
    edit(policy, "## Rules\n", "## Rules\n\nNever lend a tandem.")
    assert turnproof("regenerate", clone, *serve(changing(Compilation=same_name)).options).status == 0
    after = moments_of(store.load(clone).criteria)
    assert {name: after[name] for name in before} == before and len(after) == len(before) + 1


def test_a_persons_wording_of_a_moment_survives(serve, turnproof, clone, policy):
    edit(clone / "criteria.yaml", "«yes» to «electric».", "«yes» or nods to «electric».")
    edit(policy, "$27", "$35")
    assert turnproof("regenerate", clone, *serve().options).status == 0
    assert "or nods" in moments_of(store.load(clone).criteria)["allows-electric"].means
