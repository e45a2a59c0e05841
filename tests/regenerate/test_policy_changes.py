import random
import re
import shutil
import textwrap
from pathlib import Path

import pytest

from generator import scenarios as writing
from generator.regenerate.spelling import alike
from output.reports import changes as wording
from service.actions.generate import generate
from tests.regenerate.conftest import POLICY, Project
from turnproof.checks import Cue, NeverSaid
from turnproof.models.changes import Changes, PolicyChange

NOTHING = {"added": [], "changed": [], "removed": []}


def test_a_new_price_changes_only_its_scenarios_and_leaves_no_trace(project):
    project.run("approve", project.folder, "--by", "Dana")
    before, price = project.files(), project.requirement("$19.99")
    using = {s.id for s in project.suite.scenarios if price.id in s.requirements}
    project.edit("docs/offer.md", "$19.99", "$24.99")

    outcome = project.run("regenerate", project.folder)
    assert f"$19.99 → $24.99 ({len(using)} scenario" in outcome.out
    after = project.files("scenarios")
    assert {Path(name).stem for name in after if after[name] != before[name]} == using
    assert {s.id for s in project.suite.scenarios if not s.approved_by} == using
    assert project.mentioning("19.99") == {"policy-log.md"}
    assert "report.html" in project.mentioning("24.99")
    assert project.requirement("$24.99").id == price.id
    assert not project.stale()


def test_a_price_that_a_pack_rule_is_bound_to_leaves_no_trace_in_an_example(tmp_path, turnproof):
    shutil.copytree(Path(__file__).parents[2] / "examples/telesales", tmp_path / "docs")
    (tmp_path / "docs/fees.md").write_text("# Fees\n\nThe Studio plan's monthly price is $41.75.\n")
    project = Project(tmp_path, turnproof)
    before = generate([tmp_path / "docs"], out=project.folder).suite
    using = {r.id for r in before.requirements if "$41.75" in r.text}
    assert any(r.pack for r in before.requirements if r.id in using)
    project.edit("docs/fees.md", "$41.75", "$43.25")
    changes = project.regenerate()
    assert set(changes["requirements"]["changed"]) == using
    assert all(using & set(s.requirements) for s in before.scenarios if s.id not in changes["scenarios"]["kept"])
    assert project.mentioning("41.75") == {"policy-log.md"}


def test_callers_amounts_follow_a_new_limit_and_the_log_counts_versions(project, tmp_path):
    for old, new in (("$17", "$40"), ("$40", "$60")):
        project.edit("docs/offer.md", old, new)
        project.regenerate()
    fresh = generate([project.root / "docs"], out=tmp_path / "fresh").suite
    limit = project.requirement("$60").id
    ours, theirs = ([s for s in suite.scenarios if limit in s.requirements] for suite in (project.suite, fresh))
    assert ours == theirs != []
    log = (project.folder / "policy-log.md").read_text()
    assert re.findall(r"## Version (\d)", log) == ["2", "3"]
    assert log.index("$17 → $40") < log.index("$40 → $60")


def test_unchanged_rules_keep_their_scenarios_though_the_generator_would_word_them_otherwise(project, monkeypatch):
    before = project.files("scenarios")
    styles = [style.model_copy(update={"endings": ["Cheerio."]}) for style in writing._styles()]
    monkeypatch.setattr(writing, "_styles", lambda: styles)
    project.edit("docs/policy.md", "Never promise a refund for bad weather.", "Never give medical advice.")
    project.edit("docs/policy.md", "## Bookings\n", "## Bookings\n\nA booking costs $3.\n")
    old, gone = project.suite, project.requirement("bad weather").id
    changes = project.regenerate()
    assert changes["requirements"]["removed"] == [gone]
    assert len(changes["requirements"]["added"]) == 2
    assert project.scenario("$3.").ending == "Cheerio."
    assert project.mentioning("bad weather") == {"policy-log.md"}
    kept = {f"scenarios/{key}.yaml" for key in changes["scenarios"]["kept"]}
    assert {name: before[name] for name in kept}.items() <= project.files("scenarios").items()
    # A call that several rules share may gain one, and keeps its words.
    now = {scenario.id: scenario for scenario in project.suite.scenarios}
    assert all(now[s.id].ending == s.ending for s in old.scenarios if gone not in s.requirements)

    project.regenerate("--reword")
    assert {scenario.ending for scenario in project.suite.scenarios} == {"Cheerio."}


