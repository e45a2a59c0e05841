"""The committed suites open, and the published accuracy figures are what their stored observations give."""

import re
from pathlib import Path

from bench.accuracy import figures
from tests.cli.conftest import turnproof  # noqa: F401

ROOT = Path(__file__).parents[1]


def test_the_model_written_example_is_current_and_proven(turnproof):  # noqa: F811
    assert turnproof("regenerate", ROOT / "examples" / "clinic-suite", "--check").status == 0
    assert turnproof("validate", ROOT / "examples" / "clinic-suite").status == 0


def test_the_published_figures_replay():
    page = (ROOT / "docs" / "benchmarks.md").read_text(encoding="utf-8")
    published = dict(re.findall(r"^\| (?!scripted)([a-z ]+: [a-z, ]+) \| \**(\d+/\d+)", page, re.M))
    assert len(published) == 14
    assert figures() == published
