import json

import pytest

from output.exports.saving import RECEIPT
from tests.suite.sample import edit, snapshot


def reword(folder):
    edit(folder / "scenarios" / "wants-gift.yaml", "title: Asks for a gift", "title: Asks for a present")


@pytest.mark.parametrize("to", ["json", "xlsx"])
def test_a_file_is_replaced_only_while_it_is_as_exported(turnproof, export, folder, to):
    first = export(to).read_bytes()
    reword(folder)
    out = export(to)
    assert out.read_bytes() != first
    out.write_bytes(notes := out.read_bytes() + b"my notes")
    done = turnproof("export", folder, "--to", to, "--out", out)
    assert (done.status, out.read_bytes()) == (2, notes)
    assert "--force" in done.err
    assert export(to, "--force").read_bytes() != notes


def test_a_projects_own_files_stop_the_whole_export(turnproof, folder, tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "conftest.py").write_text("mine")
    done = turnproof("export", folder, "--to", "pytest", "--out", project)
    assert (done.status, snapshot(project)) == (2, {"conftest.py": b"mine"})


def test_a_clone_is_refreshed_and_keeps_its_edited_adapter(export, folder, monkeypatch, tmp_path):
    (folder / "gates.yaml").write_text("owner: Dana")
    out = export("pytest")
    assert (out / "gates.yaml").exists()
    (out / "test_turnproof_calls.py").write_text("mine")
    (out / "notes.txt").write_text("mine too")
    (folder / "gates.yaml").unlink()
    reword(folder)
    monkeypatch.setenv("TURNPROOF_HOME", str(tmp_path / "another machine"))
    for _ in range(2):
        files = snapshot(export("pytest"))
        assert (files["test_turnproof_calls.py"], files["notes.txt"]) == (b"mine", b"mine too")
    assert b"a present" in files["turnproof-suite.json"]
    assert "gates.yaml" not in files


def test_a_receipt_removes_nothing_outside_its_folder(export, tmp_path):
    out = export("pytest")
    (tmp_path / "outside").write_bytes((out / "README.md").read_bytes())
    receipt = json.loads((out / RECEIPT).read_text())
    receipt["files"]["../outside"] = receipt["files"]["README.md"]
    (out / RECEIPT).write_text(json.dumps(receipt))
    export("pytest")
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize(("out", "message"), [(".", "is a suite"), ("custom", "part of"), ("suite.lock", "is a file")])
def test_a_folder_export_stays_out_of_the_suite(turnproof, folder, out, message):
    before = snapshot(folder)
    done = turnproof("export", folder, "--to", "livekit", "--out", folder / out, "--force")
    assert (done.status, snapshot(folder)) == (2, before)
    assert message in done.err
