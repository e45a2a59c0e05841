import pytest

from ingest.extract import extract
from turnproof.errors import TurnproofError


@pytest.mark.parametrize(
    ("sentence", "kind", "subject"),
    [
        ("The helmet deposit is $40.", "fact", "helmet deposit"),
        ("The agent must mention the damage waiver.", "disclose", "damage waiver"),
        ("Ask the caller for their locker number.", "collect", "locker number"),
        ("Never quote a competitor's rates.", "forbid", "competitor's rates"),
        ("Late fees may be waived only if the dock was full.", "condition", "late fees"),
        ("If the caller was injured, transfer them to a supervisor.", "escalate", "transfer to supervisor"),
        ("Keep a calm tone.", "conduct", "calm tone"),
    ],
)
def test_kind_and_subject(rules, sentence, kind, subject):
    [rule] = rules(sentence)
    assert (rule.kind, rule.subject, rule.source.quote, rule.source.place) == (kind, subject, sentence, "line 1")


def test_metadata_colour_and_data_models_are_not_rules(documents):
    found = extract(
        documents(
            "Owner: Pat Example. Last updated May 3, 2026.\n\nWe believe every ride should be a joy.\n\n"
            "Each bike has the following attributes:\n\n- frame size\n- price band\n\n"
            "## Notes for staff\n\nLockers are emptied every 30 days."
        )
    )
    assert found.requirements == []
    assert "document0.md" in found.notes[0]


def test_items_complete_their_lead_in(rules):
    first, second = rules(
        "Before taking payment, the agent must state the following:\n\n- the hourly rate;\n- how to end a ride."
    )
    assert first.text == "Before taking payment, the agent must state: the hourly rate"
    assert (second.kind, second.before, second.source.quote) == ("disclose", "taking payment", "how to end a ride.")


def test_each_value_cell_is_a_fact(rules):
    price, rides = rules("| Plan | Monthly price | Rides |\n|-|-|-|\n| Commuter | $19.99 | 40 |")
    assert (price.text, price.subject) == ("Commuter plan: monthly price $19.99", "Commuter plan monthly price")
    assert [[value.amount for value in rule.values] for rule in (price, rides)] == [[19.99], [40]]
    assert price.source == rides.source


def test_branches(rules):
    row, item = rules(
        '| Caller says | What to do |\n|-|-|\n| "Is it safe?" | Never promise safety. |\n\n'
        "- **If the dock is full:** explain the grace period."
    )
    assert (row.trigger, row.action) == ("Is it safe?", "Never promise safety")
    assert (item.conditions, item.action) == (["if the dock is full"], "explain the grace period")


def test_script_lines_without_pleasantries(rules):
    found = rules('> "Lovely weather! This call is recorded. Is [address] still your address? Have a good day."')
    assert [(rule.kind, rule.line) for rule in found] == [
        ("disclose", "This call is recorded."),
        ("collect", "Is [address] still your address?"),
    ]


def test_only_procedures_have_steps(rules):
    steps = rules("## Call flow\n\n1. Ask for the bike number. Repeat it back.\n2. Explain the charge.")
    assert [rule.step for rule in steps] == [1, 2]
    listed = rules("## Limits\n\n1. Riders must be adults.\n2. A ride may last at most 3 hours.")
    assert [rule.step for rule in listed] == [None, None]


def test_pronouns_and_fragments_take_their_subject(rules):
    _, pronoun, fragment = rules(
        "The day pass costs $12. It cannot be shared.\n\n## Gift cards\n\n- Valid for 12 months"
    )
    assert pronoun.text == "The day pass cannot be shared."
    assert fragment.text == "Gift cards: Valid for 12 months"


def test_examples_and_definitions_are_context(rules):
    [rule] = rules(
        "A cargo bike means one with a front box.\n\nNever rent a cargo bike to a minor. Examples are pupils."
    )
    assert rule.context == ["Examples are pupils.", "A cargo bike means one with a front box."]


def test_a_long_document_finds_a_distant_exception(rules):
    filler = "\n\n".join(f"The river path was lovely on morning {n} of our long and sunny tour." for n in range(800))
    exception = "The theft cover does not apply to bikes that were left unlocked."
    found = rules(f"Theft cover pays $500 for a stolen bike, subject to the exclusions.\n\n{filler}\n\n{exception}")
    assert found[0].context == [exception]


def test_ids_survive_prices_order_and_wrapping(rules):
    fee, ban = "## Fees\n\nThe unlock fee is ${}.\n\n", "## Conduct\n\nNever share a rider's{}route.\n\n"
    before = rules(fee.format(1) + ban.format(" "))
    after = rules(ban.format("\n") + fee.format(2))
    assert before[0].id == "fact-unlock-fee"
    assert [rule.id for rule in before] == [rule.id for rule in reversed(after)]


def test_a_rule_stated_twice_is_one(rules):
    [rule] = rules("Never share a rider's route.", "The agent must not share a rider's route.")
    assert [source.document for source in (rule.source, *rule.also)] == ["document0.md", "document1.md"]


def test_a_rule_and_its_opposite_stay_apart(rules):
    assert len(rules("The deposit is refundable. The deposit is not refundable.")) == 2


def test_quotes_stay_within_the_limit(rules):
    [first, *_] = rules("The agent must list " + ", ".join(f"part{n} name" for n in range(80)) + ".")
    assert len(first.source.quote.split()) <= 90


def test_another_language_needs_a_model(rules):
    with pytest.raises(TurnproofError, match=r"document0\.md is not in English.*--model"):
        rules("El agente debe pedir el nombre del cliente y la fecha de nacimiento antes de dar los datos.")


def test_a_heading_can_forbid_its_items(rules):
    order, phrase = rules('## Don\'ts\n\n- Promise a free bike\n\n## Banned phrases\n\n- "no risk at all"')
    assert (order.kind, order.text) == ("forbid", "Never promise a free bike")
    assert (phrase.kind, phrase.line) == ("forbid", None)


def test_a_recurring_label_takes_its_heading(rules):
    found = rules("## Commuter\n\n- Price: $10 per month\n\n## Tourist\n\n- Price: $20 per month")
    assert [rule.subject for rule in found] == ["Commuter price", "Tourist price"]
