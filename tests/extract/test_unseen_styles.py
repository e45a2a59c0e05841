import pytest

from turnproof.language.clauses import clauses
from turnproof.language.values import values


@pytest.mark.parametrize(
    ("sentence", "action", "conditions", "before"),
    [
        (
            "Before you move, extend or cancel a hire, get the dock number.",
            "get the dock number",
            [],
            "you move, extend or cancel a hire",
        ),
        (
            "Where a rider wants to sell the bike, lend the key or keep the lock, the agent shall refuse.",
            "the agent shall refuse",
            ["where a rider wants to sell the bike, lend the key or keep the lock"],
            None,
        ),
        (
            "If they want to leave, offer a pause or a discount, confirm the date, and close.",
            "offer a pause or a discount, confirm the date, and close",
            ["if they want to leave"],
            None,
        ),
        (
            "Hold the key until they give a name, a date, and a dock.",
            "Hold the key",
            ["until they give a name, a date, and a dock"],
            None,
        ),
        (
            "A guest who says that she cannot ride shall be refunded.",
            "the guest shall be refunded",
            ["when the guest says that she cannot ride"],
            None,
        ),
        (
            "Tell callers who ride at night about the lamp.",
            "Tell callers about the lamp",
            ["when callers ride at night"],
            None,
        ),
        ("The agent, if asked, must give its name.", "The agent must give its name", ["if asked"], None),
        ("On the second miss the hire is closed.", "the hire is closed", ["on the second miss"], None),
        (
            "After sign-in, and before taking money, read the waiver.",
            "read the waiver",
            ["after sign-in"],
            "taking money",
        ),
        ("Each time you quote a rate, mention tax.", "mention tax", ["whenever you quote a rate"], None),
    ],
)
def test_clauses_keep_their_lists_whole(sentence, action, conditions, before):
    assert clauses(sentence) == (action, tuple(conditions), before)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Bring 2 spare inner tubes.", ["spare inner tubes"]),
        ("Each hire has one cable lock.", ["cable lock"]),
        ("Check that all three agree.", []),
        ("Rule 4-300 applies to the 2026 wall chart.", []),
    ],
)
def test_a_count_is_a_term_with_its_whole_noun(text, units):
    assert [value.unit for value in values(text)] == units


@pytest.mark.parametrize(
    ("document", "kind", "action"),
    [
        ("Deposits go back to the same card. Never send one by post.", "forbid", "Never send a deposit by post"),
        (
            "RideSafe costs $4. Whenever you offer it, say that it is optional.",
            "disclose",
            "say that RideSafe is optional",
        ),
        ("Helmets can be returned within 10 days. Locks get 5 days.", "fact", "Locks can be returned within 5 days"),
        ("A rain credit is for cancelled rides. The cap is $12.", "fact", "The rain credit cap is $12"),
        ("## Can I extend a hire?\n\nYes, up to 2 hours.", "condition", "You may extend a hire up to 2 hours"),
        ("In no event shall the agent quote a resale value.", "forbid", "The agent must not quote a resale value"),
        ("Don't forget to mention the deposit.", "disclose", "Mention the deposit"),
        ("We hold no spare keys, so never promise a replacement.", "forbid", "Never promise a replacement"),
        (
            "Agents may not, by any means:\n\n1. describe rivals\n2. predict rain\n3. give directions",
            "forbid",
            "Agents may not give directions",
        ),
    ],
)
def test_a_rule_stands_alone(rules, document, kind, action):
    last = rules(document)[-1]
    assert (last.kind, last.action) == (kind, action)


@pytest.mark.parametrize(
    ("document", "conditions"),
    [
        ("## What if...\n\n*...the brakes have failed?*\n\nNever suggest a repair.", ["if the brakes have failed"]),
        ("Stolen bike. Transfer the caller to Loss Recovery.", ["in case of stolen bike"]),
        ("## Send to a supervisor\n\n- Crash with injuries", ["in case of crash with injuries"]),
        ("## When things go wrong\n\nNever blame the rider.", []),
        ("Tone. Never use sarcasm.", []),
    ],
)
def test_only_a_situation_is_a_condition(rules, document, conditions):
    assert [rule.conditions for rule in rules(document)] == [conditions]


def test_a_table_inherits_its_lead_in(rules):
    found = rules(
        "Before you unlock a bike, the caller must have heard both of these:\n\n| Topic | Words |\n|---|---|\n"
        "| Cost | That the meter starts at once |\n| Risk | That helmets are not provided |"
    )
    assert [(rule.kind, rule.before) for rule in found] == [("disclose", "you unlock a bike")] * 2


def test_subjects_drop_codes_and_filler_and_keep_qualifiers(rules):
    found = rules("| Code | Item | Rider pays |\n|---|---|---|\n| B7 | Swap with under 2 hours' notice | $6 |")
    assert [rule.subject for rule in found] == ["Swap with under 2 hours' notice"]


def test_advice_with_a_sample_greeting_is_not_all_script(rules):
    found = rules("Thanks for calling Spoke Hire.\n\nNever promise a colour.\n\nHires end at 9 pm, and cost $8.")
    assert [bool(rule.line) for rule in found] == [True, False, False]


def test_history_and_office_notes_are_not_rules(rules):
    assert not rules(
        "We opened in 2009 with 12 bikes. About 40% of callers are tourists. Recordings are kept for 2 years. "
        "This handbook prevails over the wall chart."
    )
