import os

import pytest


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """No test touches the developer's own state, or reaches a model that their shell names."""
    for name in list(os.environ):
        if name.startswith(("TURNPROOF_", "OPENAI_", "AZURE_OPENAI_")) and name != "TURNPROOF_EMBEDDING_MODEL":
            monkeypatch.delenv(name)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TURNPROOF_HOME", str(home))
    return home
