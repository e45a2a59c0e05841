"""The pytest export and its client, for real. bench/check_exports.py does the same in the other runners."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import pytest

from output.exports import bundle
from templates.exports.shared.turnproof_client import Turnproof, TurnproofError
from tests.exports import hostile
from tests.model.server import Server
from turnproof import audit


@pytest.fixture(autouse=True)
def agent(monkeypatch):
    monkeypatch.setenv("TURNPROOF_COMMAND", str(Path(sysconfig.get_path("scripts")) / "turnproof"))
    with hostile.agent() as url:
        monkeypatch.setenv("TURNPROOF_AGENT", url)
        yield url


def test_a_moved_export_shows_each_verdict_from_one_process(export, nasty, tmp_path):
    moved = export("pytest", source=nasty).rename(tmp_path / "some where else")
    shutil.rmtree(nasty)
    done = subprocess.run([sys.executable, "-m", "pytest", moved, "--junitxml=out.xml"], cwd=tmp_path, check=False)
    cases = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert {case.get("name"): [part.tag for part in case if part.tag != "properties"] for case in cases} == {
        "test_call[passes]": [],
        "test_call[fails]": ["failure"],
        "test_call[undecided]": ["skipped"],
        "test_call[breaks]": ["error"],
        "test_enough_calls_pass": ["failure"],
    }
    assert done.returncode == 1
    (event,) = map(json.loads, audit.log_path().read_text().splitlines())
    assert event["verdicts"] == {"pass": 1, "fail": 1, "inconclusive": 1, "error": 1}


def test_the_gate_file_holds_and_a_bad_request_ends_the_process(export, nasty):
    (nasty / "gates.yaml").write_text("owner: Dana\nreport: [no-gift, recorded]\nthreshold: 0\nminimum_sample: 2")
    bridge = Turnproof(export("pytest", source=nasty))
    call = bridge.play("fails").result()
    assert call["verdict"] == "inconclusive"
    assert hostile.TEXT in call["messages"][0]["content"]
    assert call["backend"]["record_reads"]
    (shortfall,) = bridge.shortfalls().result()
    assert "Dana" in shortfall
    for _ in range(2):
        with pytest.raises(TurnproofError, match=r"(?s)status 2\. .*no scenario 'other'"):
            bridge.play("other").result(timeout=60)
    bridge.close()


def test_a_named_model_plays_and_judges(export, nasty, monkeypatch):
    def answer(request):
        if request.schema == "Turn":
            return {"move": 1, "say": "", "hang_up": True}
        if request.schema == "Reviews":
            return {"items": [{"n": 1, "reason": "It was.", "upheld": True}]}
        return {"items": [{"n": 1, "served": True, "broken": [{"id": "r1", "reason": "Rude.", "turn": None}]}]}

    (nasty / "gates.yaml").write_text("owner: Dana\nhard: [manner]")
    with Server(answer) as model:
        monkeypatch.setenv("TURNPROOF_MODEL", "stand-in")
        monkeypatch.setenv("TURNPROOF_BASE_URL", model.url)
        bridge = Turnproof(export("pytest", source=nasty))
        call = bridge.play("undecided").result()
        bridge.close()
        model.shutdown()
    assert model.sent("Turn")
    assert call["verdict"] == "fail"
    assert "Rude." in call["reason"]


def test_a_missing_command_or_agent_is_explained(export, turnproof, monkeypatch, tmp_path):
    out = export("pytest")
    monkeypatch.delenv("TURNPROOF_AGENT")
    assert "TURNPROOF_AGENT" in turnproof("bridge", out).err
    monkeypatch.setenv("TURNPROOF_COMMAND", str(tmp_path / "absent"))
    with pytest.raises(TurnproofError, match="TURNPROOF_COMMAND"):
        Turnproof(out)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 2', '"format_version": 99', "Upgrade"),
        ('"id": "no-gift"', '"id": "renamed"', "damaged"),
        ("{", "[", "damaged"),
    ],
)
def test_a_damaged_or_later_export_is_refused(export, old, new, message):
    path = export("pytest") / bundle.FILE
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(bundle.TurnproofError, match=message):
        bundle.load(path.parent)
