import pytest

from tests.cli.conftest import folder, turnproof  # noqa: F401
from tests.exports import hostile


@pytest.fixture
def export(turnproof, folder, tmp_path):  # noqa: F811
    """Exports the sample suite, or another, and returns where it went."""

    def run(to, *options, source=folder):
        done = turnproof("export", source, "--to", to, "--out", tmp_path / to, *options)
        assert done.status == 0, done.err
        return tmp_path / to

    return run


@pytest.fixture
def nasty(tmp_path):
    return hostile.store_suite(tmp_path / "hostile")
