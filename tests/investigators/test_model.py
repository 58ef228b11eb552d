import json
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.investigators import chain, located

PINNED = Path(__file__).with_name("pinned.json")


@given(st.lists(st.integers(0, 4), min_size=1, max_size=3), st.integers(0, 1000))
def test_the_chain_agrees_with_enumeration(lengths, seed):
    weights = chain.step_weights(np.random.default_rng(seed).normal(0, 2, (sum(lengths), len(chain.SCORES))))
    expected, log_total = np.zeros_like(weights), 0
    for start, end in pairwise(np.cumsum([0, *lengths])):
        total = 0
        for path in product(range(3), repeat=end - start):
            steps = [(start + run, *step) for run, step in enumerate(pairwise([chain.BEFORE, *path]))]
            weight = np.prod([weights[step] for step in steps])
            total += weight
            for step in steps:
                expected[step] += weight
        expected[start:end] /= total
        log_total += np.log(total)
    steps, found_total = chain.step_probabilities(weights, np.array(lengths))
    assert steps == pytest.approx(expected)
    assert found_total == pytest.approx(log_total)


def predictions():
    return {
        text: [name.membership for name in located(labelled(text)).names] for text in json.loads(PINNED.read_text())
    }


def test_the_bundled_locator_predicts_as_it_did():
    pinned = json.loads(PINNED.read_text())
    assert predictions() == {text: pytest.approx(values, abs=0.002) for text, values in pinned.items()}


if __name__ == "__main__":
    PINNED.write_text(json.dumps(predictions(), indent=1) + "\n")
