from typing import NamedTuple

import pytest

from service.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def turnproof(capsys):
    """Runs the command line in this process. Any exception but an exit fails the test, as a traceback would."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def folder(tmp_path):
    from output import suite as store
    from tests.suite.sample import sample

    store.create(tmp_path / "suite", sample(), "report")
    return tmp_path / "suite"
