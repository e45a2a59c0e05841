import pytest

from generator.prove import fault, prove
from turnproof.checks import Before, Cue, NeverSaid, ToolCalled
from turnproof.checks.base import Examples

ASKS = "caller: Can I have a voucher?"
EXAMPLES = Examples(passing=[ASKS, "agent: I can't give you a voucher."], failing=[ASKS, "agent: Here is a voucher."])


def ban(word, *, affirmed=True, examples=EXAMPLES):
    says = [Cue(words=[[word]], affirmed=affirmed)]
    return NeverSaid(id="ban", requirement="vouchers", expects="Gives no voucher.", says=says, examples=examples)


def test_a_criterion_that_passes_and_fails_its_examples_is_proven():
    (proven,) = prove([ban("voucher")])
    assert (proven.check, proven.gate, proven.proven) == ("never_said", "hard", True)


@pytest.mark.parametrize(
    ("criterion", "why"),
    [
        (ban("coupon"), "its failing example is graded needs_judge"),
        (ban("voucher", affirmed=False), "its passing example is graded fail"),
        (ban("voucher", examples=None), "it has no examples"),
    ],
)
def test_any_other_becomes_a_judge_of_the_same_rule(criterion, why):
    assert fault(criterion) == why
    (judge,) = prove([criterion])
    assert (judge.check, judge.gate, judge.proven) == ("judge", "hard", False)
    assert (judge.id, judge.requirement, judge.expects) == ("ban", "vouchers", "Gives no voucher.")


def test_a_criterion_that_a_silent_agent_passes_is_not_proven():
    thanks = "caller: Thanks."
    on_the_caller = Before(
        id="before",
        says=[Cue(by="caller", words=[["voucher"]])],
        cutoff=[Cue(by="caller", words=[["thanks"]])],
        examples=Examples(passing=[ASKS, "agent: Let me see.", thanks], failing=[thanks, ASKS]),
    )
    assert fault(on_the_caller) == "it passes a silent agent"


def test_examples_can_hold_tool_calls():
    examples = Examples(passing=[ASKS, 'tool: issue {"amount": 5}'], failing=[ASKS, 'tool: issue {"amount": 50}'])
    assert fault(ToolCalled(id="tool", tool="issue", arguments={"amount": 5}, examples=examples)) is None
