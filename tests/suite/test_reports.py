import json
import re
from dataclasses import replace
from xml.etree import ElementTree

from output import suite as store
from output.reports import results_html, results_json, results_junit, suite_html
from output.reports.coverage import coverage
from output.reports.figures import Figures
from output.reports.graded import Graded
from output.reports.highlights import mark
from tests.suite.sample import POLICY, add_fixture, requirement, sample
from turnproof.models.documents import Block
from turnproof.models.results import CheckResult, Result

HOSTILE = '<img src=x onerror="alert(1)">'
MESSAGES = [
    {"role": "user", "content": f"A gift? {HOSTILE}\x1b", "latency_ms": 12},
    {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "gift", "arguments": "{}"}}]},
    {"role": "assistant", "content": "Sure. You get a free kayak."},
]


def graded():
    def failure(**more):
        found = {"code": "FORBIDDEN", "turn": 2, "related_turn": 0, "excerpt": "You get a free kayak."}
        return CheckResult(criterion="no-gift", requirement="gift", status="fail", **found, **more)

    results = [
        Result(id="reported", verdict="pass", checks=[failure(gate="report")], messages=MESSAGES),
        Result(id=HOSTILE, verdict="fail", checks=[failure()], messages=MESSAGES),
        Result(id="unclear", verdict="inconclusive"),
        Result(id="broken", verdict="error"),
    ]
    return Graded(sample(), results)


def test_highlights_separate_what_was_picked_up_from_what_was_not():
    _, prose, row, script = mark(POLICY, sample().requirements).blocks
    assert [piece.text for piece in prose.pieces if piece.requirement] == ["Never promise a free kayak."]
    assert "".join(piece.text for piece in prose.pieces) == prose.block.text
    assert [[piece.text for piece in cell] for cell in row.cells] == [["Paddler"], ["$19.99"]]
    assert (prose.suspect, row.suspect, script.suspect) == (True, False, False)


def test_a_quote_is_marked_at_its_own_place_and_may_cross_blocks():
    texts = ["Say no.", "Say no.", "Then stop. Done."]
    document = replace(POLICY, blocks=tuple(Block("paragraph", text, f"line {n}") for n, text in enumerate(texts)))
    rules = [requirement("a", "forbid", "Say no.", "line 1"), requirement("b", "forbid", "no. Then stop.", "line 1")]
    assert [block.left_over for block in mark(document, rules).blocks] == ["Say no.", "", " Done."]


def test_the_report_leads_with_both_sides_of_a_conflict_and_its_links_resolve():
    page = suite_html.render(sample(conflict=True), [POLICY])
    first = page[page.index('id="attention"') : page.index('id="scope"')]
    assert "“Paddler | $19.99”" in first
    assert "“Paddler is $24.99 a month.”" in first
    assert "1 requirement that no scenario tests" in first
    assert all(
        words in page for words in ("50%", "there is no gift.", "You get a free kayak.", "My neighbour got one.")
    )
    assert {link.removeprefix("#") for link in re.findall('href="(.*?)"', page)} <= set(re.findall('id="(.*?)"', page))


def test_text_stays_text_in_pages():
    suite = sample(conflict=True)
    suite.manifest.name = suite.requirements[1].source.quote = suite.scenarios[0].opener = HOSTILE
    suite.requirements[0].text = suite.criteria[0].expects = HOSTILE
    document = replace(POLICY, blocks=(Block("paragraph", HOSTILE, HOSTILE),))
    for page in (suite_html.render(suite, [document]), results_html.render(graded())):
        assert "<img" not in page
        assert "&lt;img" in page


def test_the_report_neither_shows_real_data_nor_calls_it_synthetic(folder):
    add_fixture(folder)
    page = suite_html.render(store.load(folder), [POLICY])
    assert "wombat" not in page
    assert "not synthetic: holds phi fixtures" in page


def test_json_results_keep_messages_as_given():
    whole = json.loads(results_json.render(graded()))
    assert whole["transcripts"] == "unverified"
    assert whole["results"][1]["messages"] == MESSAGES
    keys = {"criterion", "requirement", "status", "code", "turn", "related_turn", "excerpt"}
    assert keys <= set(whole["results"][1]["checks"][0])


def test_junit_fails_only_on_hard_checks():
    suite = ElementTree.fromstring(results_junit.render(graded())).find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped", "errors")] == ["4", "1", "1", "1"]
    reported, failed, *_ = suite.findall("testcase")
    assert "report-only" in reported.findtext("system-out")
    assert "FORBIDDEN at turn 2 (against turn 0)" in failed.find("failure").get("message")


def test_html_results_mark_the_offending_words_and_put_failures_first():
    page = results_html.render(graded())
    assert "Sure. <mark>You get a free kayak.</mark>" in page
    assert re.findall(r'data-tags="(\w+)"', page) == ["fail", "error", "inconclusive", "pass"]
    assert "report-only" in page[page.index('id="call-1"') :]


def test_a_rule_that_the_scope_switches_off_is_no_gap():
    suite = sample()
    off = suite.criteria[1].model_copy(update={"id": "off", "requirement": "price-script", "not_applicable": "x: y"})
    suite.criteria.append(off)
    figures = Figures(suite)
    assert (figures.covered, figures.uncovered, figures.out_of_scope) == (2, [], 1)
    assert coverage(suite)["price-script"].state == "inapplicable"
    suite.criteria.append(off.model_copy(update={"id": "on-in-another-flow", "not_applicable": None}))
    assert [rule.id for rule in suite.uncovered()] == ["price-script"]


def test_the_scope_leaves_out_untouched_fields_of_packs_that_are_off():
    suite = sample()
    suite.scope.packs, suite.scope.flows[0].free_to_pay = ["collections"], True
    page = suite_html.render(suite, [])
    assert all(field in page for field in ("Direction", "Debt collector", "Free to pay"))
    assert not any(field in page for field in ("Prize promotion", "Minimum necessary"))
