"""A scenario a line, as the JSON export has them."""

from output.exports.json import scenarios
from output.exports.text import json_lines
from turnproof.models.suite import FORMAT_VERSION, Suite


def export(suite: Suite) -> str:
    return json_lines(scenario | {"format_version": FORMAT_VERSION} for scenario in scenarios(suite))
