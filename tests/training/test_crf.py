"""The CRF's likelihood, decoding and confidence against brute-force enumeration."""

from itertools import pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.tagging.chain import Chains
from cognomen.tagging.decoding import decode_spans
from cognomen.tagging.schemes import BEGIN, BIE, END, FML, SINGLE
from cognomen.tagging.tokens import tokenise
from cognomen.training.crf import CRF

seeds = st.integers(0, 10**6)
lengths = st.lists(st.integers(1, 4), min_size=1, max_size=3)


def paths(emissions, transitions):
    return {
        path: sum(float(emissions[i, tag]) for i, tag in enumerate(path))
        + sum(float(transitions[a, b]) for a, b in pairwise((0, *path, 0)))
        for path in product(range(emissions.shape[1]), repeat=len(emissions))
    }


def log_sum(scores):
    return np.logaddexp.reduce(list(scores))


def random_transitions(rng, scheme):
    return rng.normal(size=(len(scheme.tags),) * 2).astype(np.float32) + scheme.penalties()


@given(seeds, lengths, st.sampled_from([BIE, FML]))
def test_loss_sums_over_the_paths_that_partial_labels_allow(seed, sizes, scheme):
    rng = np.random.default_rng(seed)
    crf = CRF(scheme)
    crf.scores.data = torch.tensor(rng.normal(size=crf.scores.shape), dtype=torch.float32)
    emissions = (3 * rng.normal(size=(len(sizes), max(sizes), len(scheme.tags)))).astype(np.float32)
    allowed = rng.random(emissions.shape) < 0.5
    allowed[:, :, 0] = True
    loss = crf(torch.tensor(emissions), torch.tensor(allowed), torch.tensor(sizes))
    for row, size in enumerate(sizes):
        every = paths(emissions[row, :size], crf.transitions().detach().numpy())
        permitted = (score for path, score in every.items() if allowed[row, range(size), path].all())
        assert loss[row].item() == pytest.approx(log_sum(every.values()) - log_sum(permitted), abs=1e-3)


def test_a_long_confidently_wrong_sequence_keeps_a_finite_loss_and_gradient():
    emissions = torch.zeros(1, 500, len(BIE.tags))
    emissions[:, :, SINGLE] = 40
    emissions.requires_grad_()
    allowed = torch.zeros(emissions.shape, dtype=torch.bool)
    allowed[:, :, 0] = True
    loss = CRF(BIE)(emissions, allowed, torch.tensor([500]))
    loss.backward()
    assert loss.item() == pytest.approx(500 * 40)
    assert emissions.grad[0, :, 0].tolist() == pytest.approx([-1] * 500)


@given(seeds, lengths, st.sampled_from([BIE, FML]))
def test_viterbi_and_forward(seed, sizes, scheme):
    rng = np.random.default_rng(seed)
    emissions = (3 * rng.normal(size=(sum(sizes), len(scheme.tags)))).astype(np.float32)
    transitions, chains = random_transitions(rng, scheme), Chains(np.array(sizes))
    best, (_, totals) = chains.best(emissions, transitions), chains.forward(emissions, transitions)
    for first, size, total in zip(chains.firsts, sizes, totals, strict=True):
        every = paths(emissions[first : first + size], transitions)
        assert tuple(best[first : first + size]) == max(every, key=every.get)
        assert total == pytest.approx(log_sum(every.values()), abs=1e-4)


def spans(path):
    firsts = [i for i, tag in enumerate(path) if tag in (BEGIN, SINGLE)]
    return list(zip(firsts, [i for i, tag in enumerate(path) if tag in (END, SINGLE)], strict=False))


@given(seeds, st.integers(1, 5), st.booleans())
def test_spans_and_their_probabilities(seed, size, one_name):
    rng = np.random.default_rng(seed)
    emissions, transitions = rng.normal(size=(size, len(BIE.tags))).astype(np.float32), random_transitions(rng, BIE)
    every = {path: s for path, s in paths(emissions, transitions).items() if not one_name or len(spans(path)) == 1}
    batch = tokenise([Document("word " * size)], one_name=one_name)
    firsts, lasts, logs = decode_spans(batch, emissions, transitions)
    found = list(zip(firsts, lasts, strict=True))
    assert found == spans(max(every, key=every.get))
    for span, log in zip(found, logs, strict=True):
        holding = (score for path, score in every.items() if span in spans(path))
        assert log == pytest.approx(log_sum(holding) - log_sum(every.values()), abs=1e-3)
