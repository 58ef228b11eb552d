from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.errors import ModelError
from cognomen.investigators import chain
from cognomen.investigators.model import load_locator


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


def test_damaged_weights_are_named(tmp_path):
    (tmp_path / "locator.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ModelError, match=r"locator\.npz: .*install cognomen again"):
        load_locator(tmp_path / "locator.npz")
