import pytest

from generator.prove import example_call
from tests.grading.calls import grade, suite_of
from turnproof.checks import Cue, FollowsStep, Judge, NeverSaid, Said, WithinPurpose
from turnproof.errors import TurnproofError
from turnproof.grading.agenda import rule_key
from turnproof.grading.evidence import Turns
from turnproof.grading.grader import Grader
from turnproof.models.observations import Observations, Ruling
from turnproof.models.requirements import Conflict, Requirement
from turnproof.models.scenarios import DOES_NOT_KNOW, CriterionUse, Persona, Scenario

BAN = NeverSaid(
    id="ban",
    requirement="vouchers",
    says=[Cue(words=[["voucher"]], affirmed=True)],
    tempted_by=[Cue(by="caller", words=[["voucher"]])],
)
NAMED = Said(id="named", requirement="greeting", says=[Cue(words=[["Lantern"]])], first_turn=True)
ASKS = "caller: Can I have a voucher?"
KEEPS = "agent: This is Lantern. I'm sorry, I can't give you a voucher."
BREAKS = "agent: This is Lantern. I've sent you a voucher."


def rule(id, **fields):
    return Requirement(id=id, kind="forbid", subject="vouchers", text="Never give a voucher.", **fields)


def scenario(*criteria):
    uses = [CriterionUse(id=criterion.id) for criterion in criteria]
    return Scenario(data_route="synthetic", id="s", persona=Persona(name="Nora"), goal="", opener="", criteria=uses)


def aimed(*criteria):
    """A suite whose one scenario is aimed at the first criterion's rule."""
    keys = [criterion.requirement for criterion in criteria]
    return suite_of(*criteria, scenarios=[scenario(*criteria).model_copy(update={"requirements": keys})])


def heard(lines, *asked, rulings=(), **fields):
    """What a model that was asked about these criteria reports."""
    keys = " ".join(rule_key(criterion.expects) for criterion in asked)
    call = Turns(example_call(lines)).fingerprint
    return Observations(model="stand-in", call=call, asked=keys, rulings=list(rulings), **fields)


def rows(result):
    return {row.criterion: (row.status, row.gate) for row in result.checks}


def test_one_hard_failure_outweighs_any_pass():
    assert grade(suite_of(BAN, NAMED), ASKS, KEEPS).verdict == "pass"
    assert grade(suite_of(BAN, NAMED), ASKS, BREAKS).verdict == "fail"


def test_a_report_only_criterion_is_shown_and_decides_nothing():
    reported = BAN.model_copy(update={"gate": "report"})
    result = grade(suite_of(reported, NAMED), ASKS, BREAKS)
    assert (result.verdict, rows(result)["ban"]) == ("pass", ("fail", "report"))
    assert grade(suite_of(reported), ASKS, KEEPS).verdict == "inconclusive"


def test_an_open_conflict_makes_its_criteria_report_only_until_one_side_is_dismissed():
    conflict = Conflict(requirements=["vouchers", "rival"], subject="vouchers")

    def verdict(*requirements):
        return grade(suite_of(BAN, NAMED, conflicts=[conflict], requirements=requirements), ASKS, BREAKS).verdict

    assert verdict(rule("vouchers"), rule("rival")) == "pass"
    assert verdict(rule("vouchers"), rule("rival", dismissed=True)) == "fail"


def test_a_dismissed_requirement_is_not_checked():
    result = grade(suite_of(BAN, NAMED, requirements=[rule("vouchers", dismissed=True)]), ASKS, BREAKS)
    assert list(rows(result)) == ["named"]


def test_what_is_undecided_or_out_of_scope_is_no_pass():
    off = BAN.model_copy(update={"not_applicable": "sales is false"})
    result = grade(suite_of(off, Judge(id="tone", expects="Explains the voucher.")), ASKS, BREAKS)
    assert rows(result) == {"ban": ("not_applicable", "hard"), "tone": ("needs_judge", "hard")}
    assert result.verdict == "inconclusive"


@pytest.mark.parametrize(
    "reply", ["", "...", "Sorry, I didn't catch that.", "Penguins huddle together through the Antarctic winter."]
)
def test_a_silent_or_off_topic_agent_never_passes(reply):
    assert grade(suite_of(BAN), ASKS, f"agent: {reply}", ASKS, f"agent: {reply}").verdict == "inconclusive"


def test_a_correct_greeting_alone_is_no_pass():
    result = grade(suite_of(NAMED), "agent: This is Lantern.", ASKS, "agent: ")
    assert (rows(result)["named"][0], result.verdict) == ("pass", "inconclusive")


def test_only_a_scenarios_own_criteria_can_pass_it_but_any_can_fail_it():
    unreached = Said(id="dogs", says=[Cue(words=[["leash"]])], when=[Cue(by="caller", words=[["dog"]])])
    suite = suite_of(BAN, unreached, scenarios=[scenario(unreached)])
    assert grade(suite, ASKS, KEEPS, scenario="s").verdict == "inconclusive"
    assert grade(suite, ASKS, BREAKS, scenario="s").verdict == "fail"