def copy_edited(text, dice):
    """Sections moved, paragraphs reflowed and a word misspelt."""
    title, *sections = text.split("\n## ")
    dice.shuffle(sections)
    word = dice.choice(["weather", "equipment", "waterproof", "cancelled", "jacket", "competitor"])
    at = dice.randrange(2, len(word) - 1)
    text = "\n## ".join([title, *sections]).replace(word, word[:at] + word[at] + word[at:])
    blocks = text.split("\n\n")
    return "\n\n".join(b if b.startswith("#") else textwrap.fill(b, dice.randrange(30, 90)) for b in blocks) + "\n"


@pytest.mark.parametrize("seed", range(6))
def test_no_change_in_is_no_change_out(project, seed):
    dice = random.Random(seed)
    project.run("approve", project.folder, "--by", "Dana")
    before = project.files()
    project.regenerate()
    assert project.files() == before

    (project.root / "docs/policy.md").write_text(copy_edited(POLICY, dice))
    if dice.random() < 0.5:
        (project.root / "docs/offer.md").rename(project.root / "docs/sheet.md")
    changes = project.regenerate()
    assert changes["stale"]
    assert changes["requirements"] == changes["criteria"] == NOTHING
    assert project.files("scenarios").items() <= before.items()
    assert "policy-log.md" not in project.files()

    # A change and its reversal come back to the same checks.
    criteria, price = project.suite.criteria, f"${dice.randrange(40, 90)}.25"
    sheet = next(f"docs/{name}" for name in ("offer.md", "sheet.md") if (project.root / "docs" / name).exists())
    for old, new in (("$34.50", price), (price, "$34.50")):
        project.edit(sheet, old, new)
        assert len(project.regenerate()["requirements"]["changed"]) == 1
    assert project.suite.criteria == criteria
    assert not project.stale()


def test_prices_that_change_places_are_two_changes(project):
    paddler, voyager = project.requirement("$19.99").id, project.requirement("$34.50").id
    project.edit("docs/offer.md", "$34.50", "$49.00")
    project.edit("docs/offer.md", "$19.99", "$34.50")
    assert project.regenerate()["requirements"] == NOTHING | {"changed": [paddler, voyager]}
    assert project.requirement("$34.50").id == paddler


def test_a_retired_plan_is_asked_for_no_more(project):
    project.edit("docs/offer.md", "Voyager", "Navigator")
    project.regenerate()
    assert project.mentioning("Voyager") | project.mentioning("voyager") == {"policy-log.md"}


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("It is cancelled.", "it is\ncanceled", True),
        ("Authorise the e-mail", "Authorize an email", True),
        ("You will recieve it", "You will receive it", True),
        ("It is now allowed", "It is not allowed", False),
        ("You can go", "You can't go", False),
        ("a typical claim", "an atypical claim", False),
        ("It is refundable", "It is nonrefundable", False),
        ("open on Monday", "open on Sunday", False),
        ("$1.50", "$17.0", False),
        ("age > 18", "age < 18", False),
        ("Plan A costs more", "Plan costs more", False),
        ("once it is filed", "once it is filled", False),
        ("for hypertension", "for hypotension", False),
    ],
)
def test_only_spelling_counts_as_spelling(old, new, same):
    assert alike(old, new) is same


def test_a_documents_words_stay_words_in_markdown():
    added = PolicyChange(how="added", id="a", subject="a", new="![x](http://a.test/x) <img src=x> @team\n# Title")
    page = wording.markdown(Changes(reasons=["a_b.md has changed"], policy=[added]))
    assert r"- Added: \!\[x\](http://a.test/x) \<img src=x\> \@team \# Title" in page


def test_a_check_that_listens_for_a_respelt_word_is_pointed_out(project):
    key = project.requirement("waterproof").id
    own = NeverSaid(id="own", requirement=key, says=[Cue(words=[["waterproof"]])])
    project.change(lambda suite: suite.criteria.append(own))
    project.edit("docs/policy.md", "waterproof", "waterprof")
    assert "own still listens for 'waterproof'" in " ".join(project.regenerate()["notes"])
