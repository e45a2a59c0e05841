from tests.cli.conftest import folder, turnproof  # noqa: F401