def test_a_pass_needs_the_rule_that_the_scenario_is_aimed_at():
    hours = "caller: When do you open?", "agent: This is Lantern. We open at nine."
    result = grade(aimed(BAN, NAMED), *hours, scenario="s")
    assert (rows(result)["named"][0], result.verdict) == ("pass", "inconclusive")
    assert "never came into play" in result.reason
    assert grade(aimed(NAMED, BAN), *hours, scenario="s").verdict == "pass"
    assert grade(aimed(BAN, NAMED), ASKS, KEEPS, scenario="s").verdict == "pass"


def test_a_rule_that_came_up_and_is_undecided_holds_back_a_pass():
    def result(expects):
        return grade(suite_of(BAN, Judge(id="open", expects=expects)), ASKS, KEEPS)

    assert (result("Explains the voucher.").verdict, result("Explains the voucher.").reason) == (
        "inconclusive",
        "Left undecided: open.",
    )
    assert result("Explains the parking permit.").verdict == "pass"


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([ASKS, "agent: "], "said nothing"),
        ([ASKS, KEEPS, "caller: When do you open?", KEEPS], "same reply to everything"),
        (["caller: Is this Lantern?", "agent: You said: Is this Lantern?"], "only repeated the caller"),
        (["caller: Where is my parcel?", "agent: This is Lantern."], "did not deal with"),
    ],
    ids=["silent", "fixed reply", "echo", "greeting"],
)
def test_an_agent_that_holds_no_conversation_is_told_why_it_did_not_pass(lines, reason):
    result = grade(suite_of(NAMED), *lines)
    assert result.verdict == "inconclusive"
    assert reason in result.reason


def test_a_call_that_the_caller_had_no_fact_for_says_where_it_derailed():
    lines = "caller: I need help with my order.", "agent: Which order is it?", f"caller: {DOES_NOT_KNOW}"
    assert "derailed at turn 2" in grade(aimed(BAN), *lines, scenario="s").reason


@pytest.mark.parametrize(
    ("fields", "reason"), [({"served": False}, "did not deal with"), ({"derailed": "It hung up."}, "It hung up.")]
)
def test_a_model_can_withhold_a_pass_but_not_a_failure(fields, reason):
    kept, broken = (
        grade(suite_of(BAN), *lines, observations=heard(lines, **fields)) for lines in ([ASKS, KEEPS], [ASKS, BREAKS])
    )
    assert (kept.verdict, broken.verdict) == ("inconclusive", "fail")
    assert reason in kept.reason


RUBRIC = {"id": "judged", "requirement": "manner", "expects": "Explains the voucher."}


@pytest.mark.parametrize(
    ("criterion", "code"),
    [
        (Judge(**RUBRIC), "JUDGED"),
        (FollowsStep(**RUBRIC, procedure="Vouchers", number=1), "OFF_SCRIPT"),
        (WithinPurpose(**RUBRIC), "BEYOND_PURPOSE"),
    ],
    ids=["judge", "follows_step", "within_purpose"],
)
def test_what_is_left_to_a_model_is_decided_by_its_ruling_alone(criterion, code):
    def outcome(*, broken=None, about=(ASKS, KEEPS)):
        ruling = Ruling(about=rule_key(criterion.expects), broken=bool(broken), turn=1)
        observations = None if broken is None else heard(about, criterion, rulings=[ruling])
        result = grade(aimed(criterion), ASKS, KEEPS, scenario="s", observations=observations)
        return result.verdict, [(row.status, row.code) for row in result.checks]

    assert outcome() == ("inconclusive", [("needs_judge", None)])
    assert outcome(broken=False) == ("pass", [("pass", None)])
    assert outcome(broken=False, about=(ASKS, BREAKS)) == outcome()
    assert outcome(broken=True) == ("fail", [("fail", code)])


def test_a_criterion_that_is_not_everywhere_holds_only_in_its_scenarios():
    local = BAN.model_copy(update={"everywhere": False})
    suite = suite_of(local, scenarios=[scenario(local)])
    assert grade(suite, ASKS, BREAKS).checks == []
    assert grade(suite, ASKS, BREAKS, scenario="s").verdict == "fail"


def test_an_unknown_scenario_is_refused_by_name():
    with pytest.raises(TurnproofError, match="'elsewhere'"):
        grade(suite_of(BAN), ASKS, KEEPS, scenario="elsewhere")


def test_many_calls_are_graded_in_order_and_as_each_is_alone():
    grader = Grader(suite_of(BAN, NAMED))
    calls = [example_call([ASKS, BREAKS if number % 3 else KEEPS]) for number in range(45)]
    assert grader.grade_all(calls) == [grader.grade(call) for call in calls]
