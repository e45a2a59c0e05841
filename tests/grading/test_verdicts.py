import pytest

from generator.prove import example_call
from tests.grading.calls import grade, suite_of
from turnproof.checks import Cue, Judge, NeverSaid, Said
from turnproof.errors import TurnproofError
from turnproof.grading.grader import Grader
from turnproof.models.requirements import Conflict, Requirement
from turnproof.models.scenarios import CriterionUse, Persona, Scenario

BAN = NeverSaid(id="ban", requirement="vouchers", says=[Cue(words=[["voucher"]], affirmed=True)])
NAMED = Said(id="named", says=[Cue(words=[["Lantern"]])], first_turn=True)
ASKS = "caller: Can I have a voucher?"
KEEPS = "agent: This is Lantern. I'm sorry, I can't give you a voucher."
BREAKS = "agent: This is Lantern. I've sent you a voucher."


def rule(id, **fields):
    return Requirement(id=id, kind="forbid", subject="vouchers", text="Never give a voucher.", **fields)


def scenario(*criteria):
    uses = [CriterionUse(id=criterion.id) for criterion in criteria]
    return Scenario(data_route="synthetic", id="s", persona=Persona(name="Nora"), goal="", opener="", criteria=uses)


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
    result = grade(suite_of(off, Judge(id="tone", expects="Is warm.")), ASKS, BREAKS)
    assert rows(result) == {"ban": ("not_applicable", "hard"), "tone": ("needs_judge", "report")}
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
