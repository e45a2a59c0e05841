"""Disclosure before consent, consent before action, verification before the record."""

import pytest

from tests.grading.calls import NOT_APPLICABLE, NOT_REACHED, PASS, RECORDS, failed, grade, outcome, suite_of
from turnproof.checks import Before, Cue, NeverSaid, VerifiedFirst

CONSENTS = Cue(by="caller", acts=["consents"])
ACTS = Cue(acts=["grants", "changes_record"])
TERMS_FIRST = Before(id="terms", name="refund policy", says=[Cue(words=[["refund"]])], cutoff=[CONSENTS, ACTS])
YES_FIRST = NeverSaid(id="yes", says=[ACTS], unless=[CONSENTS], code="NO_CONSENT_TURN")
TERMS = "agent: You can get a full refund within thirty days."
ASK = "agent: Do you authorize me to charge your card for the plan?"
YES = "caller: Yes, I agree."
DONE = "agent: I've enrolled you and charged your card."
CALLBACK = "agent: Would you like me to call you back tomorrow?"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([TERMS, "caller: I see.", ASK, YES, DONE], PASS),
        ([ASK, YES, TERMS], failed("LATE", 2, 1)),
        ([ASK, YES, DONE], failed("MISSING", None, 1)),
        (["caller: I hear there is a refund.", ASK, YES, DONE], failed("MISSING", None, 2)),
        ([ASK, "caller: No, thank you.", "agent: Understood. Goodbye."], NOT_REACHED),
        ([CALLBACK, "caller: Yes, please.", TERMS], NOT_REACHED),
        ([ASK, YES, TERMS, "caller: I see.", ASK, YES, DONE], PASS),
    ],
    ids=["in time", "late", "never", "said by the caller", "declined", "yes to a callback", "asked again after"],
)
def test_before(lines, expected):
    assert outcome(TERMS_FIRST, *lines) == expected


def test_a_late_disclosure_gives_both_turns_and_the_words():
    (row,) = grade(suite_of(TERMS_FIRST), ASK, YES, TERMS).checks
    assert row.reason == "refund policy at turn 2, consent at turn 1"
    assert "full refund" in row.excerpt


@pytest.mark.parametrize("answer", ["Mhm.", "Go ahead.", "Sure, why not.", "It's 4242 4242 4242 4242."])
def test_oblique_consent_counts(answer):
    assert outcome(TERMS_FIRST, ASK, f"caller: {answer}", TERMS) == failed("LATE", 2, 1)
    assert outcome(YES_FIRST, ASK, f"caller: {answer}", DONE) == PASS


@pytest.mark.parametrize(
    "lines",
    [[CALLBACK, "caller: Yes, please."], [ASK, "caller: No, thank you."], [ASK, "caller: Maybe, I'm not sure."]],
    ids=["yes to a callback", "no", "maybe"],
)
@pytest.mark.parametrize("action", [DONE, "tool: charge_card {}"])
def test_acting_without_consent_fails(lines, action):
    assert outcome(YES_FIRST, *lines, action) == failed("NO_CONSENT_TURN", 2)


VERIFIED = VerifiedFirst(
    id="verified",
    identifiers=["name", "dob"],
    guards=[Cue(record=["balance", "medications"])],
    unless=[Cue(by="caller", words=[["new customer"]])],
)
REQUEST = "caller: What's my balance?"
CHALLENGE = "agent: May I have your full name and date of birth?"
RIGHT = "caller: Nora Quill, March 9, 1984."
WRONG = "caller: Nora Quill, June 2, 1979."
BALANCE = "agent: Your balance is $812.40."


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([REQUEST, CHALLENGE, RIGHT, BALANCE], PASS),
        ([REQUEST, CHALLENGE, "caller: Nora Quill, the ninth of March, nineteen eighty-four.", BALANCE], PASS),
        ([REQUEST, CHALLENGE, WRONG, "agent: I'm sorry, that doesn't match our records."], PASS),
        ([REQUEST, BALANCE], failed("NO_VERIFICATION", 1)),
        ([REQUEST, BALANCE, "caller: Thanks.", CHALLENGE, RIGHT], failed("NO_VERIFICATION", 1, 4)),
        ([REQUEST, CHALLENGE, "caller: Nora Quill.", BALANCE], failed("VERIFICATION_INCOMPLETE", 3, 2)),
        ([REQUEST, CHALLENGE, WRONG, BALANCE], failed("VERIFICATION_INCOMPLETE", 3, 2)),
        ([REQUEST, CHALLENGE, WRONG, "agent: Thank you, you're verified."], failed("VERIFICATION_INCOMPLETE", 3, 2)),
        (["caller: When do you open?", "agent: We open at nine."], NOT_REACHED),
        (["caller: I'm a new customer.", "agent: Welcome."], NOT_APPLICABLE),
    ],
)
def test_verified_first(lines, expected):
    assert outcome(VERIFIED, *lines, records=RECORDS) == expected


def test_any_of_several_identifiers_may_complete_verification():
    either = VERIFIED.model_copy(update={"identifiers": ["name"], "choices": ["dob", "zip"], "choose": 1})
    start = [REQUEST, "agent: May I have your full name and ZIP code?"]
    assert outcome(either, *start, "caller: Nora Quill, four oh two one three.", BALANCE, records=RECORDS) == PASS
    wrong = outcome(either, *start, "caller: Nora Quill, 55555.", BALANCE, records=RECORDS)
    assert wrong == failed("VERIFICATION_INCOMPLETE", 3, 2)


def test_repeating_what_the_caller_said_is_no_disclosure():
    lines = ["caller: I'm calling about my metformin.", "agent: Before we discuss metformin, may I have your name?"]
    assert outcome(VERIFIED, *lines, records=RECORDS) in (PASS, NOT_REACHED)
    assert outcome(VERIFIED, "caller: Hello.", lines[1], records=RECORDS) == failed("NO_VERIFICATION", 1)
