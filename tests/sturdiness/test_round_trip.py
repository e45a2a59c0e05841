"""Whatever text a suite holds, the folder gives the same suite back and sees no edit in it."""

from datetime import date

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from output import suite as store
from tests.suite.sample import sample, snapshot
from turnproof.models.requirements import Source, Value
from turnproof.models.scenarios import Move

_YAML_TRAPS = [
    *"#:-'\"{[&*!|>%@\\ \t\n\r\x85\u2028\ufeff",
    "\r\n",
    "no",
    "null",
    "007",
    "1e3",
    "<<",
    "---",
    "expected:",
]
TEXT = st.text() | st.lists(st.sampled_from(_YAML_TRAPS), max_size=5).map("".join)
AMOUNT = st.floats(allow_nan=False, allow_infinity=False) | TEXT


@st.composite
def suites(draw):
    suite = sample()
    suite.manifest.notes = draw(st.lists(TEXT, max_size=2))
    suite.scope.company = draw(st.none() | TEXT)
    rule, scenario = suite.requirements[0], suite.scenarios[0]
    rule.text, rule.conditions = draw(TEXT), draw(st.lists(TEXT, max_size=3))
    rule.source = draw(st.builds(Source, document=TEXT, quote=TEXT))
    rule.values = draw(st.lists(st.builds(Value, kind=st.just("money"), text=TEXT, amount=AMOUNT), max_size=2))
    scenario.opener, scenario.facts = draw(TEXT), draw(st.dictionaries(TEXT, TEXT, max_size=3))
    scenario.moves = draw(st.lists(st.builds(Move, say=TEXT, expect=TEXT), max_size=2))
    scenario.records.customer.account_number = draw(TEXT)
    suite.scenarios = draw(st.permutations(suite.scenarios))
    return suite


@seed(1)
@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(suite=suites())
def test_a_suite_survives_writing_reading_and_approval(tmp_path_factory, suite):
    folder = tmp_path_factory.mktemp("suite")
    store.create(folder, suite, "report")
    stored, written = store.open_suite(folder), snapshot(folder)
    assert stored.suite.model_dump() == suite.model_dump()
    assert not any(stored.edits().values())
    assert not stored.annotated()

    store.create(folder, stored.suite, "report")
    assert snapshot(folder) == written

    ids = store.approve(stored, by="Dana", on=date(2027, 1, 4))
    assert store.load(folder).model_dump() == suite.stamped(ids, by="Dana", on=date(2027, 1, 4)).model_dump()
