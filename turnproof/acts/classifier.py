"""Scores a sentence against every act: a linear model over n-grams and the sentence's token vectors."""

import os
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from turnproof.acts import FOLDER
from turnproof.embedding import Vectors, pooled, token_states
from turnproof.language.numbers import in_digits
from turnproof.language.phrases import negative
from turnproof.language.words import stems

_FLOOR = 0.05  # lower probabilities are not worth carrying


class Heard(NamedTuple):
    acts: dict[str, float]
    vector: Vectors


def ngrams(text: str) -> set[str]:
    tokens = ["^", *(re.sub(r"\d+", "0", token) for token in stems(in_digits(text))), "?" if "?" in text else "$"]
    grams = {" ".join(tokens[start : start + size]) for size in (1, 2, 3) for start in range(len(tokens) - size + 1)}
    denial = next((index for index, token in enumerate(tokens) if negative(token)), len(tokens))
    return grams | {f"not:{token}" for token in tokens[denial + 1 :]}


def dense_features(states: Vectors) -> Vectors:
    """The mean carries the topic; the maximum keeps a short phrase from drowning in a long sentence."""
    peak = states.max(axis=0)
    return np.concatenate([pooled(states), peak / np.linalg.norm(peak)])


class _Weights(NamedTuple):
    acts: list[str]
    rows: dict[str, int]
    sparse: Vectors
    dense: Vectors
    bias: Vectors


@cache
def _weights(speaker: str) -> _Weights:
    with np.load(FOLDER / f"{speaker}.npz") as stored:
        rows = {gram: row for row, gram in enumerate(str(stored["ngrams"]).split("\n"))}
        sparse, dense, bias = (stored[name].astype(np.float32) for name in ("sparse", "dense", "bias"))
        return _Weights(stored["acts"].tolist(), rows, sparse, dense, bias)


@lru_cache(maxsize=20_000)
def classify(speaker: str, text: str) -> Heard:
    weights, states = _weights(speaker), token_states(text)
    rows = sorted(weights.rows[gram] for gram in ngrams(text) if gram in weights.rows)
    logits = weights.sparse[rows].sum(axis=0) + dense_features(states) @ weights.dense + weights.bias
    probabilities = (1 / (1 + np.exp(-logits))).tolist()
    return Heard({act: p for act, p in zip(weights.acts, probabilities, strict=True) if p >= _FLOOR}, pooled(states))


def classify_all(lines: Iterable[tuple[str, str]]) -> None:
    """Fill the cache on all cores."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda line: classify(*line), set(lines)))
