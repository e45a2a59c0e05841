"""A small network over a sentence's token vectors and n-grams.

Each detector keeps its strongest token, so that a short phrase does not drown in a long sentence.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from turnproof.embedding import Vectors


class Weights(NamedTuple):
    detectors: Vectors
    detector_bias: Vectors
    ngrams: Vectors
    hidden: Vectors
    hidden_bias: Vectors
    acts: Vectors
    act_bias: Vectors


class Pass(NamedTuple):
    """The layers of one forward pass, which fitting needs too."""

    tokens: Vectors
    detected: Vectors
    features: Vectors
    hidden: Vectors
    probabilities: Vectors


def forward(
    weights: Weights, states: Sequence[Vectors], ngram_rows: Sequence[Sequence[int]], dropout: Vectors | None = None
) -> Pass:
    tokens = np.concatenate(states)
    starts = np.cumsum([0, *map(len, states[:-1])])
    detected = np.maximum(tokens @ weights.detectors + weights.detector_bias, 0)
    means = np.array([sentence.mean(axis=0) for sentence in states])
    words = np.array([weights.ngrams[list(rows)].sum(axis=0) for rows in ngram_rows])
    features = np.hstack([np.maximum.reduceat(detected, starts), means, words])
    if dropout is not None:
        features *= dropout
    hidden = np.maximum(features @ weights.hidden + weights.hidden_bias, 0)
    logits = np.clip(hidden @ weights.acts + weights.act_bias, -30, 30)
    return Pass(tokens, detected, features, hidden, 1 / (1 + np.exp(-logits)))
