"""A LangWatch Scenario run for each scenario, under pytest."""

from output.exports.bundle import UNDER_PYTEST, runnable
from turnproof.models.suite import Suite


def export(suite: Suite) -> dict[str, str]:
    return runnable(suite, "langwatch", *UNDER_PYTEST)
