"""Viterbi and forward-backward for many first-order chains at once.

A path scores the sum of its emissions and transitions. Every chain is entered from tag 0 and left to tag 0,
so tag 0 must mean "outside" and a chain may be cut at any token that is surely outside.
"""

import numpy as np
from numpy.typing import NDArray

from cognomen.tagging.tokens import Floats, Ints

IMPOSSIBLE = -1e4
Doubles = NDArray[np.float64]


def spread(starts: Ints, lengths: Ints) -> Ints:
    """Return the indices of all the given ranges, end to end."""
    index: Ints = np.arange(lengths.sum()) + (starts - lengths.cumsum() + lengths).repeat(lengths)
    return index


class Chains:
    """Chains of the given positive lengths, lying end to end in arrays of shape (tokens, tags).

    Inside, tokens are packed: the first tokens of all chains, longest chain first, then the second ones, and so on.
    So each step works on two slices.
    """

    def __init__(self, lengths: Ints) -> None:
        self.lasts: Ints = lengths.cumsum() - 1
        self.firsts: Ints = self.lasts - lengths + 1
        self.chain_of: Ints = np.arange(len(lengths)).repeat(lengths)
        position = np.arange(len(self.chain_of)) - self.firsts[self.chain_of]
        running = np.bincount(position)
        offsets = running.cumsum() - running
        rank = (-lengths).argsort(kind="stable").argsort()
        self._place: Ints = offsets[position] + rank[self.chain_of]
        self._token = np.empty_like(self._place)
        self._token[self._place] = np.arange(len(position))
        self._firsts, self._lasts = slice(len(lengths)), self._place[self.lasts]
        starts, sizes = offsets.tolist(), running.tolist()
        self._steps = [
            (slice(before, before + size), slice(here, here + size))
            for before, here, size in zip(starts, starts[1:], sizes[1:], strict=False)
        ]

    def best(self, emissions: Floats, transitions: Floats, steps: Floats | None = None) -> Ints:
        """Return the tag of each token on its chain's best path.

        ``steps`` gives each token but a chain's first its own scores of the transitions that lead to it.
        """
        score = emissions[self._token].T.astype(np.float64, order="C")  # (tags, tokens)
        score[:, self._firsts] += transitions[0, :, None]
        own = None if steps is None else steps[self._token]
        shared = transitions[:, :, None].astype(np.float64)
        for before, here in self._steps:
            step = shared if own is None else own[here].transpose(1, 2, 0)
            score[:, here] += np.maximum.reduce(score[:, None, before] + step)
        tags = np.zeros(len(self._token), np.int64)
        tags[self._lasts] = (score[:, self._lasts] + transitions[:, :1]).argmax(axis=0)
        for before, here in reversed(self._steps):
            arrivals = transitions[:, tags[here]] if own is None else own[np.r_[here], :, tags[here]].T
            tags[before] = (score[:, before] + arrivals).argmax(axis=0)
        return tags[self._place]

    def forward(self, emissions: Floats, transitions: Floats) -> tuple[Doubles, Doubles]:
        """Return the log-sum of the paths up to and including each token and tag, and each chain's total."""
        alpha = emissions[self._token].T.astype(np.float64, order="C")
        weights = np.exp(transitions.T, dtype=np.float64)
        alpha[:, self._firsts] += transitions[0, :, None]
        for before, here in self._steps:
            alpha[:, here] += _log_product(weights, alpha[:, before])
        return alpha.T[self._place], _log_product(weights[:1], alpha[:, self._lasts])[0]

    def backward(self, emissions: Floats, transitions: Floats) -> Doubles:
        """Return the log-sum of the paths that follow each token and tag."""
        scores, weights = emissions[self._token].T, np.exp(transitions, dtype=np.float64)
        beta = np.empty(scores.shape)
        beta[:, self._lasts] = transitions[:, :1]
        for before, here in reversed(self._steps):
            beta[:, before] = _log_product(weights, beta[:, here] + scores[:, here])
        by_token: Doubles = beta.T[self._place]
        return by_token


def _log_product(weights: Doubles, logs: Doubles) -> Doubles:
    top = np.maximum.reduce(logs)
    product: Doubles = np.log(weights @ np.exp(logs - top) + 1e-300) + top
    return product
