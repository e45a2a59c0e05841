import pytest

from output import suite as store
from tests.suite.sample import sample


@pytest.fixture
def folder(tmp_path):
    store.create(tmp_path / "suite", sample(), "report")
    return tmp_path / "suite"
