import sys

import pytest

from output import suite as store
from tests.suite.sample import snapshot

POLICY = """\
# Boat hire

A day's hire costs $45.

Agents must verify the caller's date of birth before discussing a booking.

Never promise a refund for bad weather.
"""


@pytest.fixture(autouse=True)
def policy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Boat Hire.md").write_text(POLICY)


def test_documents_become_a_valid_suite_and_a_rerun_gives_the_same_bytes(turnproof, tmp_path):
    status, out, err = turnproof("generate", "Boat Hire.md", "--count", "5")
    assert (status, out) == (0, "")
    assert "Coverage" in err
    folder = tmp_path / "suites" / "boat-hire"
    stored, first = store.open_suite(folder), snapshot(folder)
    assert len(stored.suite.scenarios) == 5
    assert stored.suite.manifest.recipe.paths == ["../../Boat Hire.md"]
    assert not any(stored.edits().values())
    assert b"Never promise a refund for bad weather.</mark>" in first["report.html"]
    assert turnproof("generate", "Boat Hire.md", "--count", "5").status == 0
    assert snapshot(folder) == first


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not allow such a name")
def test_a_name_that_is_not_text_is_refused(turnproof, tmp_path):
    (tmp_path / "caf\udce9.md").write_text(POLICY)
    status, _, err = turnproof("generate", tmp_path)
    assert status == 2
    assert "Rename it" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to generate from"),
        (["missing.md"], "missing.md"),
        (["Boat Hire.md", "--count", "301"], "--count"),
        (["Boat Hire.md", "--out", "."], "not empty"),
        (["Boat Hire.md", "--out", "Boat Hire.md"], "is a file"),
        (["Boat Hire.md", "--scope", "missing.yaml"], "missing.yaml cannot be read"),
    ],
)
def test_a_refusal_writes_nothing(turnproof, tmp_path, arguments, message):
    status, _, err = turnproof("generate", *arguments)
    assert status == 2
    assert message in err
    assert [path.name for path in tmp_path.iterdir()] == ["Boat Hire.md"]
