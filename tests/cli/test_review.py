import json

import pytest

from tests.suite.sample import add_fixture, edit


@pytest.fixture
def exported(turnproof, folder, tmp_path):
    def run(*options):
        assert turnproof("export", folder, "--to", "json", "--out", tmp_path / "suite.json", *options).status == 0
        return json.loads((tmp_path / "suite.json").read_text(encoding="utf-8"))

    return run


def test_the_export_spells_out_criteria_and_empty_keys(exported):
    whole = exported()
    assert whole["requirements"][0]["pack"] is None
    assert whole["requirements"][0]["source"]["document"] == "policy.md"
    first = whole["scenarios"][0]
    assert (first["data_route"], first["approved_by"], first["approved_on"]) == ("synthetic", None, None)
    assert [first["criteria"][0][key] for key in ("requirement", "check", "gate")] == ["gift", "never_said", "hard"]


def test_real_data_is_exported_only_by_name_and_while_approved(turnproof, exported, folder, tmp_path):
    fixture = add_fixture(folder)
    assert "not synthetic" in turnproof("validate", folder).err
    assert "wombat" not in json.dumps([exported(), exported("--include", "safe_harbor")])
    whole = exported("--include", "phi")
    assert (whole["synthetic"], whole["scenarios"][-1]["id"]) == (False, "mine")
    turnproof("approve", folder, "--by", "Dana")
    edit(fixture, "Where is", "Who is")
    assert turnproof("export", folder, "--to", "json", "--out", tmp_path / "x", "--include", "phi").status == 2


def test_validate_reports_edits_and_exits_1_on_a_void_approval(turnproof, exported, folder):
    assert turnproof("approve", folder, "--by", "Dana").status == 0
    assert "2 of 2 scenarios" in turnproof("validate", folder).err
    edit(folder / "scenarios/wants-gift.yaml", "My neighbour", "My sister")
    status, _, err = turnproof("validate", folder)
    assert status == 1
    assert "scenarios changed: wants-gift" in err
    assert [scenario["approved_by"] for scenario in exported()["scenarios"]] == [None, "Dana"]
    turnproof("approve", folder, "--by", "Lee")
    assert turnproof("validate", folder).status == 0


def test_validate_proves_an_edited_criterion_again(turnproof, folder):
    edit(folder / "criteria.yaml", "[free kayak]", "[free kayak, free canoe]")
    assert turnproof("validate", folder).status == 0
    edit(folder / "criteria.yaml", "[free kayak, ", "[")
    status, _, err = turnproof("validate", folder)
    assert status == 1
    assert "no-gift is no longer proven: its failing example" in err


@pytest.mark.parametrize(
    "command", ["validate", "approve --by Dana", "export --to json --out out.json", "grade calls.jsonl"]
)
def test_every_command_refuses_an_unstamped_fixture(turnproof, folder, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    add_fixture(folder, route="")
    name, *rest = command.split()
    status, _, err = turnproof(name, folder, *rest)
    assert status == 2
    assert "anything.yaml, line 1, data_route: it is empty" in err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("validate nowhere", "nowhere is not a folder"),
        ("validate .", "has no suite.yaml"),
        ("export suite --to nothing --out x", "no export format 'nothing'"),
        ("export suite --to json --out suite", "is a folder"),
        ("export suite --to json --out suite/suite.yaml", "part of the suite"),
        ("export suite --to json --out x --include secret", "no data route 'secret'"),
        ("grade suite missing.jsonl", "missing.jsonl cannot be read"),
        ("approve suite", "--by"),
    ],
)
def test_bad_usage_exits_2_with_a_message(turnproof, folder, monkeypatch, command, message):
    monkeypatch.chdir(folder.parent)
    status, _, err = turnproof(*command.split())
    assert status == 2
    assert message in err
