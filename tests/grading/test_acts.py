"""The stored classifier and its data agree."""

import pytest

from turnproof.acts import evidence, known_acts, labels
from turnproof.acts.classifier import fitted
from turnproof.acts.examples import example_lines, fingerprint

SPEAKERS = ["agent", "caller"]


@pytest.mark.parametrize("speaker", SPEAKERS)
def test_the_weights_were_fitted_to_the_example_lines(speaker):
    remedy = f"Refit: uv run python bench/fit_acts.py {speaker}"
    assert fitted(speaker).fingerprint == fingerprint(speaker), remedy
    assert set(fitted(speaker).acts) == set(labels()[speaker]), remedy


@pytest.mark.parametrize("speaker", SPEAKERS)
def test_every_label_is_defined_and_has_examples(speaker):
    assert set().union(*example_lines(speaker).values()) == set(labels()[speaker])


@pytest.mark.parametrize("kind", ["necessary", "sufficient"])
def test_evidence_names_known_acts(kind):
    assert set(evidence(kind)) <= known_acts()
