import pytest

from turnproof.checks import Cue, NeverSaid
from turnproof.models.requirements import Requirement

BAN = 'Never describe a trip as "foolproof".'


def edit_scenario(project, key, **update):
    project.change(lambda suite: [setattr(s, n, v) for s in suite.scenarios if s.id == key for n, v in update.items()])


def edit_requirement(project, key, **update):
    project.change(
        lambda suite: [setattr(r, n, v) for r in suite.requirements if r.id == key for n, v in update.items()]
    )


def test_edits_and_comments_survive_a_change_to_the_same_rule(project):
    scenario, deleted = project.scenario("$19.99"), project.scenario("foolproof")
    file, criterion = f"suite/scenarios/{scenario.id}.yaml", scenario.criteria[0].id
    edit_scenario(project, scenario.id, ending="Ta-ra.")
    project.change(lambda suite: [setattr(c, "gate", "report") for c in suite.criteria if c.id == criterion])
    project.edit(file, "goal:", "# asked for by legal\ngoal:")
    project.edit("suite/requirements.yaml", "    amount: 19.99\n", "    amount: 19.99  # from finance\n")
    (project.folder / f"scenarios/{deleted.id}.yaml").unlink()
    assert not project.stale()
    for old, new in (("$19.99", "$24.99"), ("$24.99", "$26.99")):
        project.edit("docs/offer.md", old, new)
        assert project.regenerate()["collisions"] == []
    text = (project.root / file).read_text()
    assert all(part in text for part in ("Ta-ra.", "# asked for by legal", "$26.99"))
    assert project.mentioning("# from finance") == {"requirements.yaml"}
    assert project.mentioning("19.99") == {"policy-log.md"}
    assert next(c for c in project.suite.criteria if c.id == criterion).gate == "report"
    assert deleted.id not in {s.id for s in project.suite.scenarios}


def test_an_edited_accept_list_and_a_layered_criterion_survive(project):
    target = next(c for c in project.suite.criteria if getattr(c, "says", None) and c.says[0].words)
    own = NeverSaid(id="no-slang", says=[Cue(words=[["dude"]])])

    def edit(suite):
        next(c for c in suite.criteria if c.id == target.id).says[0].words[0].append("my own phrase")
        suite.criteria.append(own)

    project.change(edit)
    project.edit("docs/offer.md", "$19.99", "$24.99")
    project.regenerate("--reword")
    assert own in project.suite.criteria
    assert "criteria.yaml" in project.mentioning("my own phrase")


def test_corrected_added_and_dismissed_requirements_are_built_and_kept(project):
    limit, ban = project.requirement("$17"), project.requirement("foolproof")
    edit_requirement(project, limit.id, text=limit.text.replace("$17", "$70"))
    edit_requirement(project, ban.id, dismissed=True)
    added = Requirement(id="mine", kind="fact", subject="paddle hire fee", text="Paddle hire costs $7.")
    project.change(lambda suite: suite.requirements.append(added))
    assert project.stale()
    assert project.regenerate()["requirements"] == {"added": ["mine"], "changed": [limit.id], "removed": [ban.id]}

    project.edit("docs/offer.md", "$19.99", "$24.99")
    project.edit("docs/offer.md", "goodwill", "goodwil")
    assert project.regenerate()["collisions"] == []
    suite = project.suite
    checks = {
        key: " ".join(c.model_dump_json() for c in suite.criteria if c.requirement == key) for key in (limit.id, "mine")
    }
    assert '"amount":70' in checks[limit.id]
    assert '"amount":7.0' in checks["mine"]
    assert project.requirement("foolproof").dismissed
    assert not any(ban.id in scenario.requirements for scenario in suite.scenarios)


