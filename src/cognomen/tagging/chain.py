"""Viterbi and forward-backward for many first-order chains at once.

A path scores the sum of its emissions and transitions. Every chain is entered from tag 0 and left to tag 0,
so tag 0 must mean "outside" and a chain may be cut at any token that is surely outside.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cognomen.tagging.tokens import Floats, Ints

IMPOSSIBLE = -1e4
Doubles = NDArray[np.float64]


def spread(starts: Ints, lengths: Ints) -> Ints:
    """Return the indices of all the given ranges, end to end."""
    index: Ints = np.arange(lengths.sum()) + np.repeat(starts - (lengths.cumsum() - lengths), lengths)
    return index


class Chains:
    """Chains of the given positive lengths, lying end to end in arrays of shape (tokens, tags)."""

    def __init__(self, lengths: Ints) -> None:
        self.lasts: Ints = lengths.cumsum() - 1
        self.firsts: Ints = self.lasts - lengths + 1
        self.chain_of: Ints = np.repeat(np.arange(len(lengths)), lengths)
        order = np.argsort(-lengths, kind="stable")
        self._longest_first = self.firsts[order]
        self._running = np.searchsorted(-lengths[order], -np.arange(1, lengths.max(initial=1))).tolist()

    def _steps(self, *, backwards: bool = False) -> Iterator[Ints]:
        """Yield the tokens at position 1, 2, ... of all chains that are long enough."""
        steps = range(len(self._running))
        for step in reversed(steps) if backwards else steps:
            yield self._longest_first[: self._running[step]] + (step + 1)

    def best(self, emissions: Floats, transitions: Floats) -> Ints:
        """Return the tag of each token on its chain's best path."""
        score = emissions.astype(np.float64)
        score[self.firsts] += transitions[0]
        for tokens in self._steps():
            score[tokens] += (score[tokens - 1].T[:, :, None] + transitions[:, None, :]).max(axis=0)
        tags = np.zeros(len(score), np.int64)
        tags[self.lasts] = (score[self.lasts] + transitions[:, 0]).argmax(axis=1)
        for tokens in self._steps(backwards=True):
            tags[tokens - 1] = (score[tokens - 1] + transitions.T[tags[tokens]]).argmax(axis=1)
        return tags

    def forward(self, emissions: Floats, transitions: Floats) -> tuple[Doubles, Doubles]:
        """Return the log-sum of the paths up to and including each token and tag, and each chain's total."""
        alpha, weights = emissions.astype(np.float64), np.exp(transitions.astype(np.float64))
        alpha[self.firsts] += transitions[0]
        for tokens in self._steps():
            alpha[tokens] += _log_product(alpha[tokens - 1], weights)
        return alpha, _log_product(alpha[self.lasts], weights[:, :1])[:, 0]

    def backward(self, emissions: Floats, transitions: Floats) -> Doubles:
        """Return the log-sum of the paths that follow each token and tag."""
        beta, weights = np.empty(emissions.shape), np.exp(transitions.T.astype(np.float64))
        beta[self.lasts] = transitions[:, 0]
        for tokens in self._steps(backwards=True):
            beta[tokens - 1] = _log_product(beta[tokens] + emissions[tokens], weights)
        return beta


def _log_product(logs: Doubles, weights: Doubles) -> Doubles:
    top = logs.max(axis=1, keepdims=True)
    product: Doubles = np.log(np.exp(logs - top) @ weights + 1e-300) + top
    return product
