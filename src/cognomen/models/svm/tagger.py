"""The investigator paper's models, in NumPy alone: the RBF SVM and the structural SVM."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.models.bundle import Bundle
from cognomen.models.svm.features import (
    FEATURES,
    Dictionaries,
    context_index,
    dictionaries_from,
    in_context,
    word_features,
)
from cognomen.models.svm.rules import RuleDecoder
from cognomen.models.svm.words import CLASSES, words_of
from cognomen.tagging.chain import Doubles
from cognomen.tagging.tokens import TOKENS_1, Batch, Bools, Floats, Ints

KERNEL_KIND, LINEAR_KIND = "paper-2-svm", "paper-2-structural-svm"
INPUTS = {"tokens": 1, "features": 1}  # what a new bundle records
_ROWS = 1024  # classified at once, which bounds the kernel matrix


@dataclass(frozen=True)
class KernelMachine:
    """LibSVM's one-against-one RBF classifier. A positive value in column ``k`` votes for class ``pairs[k, 0]``."""

    support: Bools
    coefficients: Doubles
    intercepts: Doubles
    pairs: Ints
    gamma: float

    @cached_property
    def _columns(self) -> tuple[Floats, Floats]:
        return self.support.T.astype(np.float32), self.support.sum(axis=1, dtype=np.float32)

    def decisions(self, features: Bools) -> Doubles:
        # Squared distances between binary vectors are small whole numbers, so the kernel is a look-up.
        columns, sizes = self._columns
        distances = features.sum(axis=1, dtype=np.float32)[:, None] + sizes - 2 * features.astype(np.float32) @ columns
        kernel = np.exp(-self.gamma * np.arange(features.shape[1] + 1))[distances.astype(np.intp)]
        return np.asarray(kernel @ self.coefficients + self.intercepts)

    def __call__(self, features: Bools) -> Floats:
        """Return each class's votes."""
        winners = np.where(self.decisions(features) > 0, self.pairs[:, 0], self.pairs[:, 1])
        return np.asarray((winners[:, :, None] == np.arange(len(CLASSES))).sum(axis=1), np.float32)

    def arrays(self) -> dict[str, NDArray[Any]]:
        rest = {name: np.asarray(getattr(self, name)) for name in ("coefficients", "intercepts", "pairs", "gamma")}
        return {"support": np.packbits(self.support, axis=1), **rest}


@dataclass(frozen=True)
class WordTagger:
    """Scores each word from its features in context; all other tokens score zero."""

    dictionaries: Dictionaries
    order: int
    classifier: Callable[[Bools], Floats]
    decoder: RuleDecoder
    tokeniser = TOKENS_1

    def score(self, batch: Batch) -> list[Floats]:
        words = words_of(batch)
        features, index = word_features(words, self.dictionaries), context_index(words.bounds, self.order)
        scores = np.zeros((len(batch), len(CLASSES)), np.float32)
        for start in range(0, len(words), _ROWS):
            rows = slice(start, start + _ROWS)
            scores[words.firsts[rows]] = self.classifier(in_context(features, index[rows]))
        return [scores]


def load(bundle: Bundle, threads: int) -> WordTagger:
    for part in ("tokens", "features"):
        bundle.version(part)
    order, arrays = int(bundle.settings["order"]), bundle.arrays("weights.npz")
    dictionaries = dictionaries_from(bundle.arrays("dictionaries.npz"))
    if bundle.kind == KERNEL_KIND:
        support = np.unpackbits(arrays["support"], axis=1, count=(2 * order + 1) * len(FEATURES)).astype(bool)
        rest = arrays["coefficients"], arrays["intercepts"], arrays["pairs"], float(arrays["gamma"])
        return WordTagger(dictionaries, order, KernelMachine(support, *rest), RuleDecoder())
    weights = arrays["emissions"]  # the last row is the bias

    def linear(features: Bools) -> Floats:
        return np.asarray(features @ weights[:-1] + weights[-1], np.float32)

    return WordTagger(dictionaries, order, linear, RuleDecoder(arrays["transitions"]))
