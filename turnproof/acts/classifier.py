"""Scores a sentence against every act."""

import os
import re
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from turnproof.acts import FOLDER
from turnproof.acts.network import Weights, forward
from turnproof.embedding import Vectors, pooled, token_states
from turnproof.language.numbers import in_digits
from turnproof.language.phrases import negative
from turnproof.language.words import stems

_FLOOR = 0.05  # lower probabilities are not worth carrying
_REMEMBERED = 30_000  # lines
_RUN, _MOST_THREADS = 32, 16  # the runs in progress must fit the cache of `token_states`


class Heard(NamedTuple):
    acts: dict[str, float]
    vector: Vectors


def ngrams(text: str) -> set[str]:
    tokens = ["^", *(re.sub(r"\d+", "0", token) for token in stems(in_digits(text))), "?" if "?" in text else "$"]
    grams = {" ".join(tokens[start : start + size]) for size in (1, 2, 3) for start in range(len(tokens) - size + 1)}
    denial = next((index for index, token in enumerate(tokens) if negative(token)), len(tokens))
    return grams | {f"not:{token}" for token in tokens[denial + 1 :]}


class Fitted(NamedTuple):
    acts: list[str]
    rows: dict[str, int]  # each known n-gram's row in the weights
    members: list[Weights]
    fingerprint: str


@cache
def fitted(speaker: str) -> Fitted:
    with np.load(FOLDER / f"{speaker}.npz") as stored:
        rows = {gram: row for row, gram in enumerate(stored["ngram_names"].tobytes().decode().split("\n"))}
        layers = (stored[name].astype(np.float32) for name in Weights._fields)
        members = [Weights(*member) for member in zip(*layers, strict=True)]
        return Fitted(stored["act_names"].tolist(), rows, members, str(stored["fingerprint"]))


_heard: OrderedDict[tuple[str, str], Heard] = OrderedDict()


def classify(speaker: str, text: str) -> Heard:
    if (heard := _heard.get((speaker, text))) is None:
        heard = _heard[speaker, text] = _score(speaker, text)
        if len(_heard) > _REMEMBERED:
            _heard.popitem(last=False)
    return heard


def _score(speaker: str, text: str) -> Heard:
    model, states = fitted(speaker), token_states(text)
    rows = sorted(model.rows[gram] for gram in ngrams(text) if gram in model.rows)
    probabilities = np.mean(
        [forward(member, [states], [rows]).probabilities[0] for member in model.members], 0
    ).tolist()
    return Heard({act: p for act, p in zip(model.acts, probabilities, strict=True) if p >= _FLOOR}, pooled(states))


def classify_all(lines: Iterable[tuple[str, str]]) -> None:
    """Fill the cache on all cores."""
    new = sorted({line for line in lines if line not in _heard})
    cores = min(os.cpu_count() or 1, _MOST_THREADS)
    runs = cores * -(-len(new) // (cores * _RUN))
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(_classify_run, (new[start::runs] for start in range(runs))))


def _classify_run(lines: Sequence[tuple[str, str]]) -> None:
    """One network at a time, so that its weights stay in the processor's cache."""
    for _, text in lines:
        token_states(text)
    for line in lines:
        classify(*line)
