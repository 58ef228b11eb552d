"""What the network has learnt: how common names are, and how to weigh the evidence on a pair (data/network)."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from cognomen.errors import ModelError
from cognomen.models.bundle import DATA, open_bundle

BUNDLED = DATA / "network"
FREQUENCIES, PAIRS = "frequencies.json.gz", "pairs.npz"

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Frequencies:
    """How many of ``people`` in a register bear each surname and given name. Rare ones are left out."""

    people: int
    surnames: dict[str, int]
    given: dict[str, int]

    def surname_rarity(self, word: str) -> float:
        return self._rarity(self.surnames, word)

    def given_rarity(self, word: str) -> float:
        return self._rarity(self.given, word)

    def _rarity(self, counts: dict[str, int], word: str) -> float:
        return log(self.people / counts.get(word if word.isascii() else anyascii(word).lower(), 1))


@dataclass(frozen=True)
class PairScorer:
    """A small neural network, with ReLU between its layers. Features are held to the range seen in training."""

    low: Floats
    high: Floats
    layers: list[tuple[Floats, Floats]]

    def __call__(self, features: list[list[float]]) -> Floats:
        """Return the log-odds for each row."""
        values: Floats = np.minimum(np.maximum(features, self.low), self.high)
        for weights, biases in self.layers[:-1]:
            values = np.maximum(values @ weights + biases, 0)
        weights, biases = self.layers[-1]
        log_odds: Floats = (values @ weights + biases)[:, 0]
        return log_odds


@cache
def frequencies() -> Frequencies:
    return Frequencies(**json.loads(gzip.decompress(open_bundle(BUNDLED).read(FREQUENCIES))))


@cache
def pair_scorer(features: Sequence[str]) -> PairScorer:
    bundle = open_bundle(BUNDLED)
    if bundle.settings.get("features") != list(features):
        raise ModelError("was learnt from other features; rebuild it with 'make model'", BUNDLED)
    low, high, *layers = bundle.arrays(PAIRS).values()
    return PairScorer(low, high, list(zip(layers[::2], layers[1::2], strict=True)))
