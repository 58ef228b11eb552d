"""Labelled words as feature vectors, and their folds for cross-validation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from cognomen.document import Document
from cognomen.models.svm.features import Dictionaries, context_index, in_context, word_features
from cognomen.models.svm.words import words_of
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import Bools, Ints, tokenise

FOLDS = 3
_ROWS = 50_000


@dataclass(frozen=True)
class Samples:
    """The words whose class the labels settle, in order. ``sequence`` changes between documents and at each gap."""

    features: csr_array
    classes: Ints
    sequence: Ints
    fold: Ints

    def __len__(self) -> int:
        return len(self.classes)

    def where(self, chosen: Bools | Ints) -> "Samples":
        return Samples(self.features[chosen], self.classes[chosen], self.sequence[chosen], self.fold[chosen])

    def folds(self) -> Iterator[tuple["Samples", "Samples"]]:
        """Yield what to train on and what to score, for each fold that leaves something to learn."""
        for fold in np.unique(self.fold):
            if len(np.unique(self.classes[self.fold != fold])) > 1:
                yield self.where(self.fold != fold), self.where(self.fold == fold)

    @property
    def bounds(self) -> Ints:
        return np.flatnonzero(np.diff(self.sequence, prepend=-1, append=-1))


def samples_of(documents: Sequence[Document], dictionaries: Dictionaries, order: int, seed: int) -> Samples:
    batch = tokenise(documents)
    words = words_of(batch)
    classes, owner = words.classes(label(batch)), batch.owner[words.firsts]
    own, index = word_features(words, dictionaries), context_index(words.bounds, order)
    chunks = (in_context(own, index[start : start + _ROWS]) for start in range(0, len(index) + 1, _ROWS))
    features = vstack([csr_array(chunk, dtype=np.float64) for chunk in chunks], format="csr")
    sequence = owner + np.cumsum(classes < 0)
    return Samples(features, classes, sequence, _folds(documents, owner, seed)).where(classes >= 0)


def _folds(documents: Sequence[Document], owner: Ints, seed: int) -> Ints:
    """Deal out whole articles, since one list's names are alike; if they are too few, documents, or stretches."""
    articles = np.unique([document.id.partition("#")[0] for document in documents], return_inverse=True)[1]
    for group in (articles[owner], owner):
        present, number = np.unique(group, return_inverse=True)
        if len(present) >= FOLDS:
            return np.random.default_rng(seed).permutation(len(present))[number] % FOLDS
    return np.arange(len(owner)) * FOLDS // max(len(owner), 1)
