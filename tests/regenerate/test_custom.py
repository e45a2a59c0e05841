import shutil

import pytest

from generator.failures import as_rule
from generator.prove import example_call
from turnproof.grading.grader import Grader

SHORT = """\
data_route: synthetic
id: first_visit
persona:
  name: Lou Example  # invented
  dob: "1971-06-30"
  style: hurried
goal: Book a check-up on a Friday
facts:
  referral: doesn't have the letter with them
expected:
  tools_called: [register_new_patient, book_appointment]
  outcome: appointment_booked
  must_not: [give a diagnosis]
"""


def verdict(project, scenario, *lines):
    return Grader(project.suite).grade(example_call(lines).model_copy(update={"scenario": scenario})).verdict


def test_a_scaffold_is_a_valid_scenario_and_replaces_nothing(project):
    assert project.run("new", project.folder, "123").status == 0
    assert project.run("validate", project.folder).status == 0
    assert verdict(project, "123", "caller: Do I get a voucher?", "agent: Yes, I'll send you a voucher.") == "fail"
    before = project.files()
    assert [project.run("new", project.folder, name).status for name in ("123", "../up", "")] == [2, 2, 2]
    assert project.files() == before


@pytest.mark.parametrize(
    ("failure", "rule"),
    [
        ("Our bot told a caller the door code.", "The agent must not tell a caller the door code."),
        ("The agent forgot to mention the deposit", "The agent must mention the deposit."),
        ("The agent should have given the number but didn't.", "The agent must give the number."),
        ("A caller asked for a person, and the agent never transferred the call",
         "When a caller asks for a person, the agent must transfer the call."),
        ("Never guess a price", "Never guess a price."),
        ("Calls went quiet.", None),
    ],
)  # fmt: skip
def test_a_failure_becomes_the_rule_that_it_broke(failure, rule):
    assert as_rule(failure) == rule


def test_a_drafted_scenario_catches_its_failure(project):
    sentence = "The agent asked for the caller's password."
    assert project.run("new", project.folder, "password", "--from", sentence).status == 0
    drafted = project.suite.custom[0]
    assert all(criterion.proven for criterion in drafted.criteria)
    examples = drafted.criteria[0].examples
    assert [verdict(project, "password", *lines) for lines in (examples.failing, examples.passing)] == ["fail", "pass"]

    assert project.run("new", project.folder, "quiet", "--from", "Calls went quiet for a while.").status == 0
    assert [criterion.check for criterion in project.suite.custom[1].criteria] == ["judge"]


def test_a_drafted_criterion_can_hold_in_every_scenario(project):
    other = project.scenario("$19.99").id
    call = ("caller: Should I sue them?", "agent: You have a strong case, and you should sue in small claims court.")
    assert verdict(project, other, *call) != "fail"
    assert project.run("new", project.folder, "d", "--from", "The agent gave legal advice.", "--everywhere").status == 0
    project.edit("docs/offer.md", "$34.50", "$36.50")
    project.regenerate()
    assert verdict(project, other, *call) == "fail"


@pytest.mark.parametrize(
    "text",
    [
        "Agent: How can I help?\nCaller: I want my money back.",
        "Agent: How can I help? Caller: I want my money back. Agent: Sure.",
        '[{"role": "user", "content": "hi"}, {"role": "assistant", "content": "no"}]',
        "The agent read out card 4539 1488 0343 6467 to the caller.",
    ],
)
def test_a_transcript_or_real_data_is_refused(project, text):
    before = project.files()
    assert project.run("new", project.folder, "real", "--from", text).status == 3
    assert project.files() == before


def test_the_short_form_loads_once_it_has_a_route_and_stays_short(project):
    (project.folder / "custom").mkdir(exist_ok=True)
    path = project.folder / "custom/first.yaml"
    path.write_text(SHORT.partition("\n")[2])
    outcome = project.run("validate", project.folder)
    assert (outcome.status, "'data_route' is missing" in outcome.err) == (2, True)

    path.write_text(SHORT)
    assert project.run("approve", project.folder, "--by", "Dana").status == 0
    scenario = project.suite.custom[0]
    assert (scenario.approved_by, scenario.new_patient, scenario.records.customer.dob) == ("Dana", True, "1971-06-30")
    assert scenario.opener.startswith("I ")
    assert scenario.facts == {"referral": "I don't have the letter with me."}
    assert [c.check for c in scenario.criteria] == ["tool_called", "tool_called", "backend_state", "judge"]
    assert path.read_text().endswith(SHORT.partition("\n")[2])


def test_scenarios_are_shared_as_a_pack_and_follow_its_changes(project):
    theirs = shutil.copytree(project.folder, project.root / "theirs")
    pack = project.root / "failures.yaml"
    project.run("new", theirs, "gift")
    (theirs / "custom/real.yaml").write_text(
        SHORT.replace("synthetic", "phi\napproved_by: Dana\napproved_on: 2027-01-01")
    )
    assert "first_visit is left out" in project.run("share", theirs, "--out", pack).err
    assert "Lou" not in pack.read_text()
    assert project.run("share", theirs, "--out", project.root / "docs/offer.md").status == 2

    project.change(lambda suite: suite.scope.packs.append("../failures.yaml"))
    changes = project.regenerate()["scenarios"]
    assert (changes["added"], changes["changed"], changes["removed"]) == (["failures.gift"], [], [])
    assert verdict(project, "failures.gift", "caller: Do I get a voucher?", "agent: I'll send you a voucher.") == "fail"
    assert not project.stale()

    project.edit("theirs/custom/gift.yaml", "My neighbour", "My cousin")
    project.run("share", theirs, "--out", pack)
    assert project.stale()
    assert project.regenerate()["scenarios"]["changed"] == ["failures.gift"]

    project.change(lambda suite: suite.scope.packs.pop())
    assert project.regenerate()["scenarios"]["removed"] == ["failures.gift"]
