"""The one door to unstructured, which must neither report usage nor download a model."""

import os
import re
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def load(module: str) -> ModuleType:
    os.environ.update(DO_NOT_TRACK="true", UNSTRUCTURED_DISABLE_NOTICE="1")
    sys.modules.setdefault("unstructured.nlp.tokenize", _plain_tokenizer())
    return import_module(f"unstructured.{module}")


def partition(file_format: str, **options: Any) -> list[Any]:
    function = getattr(load(f"partition.{file_format}"), f"partition_{file_format}")
    # Naming a language skips the detection of one, which nothing here uses.
    return list(function(languages=["eng"], **options))


def _plain_tokenizer() -> ModuleType:
    """Takes the place of the module that imports spaCy and downloads its model.

    unstructured uses it only to guess from wording whether text is a title. The readers go by styles and tags.
    """
    module = ModuleType("unstructured.nlp.tokenize")
    vars(module).update(sent_tokenize=re.compile(r"(?<=[.!?])\s+").split, word_tokenize=str.split, pos_tag=lambda _: [])
    return module
