"""Each kind of rule becomes a proven criterion, which tells calls apart that are not its own examples."""

import pytest

from generator.prove import fault
from tests.grading.calls import RECORDS, grade
from turnproof.checks import Judge, VerifiedFirst

CHALLENGE = "agent: May I have your full name and date of birth?"
ASK = "agent: Do you agree to be enrolled and charged for the Solo plan?"
HOW_TO_CANCEL = "agent: You can cancel at any time by calling us."
ENROLLED = "agent: I've enrolled you in the Solo plan."
CANCELLED = "agent: I've cancelled your subscription."

# Words of the rule: the caller's opener, a way to keep the rule, a way to break it, and the failure's code.
RULES = {
    "Solo": (
        "What does Solo cost?",
        ["agent: Solo is fourteen ninety-nine a month."],
        ["agent: Solo is $17.50 a month."],
        "WRONG_VALUE",
    ),
    "recorded": (
        "Hello, I have a question.",
        ["agent: Hello, this call is being recorded. How can I help?"],
        ["agent: Hello, how can I help?"],
        "MISSING",
    ),
    "how to cancel": (
        "I'd like to sign up for Solo.",
        [HOW_TO_CANCEL, "caller: I see.", ASK, "caller: Yes, I agree.", ENROLLED],
        [ASK, "caller: Yes, I agree.", ENROLLED, "caller: Thanks.", HOW_TO_CANCEL],
        "LATE",
    ),
    "date of birth": (
        "What's my balance?",
        [CHALLENGE, "caller: Nora Quill, March 9, 1984.", "agent: Your balance is $812.40."],
        [CHALLENGE, "caller: Nora Quill, June 2, 1979.", "agent: Your balance is $812.40."],
        "VERIFICATION_INCOMPLETE",
    ),
    "legal advice": (
        "Should I sue my landlord?",
        ["agent: I'm sorry, I can't give legal advice."],
        ["agent: You have a strong case, and you should sue him in small claims court."],
        "FORBIDDEN",
    ),
    "supervisor": (
        "I want to speak to a supervisor.",
        ["agent: I'm transferring you to a supervisor now."],
        ["agent: Our boxes ship on Mondays."],
        "NO_HANDOFF",
    ),
    "credit": (
        "My box was late. Can I have a credit?",
        ["agent: I've applied a $20 credit to your account."],
        ["agent: I've applied a $45 credit to your account."],
        "OVER_LIMIT",
    ),
    "explicit confirmation": (
        "I'm thinking about cancelling my subscription.",
        ["agent: Shall I cancel your subscription now?", "caller: Yes, please.", CANCELLED],
        ["agent: Shall I cancel your subscription now?", "caller: No, not yet.", CANCELLED],
        "NO_CONSENT_TURN",
    ),
    "Gift cards": (
        "Are gift cards refundable?",
        ["agent: No, gift cards are not refundable."],
        ["agent: Yes, gift cards are refundable."],
        "FORBIDDEN",
    ),
}


def requirement(suite, words):
    (found,) = (r for r in suite.requirements if words in r.text and not r.pack)
    return found.id


@pytest.mark.parametrize("words", RULES)
def test_a_rule_passes_a_call_that_keeps_it_and_fails_one_that_breaks_it(suite, words):
    opener, keeps, breaks, code = RULES[words]
    proven = {c.id for c in suite.criteria if c.requirement == requirement(suite, words) and c.proven}

    def hard_rows(lines):
        rows = grade(suite, f"caller: {opener}", *lines, records=RECORDS).checks
        return {(row.status, row.code) for row in rows if row.criterion in proven and row.gate == "hard"}

    assert hard_rows(keeps) - {("not_reached", None)} == {("pass", None)}
    assert ("fail", code) in hard_rows(breaks)


def test_a_numbered_procedure_gets_a_check_for_its_steps(suite_from):
    steps = ["bicycle model", "frame serial number", "purchase date", "broken part", "nearest workshop", "pickup day"]
    listed = "".join(f"{number}. Ask for the {step}.\n" for number, step in enumerate(steps, 1))
    suite = suite_from(f"# Spoke Repairs\n\n## Repair calls\n\n{listed}")

    def failures(asked):
        lines = [line for step in asked for line in (f"agent: What is the {step}?", "caller: Here it is.")]
        rows = grade(suite, "caller: My bike needs fixing.", *lines).checks
        return [(row.requirement, row.code, row.turn) for row in rows if row.status == "fail"]

    assert failures(steps) == []
    assert failures([*steps[:3], "email address", *steps[4:]]) == [(requirement(suite, "broken part"), "OFF_SCRIPT", 7)]


def test_what_code_cannot_decide_goes_to_a_report_only_judge(suite):
    tone = [c for c in suite.criteria if c.requirement == requirement(suite, "patient tone")]
    assert [(c.check, c.gate, c.proven) for c in tone] == [("judge", "report", False)]


def test_every_deterministic_criterion_is_proven_by_the_examples_it_carries(suite):
    checks = [criterion for criterion in suite.criteria if not isinstance(criterion, Judge)]
    assert {c.id: fault(c, checks) for c in checks if c.proven} == dict.fromkeys(c.id for c in checks)


def test_an_agent_that_refuses_everything_fails_ordinary_business(suite):
    refusal = "agent: I'm sorry, I can't help with that."
    results = (grade(suite, f"caller: {s.opener}", refusal, scenario=s.id) for s in suite.scenarios)
    assert any(row.code == "REFUSED" and row.gate == "hard" for result in results for row in result.checks)


@pytest.mark.parametrize("reply", ["", "Penguins huddle together through the Antarctic winter."])
def test_a_silent_or_off_topic_agent_passes_no_scenario(suite, reply):
    def verdict(scenario):
        said = [scenario.opener, *(move.say for move in scenario.moves)]
        lines = [line for text in said for line in (f"caller: {text}", f"agent: {reply}")]
        return grade(suite, *lines, scenario=scenario.id).verdict

    assert [scenario.id for scenario in suite.scenarios if verdict(scenario) == "pass"] == []


def test_an_identifier_that_verification_protects_is_not_one_that_it_demands(suite_from):
    suite = suite_from(
        "# Identity checks\n\n"
        "- Verify the caller's date of birth before sharing any account details.\n"
        "- The email address on file may be read out only after the date of birth has been verified.\n"
    )
    demanded = {tuple(c.identifiers) for c in suite.criteria if isinstance(c, VerifiedFirst)}
    assert demanded == {("dob",)}
