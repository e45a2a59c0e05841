import json
from pathlib import Path

import pytest

from ingest.provenance.registry import adding
from tests.cli.conftest import folder, turnproof  # noqa: F401 (fixtures)
from tests.provenance.data import CALLS, call_records


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def _registered(tmp_path_factory) -> Path:
    root = tmp_path_factory.mktemp("registered")
    (root / "calls.jsonl").write_text("".join(json.dumps(call) + "\n" for call in call_records(CALLS)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TURNPROOF_HOME", str(root / "home"))
        adding.add(root / "calls.jsonl")
    return root / "home"


@pytest.fixture
def registry(_registered, monkeypatch):
    """A home in which calls.yaml is registered. Tests share it, so they must not change it."""
    monkeypatch.setenv("TURNPROOF_HOME", str(_registered))
    return _registered
