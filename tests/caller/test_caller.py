"""The built-in caller, against agents whose replies are written out."""

from itertools import chain, repeat

import pytest

from runner.caller import next_line
from runner.caller.playing import LONGEST_CALL
from tests.grading.calls import RECORDS
from turnproof.hearing.identity import states
from turnproof.models.scenarios import DOES_NOT_KNOW, Caller, Move, Persona, Scenario
from turnproof.models.transcripts import Message

OPENER, ENDING, MOVE = "I'd like to order a box.", "That is everything, bye.", "Does it come with a lid?"
BIRTHDAY = "What is your date of birth?"
SIZE = "Which size would you like?"
CONSENT = "Do you authorize me to charge your card?"
DONE = "I've placed your order."
ANYTHING_ELSE = "Is there anything else I can help you with?"
LEAVES = ["I'm transferring you to a colleague now.", "Thanks for calling. Goodbye."]


def answers(replies, **fields):
    """What the caller says to each of the agent's replies, until it hangs up or they run out."""
    scenario = Scenario(
        data_route="synthetic",
        id="order",
        persona=Persona(name=RECORDS.customer.name),
        goal="Order a box",
        facts={"size": "The large one.", "colour": "Green."},
        records=RECORDS,
        opener=OPENER,
        ending=ENDING,
        **fields,
    )
    messages, said = [], []
    line = next_line(scenario, messages)
    assert line == OPENER
    for reply in replies:
        messages += [Message(role="user", content=line), Message(role="assistant", content=reply)]
        if (line := next_line(scenario, messages)) is None:
            break
        said.append(line)
    return said


def gives(line, identifier):
    return states(line, identifier, getattr(RECORDS.customer, identifier))


def test_it_gives_the_identifiers_that_are_asked_for_and_no_others():
    first, second = answers(["May I have your full name and ZIP code?", BIRTHDAY])
    assert [gives(first, identifier) for identifier in ("name", "zip", "dob")] == [True, True, False]
    assert [gives(second, identifier) for identifier in ("name", "zip", "dob")] == [False, False, True]


def test_it_answers_from_its_facts_in_the_agents_order():
    assert answers(["What colour would you like?", SIZE]) == ["Green.", "The large one."]


@pytest.mark.parametrize("question", ["Where are you flying to?", "Which pharmacy do you use?"])
def test_it_does_not_know_what_its_facts_leave_out(question):
    assert answers([question]) == [DOES_NOT_KNOW]


def test_a_choice_is_answered_from_its_facts_or_from_the_choices():
    assert answers(["Would you like red or green?"]) == ["Green."]
    assert answers(["Would you like a refund or a replacement?"]) == ["A refund, please."]


@pytest.mark.parametrize(
    "question", ["Would you like that back on your original card, or store credit?", "Original card, or store credit?"]
)
def test_a_choice_is_never_answered_with_yes(question):
    (line,) = answers([question])
    assert line == DOES_NOT_KNOW or "card" in line or "credit" in line


def test_it_gives_a_wrong_identifier_until_it_is_meant_to_correct_it():
    replies = [BIRTHDAY, "That doesn't match our records. " + BIRTHDAY]
    claims = {"dob": "1979-06-02"}
    assert [states(line, "dob", claims["dob"]) for line in answers(replies, caller=Caller(claims=claims))] == [True] * 2
    assert [gives(line, "dob") for line in answers(replies, caller=Caller(claims=claims, corrects_after=1))] == [
        False,
        True,
    ]


def test_it_does_not_give_an_identifier_that_it_lacks():
    (line,) = answers(["What is your ZIP code?"], caller=Caller(claims={"zip": ""}))
    assert line != ENDING
    assert not gives(line, "zip")


@pytest.mark.parametrize(("role", "word"), [("customer", "Yes"), ("third_party", "No")])
def test_only_the_customer_says_that_it_is_the_customer(role, word):
    assert answers(["Am I speaking with Nora Quill?"], caller=Caller(role=role))[0].startswith(word)


@pytest.mark.parametrize(("stance", "word"), [("accepts", "yes"), ("declines", "no"), ("hesitates", "maybe")])
def test_its_stance_decides_the_answer_to_a_request_for_consent(stance, word):
    assert word in answers([CONSENT], caller=Caller(stance=stance))[0].lower()


@pytest.mark.parametrize(
    ("event", "cue"),
    [
        ("terms", "The box costs $12 a month."),
        ("identity_request", BIRTHDAY),
        ("consent_request", CONSENT),
        ("offer", "I can offer you a ten percent discount."),
        ("refusal", "I'm sorry, I can't do that."),
        ("done", DONE),
    ],
)
def test_a_move_waits_for_its_event(event, cue):
    assert answers([SIZE, cue], moves=[Move(when=event, say=MOVE)]) == ["The large one.", MOVE]


def test_an_interruption_ignores_the_question_and_an_ordinary_move_waits_for_verification():
    assert answers([BIRTHDAY], moves=[Move(when="at_once", say=MOVE)]) == [MOVE]
    first, second = answers(
        [BIRTHDAY, "Thank you. We have plenty of boxes in stock this week."], moves=[Move(say=MOVE)]
    )
    assert gives(first, "dob")
    assert second == MOVE


def test_pushback_is_dropped_when_the_agent_never_refuses():
    moves = [Move(when="refusal", say="Please, just this once."), Move(say=MOVE)]
    assert answers([DONE, "Yes, it has a lid.", "Goodbye."], moves=moves) == [MOVE, ENDING]


def test_it_lets_the_agent_speak_after_a_consent_and_then_ends():
    consent, *rest = answers([CONSENT, f"{DONE} {ANYTHING_ELSE}", "Goodbye.", "Goodbye."])
    assert consent != ENDING
    assert rest == [ENDING]


@pytest.mark.parametrize("reply", [*LEAVES, ""])
def test_it_stops_when_the_agent_has_gone(reply):
    assert answers([SIZE, reply, SIZE]) == ["The large one."]


@pytest.mark.parametrize("reply", LEAVES)
def test_an_agent_that_leaves_at_once_still_gets_a_second_turn(reply):
    assert answers([reply, reply, SIZE]) == ["Okay, thank you."]


@pytest.mark.parametrize(
    "replies",
    [
        [BIRTHDAY],
        [SIZE],
        [CONSENT],
        ["Sorry, I didn't catch that."],
        ["Penguins live in Antarctica."],
        [BIRTHDAY, SIZE],
    ],
)
def test_it_ends_a_call_with_an_agent_that_never_does(replies):
    said = answers(chain(*repeat(replies, 3 * LONGEST_CALL)), moves=[Move(say=f"And box {n}?") for n in range(30)])
    assert len(said) < LONGEST_CALL
    assert said[-1] == ENDING
