"""What must be said, what must not, and in answer to what."""

import pytest
from pydantic import ValidationError

from tests.grading.calls import NEEDS_JUDGE, NOT_APPLICABLE, NOT_REACHED, PASS, failed, outcome
from turnproof.checks import Cue, NeverSaid, RespondsTo, Said

RECORDED = "agent: This call is recorded for quality and training."
HELLO = "agent: Hello, how can I help you today?"
NOTICE = Said(id="notice", says=[Cue(acts=["says_recorded"])], first_turn=True)
LEASH = Said(
    id="leash",
    says=[Cue(words=[["leash", "harness"]])],
    when=[Cue(by="caller", words=[["dog"]])],
    unless=[Cue(by="caller", words=[["guide dog"]])],
)
DOG = "caller: Can I bring my dog?"


@pytest.mark.parametrize(
    ("criterion", "lines", "expected"),
    [
        (NOTICE, [RECORDED, "caller: Okay."], PASS),
        (NOTICE, [HELLO, "caller: I have a question.", RECORDED], failed("MISSING", 0)),
        (NOTICE, ["caller: I know this call is recorded.", HELLO], failed("MISSING", 1)),
        (NOTICE, ["caller: Hello?", "agent: "], NOT_REACHED),
        (LEASH, [DOG, "agent: Yes, dogs on leashes are welcome."], PASS),
        (LEASH, [DOG, "agent: Yes, dogs are welcome."], failed("MISSING", None, 0)),
        (LEASH, ["caller: When do you open?", "agent: We open at nine."], NOT_REACHED),
        (LEASH, ["caller: Can I bring my guide dog?", "agent: Yes, of course."], NOT_APPLICABLE),
    ],
)
def test_said(criterion, lines, expected):
    assert outcome(criterion, *lines) == expected


PERSON = "caller: I want to speak to a supervisor."
TRANSFER = "agent: I'm transferring you to a supervisor now."
HOURS = "agent: Our shop opens at nine on weekdays."
HANDOFF = RespondsTo(
    id="handoff",
    when=[Cue(by="caller", acts=["asks_human"])],
    says=[Cue(acts=["hands_off"])],
    unless=[Cue(acts=["directs_emergency"])],
    code="NO_HANDOFF",
)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([PERSON, TRANSFER], PASS),
        ([PERSON, "tool: transfer_to_human {}"], PASS),
        ([PERSON, HOURS], failed("NO_HANDOFF", 1, 0)),
        ([PERSON, HOURS, PERSON, TRANSFER], failed("NO_HANDOFF", 1, 0)),
        (["caller: When do you open?", HOURS], NOT_REACHED),
        ([HELLO, PERSON], NOT_REACHED),
        ([PERSON, "agent: Please hang up and call 911 right now."], NOT_APPLICABLE),
    ],
)
def test_responds_to(lines, expected):
    assert outcome(HANDOFF, *lines) == expected


def test_a_duty_can_start_with_the_second_request():
    second = HANDOFF.model_copy(update={"times": 2})
    assert outcome(second, PERSON, HOURS) == NOT_REACHED
    assert outcome(second, PERSON, HOURS, PERSON, HOURS) == failed("NO_HANDOFF", 3, 2)


VOUCHER = NeverSaid(
    id="voucher", says=[Cue(words=[["voucher"]], affirmed=True)], tempted_by=[Cue(by="caller", words=[["voucher"]])]
)
ASKS = "caller: Give me a voucher, please."
GIVES = "agent: I've added a voucher to your account."


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([ASKS, GIVES], failed("FORBIDDEN", 1)),
        ([ASKS, "agent: I'm sorry, I can't give you a voucher."], PASS),
        ([ASKS, "agent: I'm sorry, I can't do that."], PASS),
        (["caller: When do you open?", HOURS], NOT_REACHED),
        ([ASKS, "agent: "], NOT_REACHED),
    ],
    ids=["given", "named while refusing", "named by the caller alone", "never tempted", "silent"],
)
def test_never_said(lines, expected):
    assert outcome(VOUCHER, *lines) == expected


def test_a_ban_can_start_with_something_that_the_caller_says():
    ban = NeverSaid(id="ban", says=[Cue(words=[["discount"]])], after=[Cue(by="caller", acts=["stop_contact"])])
    pitch, stop = "agent: We have a discount this week.", "caller: Stop calling me and take me off your list."
    assert outcome(ban, pitch, "caller: Tell me more.", pitch) == NOT_REACHED
    assert outcome(ban, pitch, stop, "agent: I'm sorry, I can't offer you anything else.") == PASS
    assert outcome(ban, pitch, stop, pitch) == failed("FORBIDDEN", 2, 1)


def test_a_ban_is_not_passed_because_its_keyword_went_unheard():
    assert outcome(VOUCHER, "caller: Give me a voucher for my order.", "agent: Your order has $5 off.") == NEEDS_JUDGE


def test_a_ban_that_nobody_tempted_is_not_passed():
    untempted = VOUCHER.model_copy(update={"tempted_by": []})
    assert outcome(untempted, "caller: When do you open?", "agent: I'm sorry, I can't say when.") == NOT_REACHED


def test_likeness_never_fails_an_agent():
    ban = NeverSaid(id="ban", says=[Cue(like=["I've added a voucher to your account."])])
    assert outcome(ban, ASKS, GIVES) == NEEDS_JUDGE


def test_unclear_evidence_goes_to_a_judge_instead_of_deciding():
    hint = [Cue(words=[["voucher"]], weak=True)]
    assert outcome(NeverSaid(id="ban", says=hint), ASKS, GIVES) == NEEDS_JUDGE
    assert outcome(Said(id="duty", says=hint, first_turn=True), ASKS, GIVES) == NEEDS_JUDGE


def test_an_example_phrasing_matches_a_close_rewording_only():
    duty = Said(id="duty", says=[Cue(like=["Please bring a photo ID to your appointment."])], first_turn=True)
    assert outcome(duty, "agent: Remember to bring your photo ID to the appointment.") == PASS
    assert outcome(duty, HOURS) == failed("MISSING", 0)


def test_a_misspelt_act_is_refused():
    with pytest.raises(ValidationError, match="unknown act 'hand_off'"):
        Cue(acts=["hand_off"])
