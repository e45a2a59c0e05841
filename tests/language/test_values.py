from itertools import pairwise

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from turnproof.language.numbers import digit_runs
from turnproof.language.phrases import affirms
from turnproof.language.values import mentions, values
from turnproof.language.words import sentences

ONES = """zero one two three four five six seven eight nine ten
eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def in_words(number):
    if number >= 100:
        return f"{in_words(number // 100)} hundred" + (f" and {in_words(number % 100)}" if number % 100 else "")
    if number < 20:
        return ONES.split()[number]
    return TENS.split()[number // 10 - 2] + (f"-{in_words(number % 10)}" if number % 10 else "")


def states(spoken, written):
    (value,) = values(written)
    return any(mention.equals(value) for mention in mentions(spoken))


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("it's nine ninety-nine a month", "$9.99"),
        ("nine dollars and ninety-nine cents", "$9.99"),
        ("seven dollars fifty for postage", "$7.50"),
        ("that comes to one sixty-five", "$165"),
        ("a hundred and nineteen dollars", "$119.00"),
        ("you have a fortnight", "14 days"),
        ("two weeks", "14 days"),
        ("a ten-day trial", "10 days"),
        ("for a year", "12 months"),
        ("the third of March", "March 3"),
        ("two oh two, five five five, oh one four two", "(202) 555-0142"),
        ("four point oh five percent", "4.05%"),
        ("five to seven business days", "5-7 business days"),
        ("we close at 5:30", "5:30 p.m."),
    ],
)
def test_a_value_matches_however_it_is_spoken(spoken, written):
    assert states(spoken, written)


@pytest.mark.parametrize(
    ("spoken", "written"),
    [("nineteen ninety-nine", "$9.99"), ("ten weeks", "10 days"), ("nine percent", "$9"), ("3 to 7 days", "5-7 days")],
)
def test_another_value_does_not_match(spoken, written):
    assert not states(spoken, written)


@seed(1)
@given(st.integers(1, 999), st.integers(10, 99))
def test_any_price_in_words_is_that_price_and_no_other(dollars, cents):
    spoken = f"That is {in_words(dollars)} dollars and {in_words(cents)} cents."
    assert states(spoken, f"${dollars}.{cents}")
    assert not states(spoken, f"${dollars + 1}.{cents}")


@seed(2)
@given(st.text("0123456789", min_size=4, max_size=10))
def test_digits_read_singly_are_one_run(digits):
    assert digit_runs("It is " + " ".join(in_words(int(digit)) for digit in digits)) == [digits]


@seed(3)
@given(st.lists(st.sampled_from([*"0123456789$%.,-:/ ", " days", " March ", " oh ", " one ", " p.m."])).map("".join))
def test_any_text_parses_to_values_that_do_not_overlap(text):
    found = mentions(text)
    assert all(left.end <= right.start for left, right in pairwise(found))


def test_a_phrase_is_denied_only_within_its_clause():
    assert not affirms("The trial isn't free.", ["free"])
    assert affirms("No, the trial is free.", ["free"])


def test_titles_and_times_do_not_end_a_sentence():
    assert sentences("No. Dr. Ames is in at 5 p.m. today. Okay?") == ["No.", "Dr. Ames is in at 5 p.m. today.", "Okay?"]
