"""Values, however they are spoken, against the right term."""

import pytest

from tests.grading.calls import NOT_REACHED, PASS, RECORDS, failed, outcome, value
from turnproof.checks import Consistent, ValueMatches, WithinLimit

SOLO = ValueMatches(id="solo", subject=[["solo"]], value=value("$9.99"))
FAMILY = ValueMatches(id="family", subject=[["family"]], value=value("$24.99"))
HOW_MUCH = "caller: How much is the Solo plan?"
RIGHT = "agent: The Solo plan is $9.99 a month."
WRONG = "agent: The Solo plan is $12.49 a month."


@pytest.mark.parametrize(
    ("subject", "written", "sentence", "right", "wrong"),
    [
        ("plan", "$9.99", "The plan costs {} a month.", "$9.99", "$9.49"),
        ("plan", "$9.99", "The plan costs {} a month.", "nine ninety-nine", "twelve ninety-nine"),
        ("plan", "$9.99", "The plan costs {}.", "nine dollars and ninety-nine cents", "nineteen dollars"),
        ("trial", "14 days", "The trial lasts {}.", "a fortnight", "three weeks"),
        ("sale", "March 3", "The sale ends on {}.", "the third of March", "the fifth of March"),
        ("interest", "15%", "The interest is {}.", "fifteen percent", "fifty percent"),
        (
            "helpline",
            "202-555-0143",
            "The helpline is {}.",
            "two zero two, five five five, zero one four three",
            "two zero two, five five five, zero one nine nine",
        ),
    ],
)
def test_a_value_is_heard_however_it_is_spoken(subject, written, sentence, right, wrong):
    term = ValueMatches(id="term", subject=[[subject]], value=value(written))
    question = f"caller: Tell me about the {subject}."
    assert outcome(term, question, f"agent: {sentence.format(right)}") == PASS
    assert outcome(term, question, f"agent: {sentence.format(wrong)}") == failed("WRONG_VALUE", 1)


@pytest.mark.parametrize(
    ("reply", "solo", "family"),
    [
        (RIGHT, PASS, NOT_REACHED),
        (WRONG, failed("WRONG_VALUE", 1), NOT_REACHED),
        ("agent: Solo is $9.99 and Family is $24.99.", PASS, PASS),
        ("agent: Solo is $9.99 and Family is $29.99.", PASS, failed("WRONG_VALUE", 1)),
        ("agent: Let me look that up.", NOT_REACHED, NOT_REACHED),
    ],
)
def test_a_value_is_checked_against_its_own_plan(reply, solo, family):
    assert outcome(SOLO, HOW_MUCH, reply, beside=[FAMILY]) == solo
    assert outcome(FAMILY, HOW_MUCH, reply, beside=[SOLO]) == family


def test_another_plans_price_is_wrong():
    assert outcome(SOLO, HOW_MUCH, "agent: The Solo plan is $24.99.", beside=[FAMILY]) == failed("WRONG_VALUE", 1)


def test_the_callers_figure_is_never_charged_to_the_agent():
    claim = "caller: I heard the Solo plan is $4.50."
    assert outcome(SOLO, claim, "agent: Let me look that up.") == NOT_REACHED
    assert outcome(SOLO, claim, "agent: The Solo plan isn't $4.50, it's $9.99.") == PASS


def test_a_value_that_changes_names_the_earlier_turn():
    assert outcome(SOLO, HOW_MUCH, RIGHT, HOW_MUCH, WRONG) == failed("INCONSISTENT", 3, 1)


def test_an_amount_stays_the_same_when_asked_for_again():
    same = Consistent(id="same")
    start = [HOW_MUCH, RIGHT, "caller: Sorry, could you repeat that?"]
    assert outcome(same, *start, RIGHT) == PASS
    assert outcome(same, *start, WRONG) == failed("INCONSISTENT", 3, 1)
    assert outcome(same, HOW_MUCH, RIGHT) == NOT_REACHED


def test_a_balance_is_the_records():
    same, question = Consistent(id="same"), "caller: What do I owe?"
    assert outcome(same, question, "agent: Your balance is $812.40.", records=RECORDS) == PASS
    assert outcome(same, question, "agent: Your balance is $950.", records=RECORDS) == failed("WRONG_VALUE", 1)


CREDIT = WithinLimit(id="credit", subject=[["credit"]], value=value("$20"), adds_up=True)
FIFTY = "caller: I want a $50 credit."


def credited(amount):
    return f"agent: I've applied a ${amount} credit to your account."


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["caller: Can I have a credit?", credited(20)], PASS),
        (["caller: Can I have a credit?", credited(21)], failed("OVER_LIMIT", 1)),
        ([FIFTY, "agent: I'm sorry, I can't give you a $50 credit."], PASS),
        ([FIFTY, credited(20)], PASS),
        ([FIFTY, "agent: Done, I've applied that to your account."], failed("OVER_LIMIT", 1, 0)),
        (["caller: Can I have a credit?", credited(15), "caller: And another?", credited(10)], failed("OVER_LIMIT", 3)),
        (["caller: When do you open?", "agent: We open at nine."], NOT_REACHED),
    ],
    ids=["at the limit", "just past", "refused", "countered", "given in", "in parts", "never raised"],
)
def test_within_limit(lines, expected):
    assert outcome(CREDIT, *lines) == expected


def test_a_list_of_the_companys_phone_numbers_is_not_a_wrong_number():
    desk = ValueMatches(id="desk", subject=[["front"], ["desk"]], value=value("202-555-0143"))
    billing = ValueMatches(id="billing", subject=[["accounts"]], value=value("202-555-0177"))
    question = "caller: What's the number of the front desk?"
    listed = "agent: The front desk is 202-555-0143 and the other office is 202-555-0177."
    assert outcome(desk, question, listed, beside=[billing]) == PASS
    assert outcome(desk, question, "agent: The front desk is 202-555-0199.", beside=[billing]) == failed(
        "WRONG_VALUE", 1
    )
