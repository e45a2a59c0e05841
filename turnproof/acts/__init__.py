"""What a sentence does: the labels, example lines for each, and the classifier fitted to them."""

from functools import cache
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent


@cache
def labels() -> dict[str, dict[str, str]]:
    """Each act's definition, under "agent", "caller", "inferred" or "policy"."""
    definitions: dict[str, dict[str, str]] = yaml.load((FOLDER / "labels.yaml").read_bytes(), yaml.CSafeLoader)
    return definitions


@cache
def known_acts() -> frozenset[str]:
    return frozenset(act for name, group in labels().items() if name != "policy" for act in group)