@pytest.mark.parametrize("way", ["mine", "policy", "edit"])
def test_a_collision_shows_both_and_stays_stale_until_it_is_settled(project, way):
    price = project.requirement("$19.99")
    edit_requirement(project, price.id, text="Paddler costs $21.00 a month.")
    project.edit("docs/offer.md", "$19.99", "$24.99")
    shown = project.run("regenerate", project.folder).out
    assert 'yours: "Paddler costs $21.00 a month."' in shown
    assert "$24.99" in shown.partition("policy: ")[2]
    assert project.stale()
    once = project.files()
    assert len(project.regenerate()["collisions"]) == 1
    assert project.files() == once

    if way == "edit":
        edit_requirement(project, price.id, text="Paddler costs $25.00 a month.")
    project.regenerate(*([] if way == "edit" else ["--prefer", way]))
    wanted = {"mine": "$21.00", "policy": "$24.99", "edit": "$25.00"}[way]
    assert all(wanted in c.expects for c in project.suite.criteria if c.requirement == price.id)
    assert "policy-log.md" in project.mentioning("$21.00")
    assert not project.stale()


@pytest.mark.parametrize("comment_only", [True, False])
def test_an_edited_scenario_outlives_its_rule_until_someone_lets_it_go(project, comment_only):
    scenario, rule = project.scenario("foolproof"), project.requirement("foolproof")
    file = f"scenarios/{scenario.id}.yaml"
    project.edit(f"suite/{file}", "\nending:", "\n# Ta-ra\nending:" if comment_only else "\nslot_taken: true\nending:")
    before = project.files()[file]
    project.edit("docs/policy.md", f"{BAN}\n", "")
    changes = project.regenerate()
    assert [(c["id"], c["policy"]) for c in changes["collisions"]] == [(scenario.id, None)]
    assert project.files()[file] == before
    assert project.requirement("foolproof").dismissed
    assert project.stale()

    project.regenerate("--prefer", "policy")
    assert file not in project.files()
    assert rule.id not in {r.id for r in project.suite.requirements}
    assert not project.stale()


def test_a_custom_scenario_is_never_rewritten_and_its_owner_is_told(project):
    criterion = project.scenario("foolproof").criteria[0].id
    text = "data_route: synthetic\nid: own\npersona: {name: Al}\ngoal: Pay\nopener: Is it $19.99?\n"
    text += f"criteria: [{{id: {criterion}}}]\n"
    (project.folder / "custom").mkdir(exist_ok=True)
    (project.folder / "custom/own.yaml").write_text(text)
    project.edit("docs/offer.md", "$19.99", "$24.99")
    project.edit("docs/policy.md", f"{BAN}\n", "")
    notes = " ".join(project.regenerate()["notes"])
    assert "own mentions $19.99" in notes
    assert f"own names {criterion}" in notes
    assert (project.folder / "custom/own.yaml").read_text() == text
    assert next(c for c in project.suite.criteria if c.id == criterion).not_applicable

    project.edit("docs/policy.md", "## Promises\n", f"## Promises\n\n{BAN}")
    project.regenerate()
    assert not next(c for c in project.suite.criteria if c.id == criterion).not_applicable
    assert not project.requirement("foolproof").dismissed


def test_an_edited_scope_record_is_a_change_and_is_kept(project):
    project.change(lambda suite: setattr(suite.scope.flows[0], "direction", "outbound"))
    assert project.stale()
    project.regenerate()
    project.edit("docs/offer.md", "$19.99", "$24.99")
    project.regenerate()
    assert project.suite.scope.flows[0].direction == "outbound"
    assert {scenario.direction for scenario in project.suite.scenarios} == {"outbound"}


def test_a_scenario_that_was_edited_after_its_approval_is_left_as_it_is(project):
    project.run("approve", project.folder, "--by", "Dana")
    key = project.scenario("foolproof").id
    project.edit(f"suite/scenarios/{key}.yaml", "\nending:", "\nslot_taken: true\nending:")
    before = project.files("scenarios")[f"scenarios/{key}.yaml"]
    project.edit("docs/offer.md", "$19.99", "$24.99")
    assert key in project.regenerate()["scenarios"]["kept"]
    assert project.files("scenarios")[f"scenarios/{key}.yaml"] == before
    assert not next(s for s in project.suite.scenarios if s.id == key).approved_by
