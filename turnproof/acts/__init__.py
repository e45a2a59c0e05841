"""What a sentence does: the labels, example lines for each, and the classifier fitted to them."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

FOLDER = Path(__file__).parent


@cache
def labels() -> dict[str, dict[str, str]]:
    """Each act's definition, under "agent", "caller" or "inferred"."""
    definitions: dict[str, dict[str, str]] = yaml.load((FOLDER / "labels.yaml").read_bytes(), yaml.CSafeLoader)
    return definitions


@cache
def known_acts() -> frozenset[str]:
    return frozenset(act for group in labels().values() for act in group)


@cache
def evidence(kind: Literal["necessary", "sufficient"]) -> dict[str, re.Pattern[str]]:
    patterns = yaml.load((FOLDER / "evidence.yaml").read_bytes(), yaml.CSafeLoader)[kind]
    return {act: re.compile(rf"\b(?:{pattern})", re.I) for act, pattern in patterns.items()}
