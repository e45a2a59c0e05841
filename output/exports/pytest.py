"""A pytest test for each scenario."""

from output.exports.bundle import UNDER_PYTEST, runnable
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    return runnable(suite, "pytest", *UNDER_PYTEST)
