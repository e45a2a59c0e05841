"""Fit the act classifier to turnproof/acts/lines/ and store its weights beside them.

uv run python bench/fit_acts.py agent caller
uv run python bench/fit_acts.py agent --hold-out agent-calls.txt    # measure on one file; stores nothing
"""

import argparse
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from turnproof.acts import FOLDER, labels
from turnproof.acts.classifier import ngrams
from turnproof.acts.examples import example_lines, fingerprint
from turnproof.acts.network import Pass, Weights, forward
from turnproof.embedding import DIMENSIONS, Vectors, token_states

DETECTORS, NGRAM_SIZE, HIDDEN = 640, 64, 384
STEPS, BATCH, RATE, DECAY = 2600, 96, 3e-3, 0.05
DROPOUT, NGRAM_DROPOUT, POSITIVE_WEIGHT = 0.25, 0.3, 2.0
RAREST_NGRAM = 3
# Networks whose answers are averaged: one alone is now and then sure of something wrong.
MEMBERS = {"agent": 3, "caller": 3}


def initial(random: np.random.Generator, known_ngrams: int, acts: int) -> Weights:
    def layer(inputs: int, outputs: int) -> Vectors:
        return random.normal(0, 0.6 / inputs**0.5, (inputs, outputs)).astype(np.float32)

    return Weights(
        layer(DIMENSIONS, DETECTORS),
        np.zeros(DETECTORS, np.float32),
        random.normal(0, 0.02, (known_ngrams, NGRAM_SIZE)).astype(np.float32),
        layer(DETECTORS + DIMENSIONS + NGRAM_SIZE, HIDDEN),
        np.zeros(HIDDEN, np.float32),
        layer(HIDDEN, acts),
        np.full(acts, -4, np.float32),
    )


def gradients(
    weights: Weights, run: Pass, lengths: list[int], rows: list[list[int]], dropout: Vectors, wanted: Vectors
) -> Weights:
    logits = (run.probabilities - wanted) * (1 + (POSITIVE_WEIGHT - 1) * wanted) / len(wanted)
    hidden = (logits @ weights.acts.T) * (run.hidden > 0)
    features = (hidden @ weights.hidden.T) * dropout
    peaks = np.repeat(np.maximum.reduceat(run.detected, np.cumsum([0, *lengths[:-1]])), lengths, axis=0)
    detected = np.repeat(features[:, :DETECTORS], lengths, axis=0) * ((run.detected == peaks) & (peaks > 0))
    words = np.zeros_like(weights.ngrams)
    for own, gradient in zip(rows, features[:, -NGRAM_SIZE:], strict=True):
        words[own] += gradient
    return Weights(
        run.tokens.T @ detected,
        detected.sum(0),
        words,
        run.features.T @ hidden,
        hidden.sum(0),
        run.hidden.T @ logits,
        logits.sum(0),
    )


def train(states: list[Vectors], rows: list[list[int]], wanted: Vectors, known_ngrams: int, seed: int) -> Weights:
    """AdamW, with a rate that rises and then falls to nothing."""
    random = np.random.default_rng(seed)
    weights = initial(random, known_ngrams, wanted.shape[1])
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    order = np.concatenate([random.permutation(len(states)) for _ in range(STEPS * BATCH // len(states) + 1)])
    batches = order[: STEPS * BATCH].reshape(STEPS, BATCH)
    for step, batch in enumerate(batches, 1):
        progress = step / len(batches)
        rate = RATE * min(progress / 0.1, (1 - progress) / 0.9)
        sentences = [states[line] for line in batch]
        kept = [
            [row for row, luck in zip(rows[line], random.random(len(rows[line])), strict=True) if luck > NGRAM_DROPOUT]
            for line in batch
        ]
        dropout = (random.random((len(batch), len(weights.hidden)), np.float32) > DROPOUT) / np.float32(1 - DROPOUT)
        run = forward(weights, sentences, kept, dropout)
        slopes = gradients(weights, run, [len(sentence) for sentence in sentences], kept, dropout, wanted[batch])
        for layer, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer *= 1 - rate * DECAY
            layer -= rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step) * mean / (np.sqrt(square) + 1e-8)
    return weights._replace(ngrams=weights.ngrams * np.float32(1 - NGRAM_DROPOUT))


def fit(speaker: str, hold_out: str | None) -> None:
    examples, acts = example_lines(speaker), list(labels()[speaker])
    held = set((FOLDER / "lines" / hold_out).read_text(encoding="utf-8").splitlines()) if hold_out else set()
    lines = sorted(examples, key=held.__contains__)
    fitted = sum(line not in held for line in lines)
    grams = [ngrams(line) for line in lines]
    counts = Counter(gram for found in grams[:fitted] for gram in found)
    known = {gram: row for row, gram in enumerate(sorted(g for g, count in counts.items() if count >= RAREST_NGRAM))}
    rows = [sorted(known[gram] for gram in found if gram in known) for found in grams]
    with ThreadPoolExecutor() as pool:
        states = list(pool.map(token_states, lines))
    wanted = np.array([[act in examples[line] for act in acts] for line in lines], np.float32)
    members = [
        train(states[:fitted], rows[:fitted], wanted[:fitted], len(known), seed) for seed in range(MEMBERS[speaker])
    ]
    if hold_out:
        heard = np.mean([forward(m, states[fitted:], rows[fitted:]).probabilities for m in members], axis=0) > 0.7
        right = (heard * wanted[fitted:]).sum()
        print(f"{speaker}: precision {right / heard.sum():.3f}, recall {right / wanted[fitted:].sum():.3f}")
        return
    np.savez_compressed(
        FOLDER / f"{speaker}.npz",
        act_names=acts,
        ngram_names=np.frombuffer("\n".join(known).encode(), np.uint8),
        fingerprint=fingerprint(speaker),
        **{name: np.array([getattr(member, name) for member in members], np.float16) for name in Weights._fields},
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speakers", nargs="+", choices=["agent", "caller"])
    parser.add_argument("--hold-out", metavar="FILE")
    arguments = parser.parse_args()
    for name in arguments.speakers:
        fit(name, arguments.hold_out)
