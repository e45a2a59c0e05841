"""Fit the act classifier to turnproof/acts/lines/ and store its weights beside them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from turnproof.acts import FOLDER, labels
from turnproof.acts.classifier import dense_features, ngrams
from turnproof.acts.examples import example_lines, fingerprint
from turnproof.embedding import token_states

NGRAM_SCALE = 0.2
DENSE_SCALE = 2.0
FREEDOM = 20


def fit(speaker: str) -> None:
    lines, acts = example_lines(speaker), list(labels()[speaker])
    grams = [ngrams(line) for line in lines]
    counts = Counter(gram for found in grams for gram in found)
    columns = {gram: n for n, gram in enumerate(sorted(gram for gram, count in counts.items() if count > 2))}
    cells = [(row, columns[gram]) for row, found in enumerate(grams) for gram in found if gram in columns]
    words = sparse.csr_matrix((np.full(len(cells), NGRAM_SCALE), tuple(zip(*cells, strict=True))))
    with ThreadPoolExecutor() as pool:
        dense = np.array(list(pool.map(lambda line: dense_features(token_states(line)), lines)))
    features = sparse.hstack([words, dense * DENSE_SCALE], format="csr")
    models = [
        LogisticRegression(C=FREEDOM, solver="liblinear", dual=True, class_weight={0: 1, 1: 2}, random_state=0).fit(
            features, [act in found for found in lines.values()]
        )
        for act in acts
    ]
    weights = np.array([model.coef_[0] for model in models]).T
    np.savez_compressed(
        FOLDER / f"{speaker}.npz",
        acts=acts,
        ngrams="\n".join(columns),
        sparse=(weights[: len(columns)] * NGRAM_SCALE).astype(np.float16),
        dense=(weights[len(columns) :] * DENSE_SCALE).astype(np.float16),
        bias=np.array([model.intercept_[0] for model in models]),
        fingerprint=fingerprint(speaker),
    )


if __name__ == "__main__":
    fit("agent")
    fit("caller")
