import pytest

from turnproof.language.clauses import clauses
from turnproof.language.verbs import finite_verb, is_imperative


@pytest.mark.parametrize(
    ("sentence", "action", "conditions", "before"),
    [
        (
            "If the bike is lost, stolen, or damaged, open a claim.",
            "open a claim",
            ["if the bike is lost, stolen, or damaged"],
            None,
        ),
        ("Read the total before taking payment.", "Read the total", [], "taking payment"),
        ("Before you book, ask if they have a permit.", "ask if they have a permit", [], "you book"),
        ("Waive the fee only after a manager agrees.", "Waive the fee", ["only after a manager agrees"], None),
        ("A guest who shouts must be warned.", "the guest must be warned", ["when the guest shouts"], None),
        ("Keys are due 2 hours after checkout.", "Keys are due 2 hours after checkout", [], None),
        (
            "Tell them that the deposit is lost if they are late.",
            "Tell them that the deposit is lost if they are late",
            [],
            None,
        ),
        ("After three tries the line must be closed.", "the line must be closed", ["after three tries"], None),
        ("In Ohio, the deposit is $40.", "the deposit is $40", ["in Ohio"], None),
    ],
)
def test_clauses(sentence, action, conditions, before):
    assert clauses(sentence) == (action, tuple(conditions), before)


@pytest.mark.parametrize("clause", ["Refund the deposit", "Never guess", "Politely end the call", "Stop and listen"])
def test_orders(clause):
    assert is_imperative(clause)


@pytest.mark.parametrize("clause", ["Refund requests must be written", "Change of address", "Credit issued for 3 days"])
def test_nouns_that_look_like_orders(clause):
    assert not is_imperative(clause)


def test_finite_verb():
    assert finite_verb("The tour lasts 2 hours") == len("The tour ")
    assert finite_verb("Late return fees") is None
