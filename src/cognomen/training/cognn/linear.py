"""The feature-based CRF, trained by crfsuite and exported as a table of weights.

It stands in for the Stanford CRF of the CogNN paper, whose features are not the same.
"""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from cognomen.document import Document
from cognomen.models.cognn.fusion import Head
from cognomen.models.cognn.inputs import NEIGHBOURS, attributes, key, line_bounds
from cognomen.models.cognn.tagger import LinearMember
from cognomen.tagging.annotations import Annotation
from cognomen.tagging.schemes import label
from cognomen.tagging.tokens import Batch, Bools, Ints, tokenise
from cognomen.tagging.windows import neighbours
from cognomen.training.cognn.settings import CrfSettings
from cognomen.training.cognn.vectors import Vectors

# crfsuite scores no step into or out of a sequence, and our chains do; a token outside at each end teaches both.
_BEYOND = {"beyond": 1.0}
_UNSEEN = -30.0  # the score of a tag that the training data lacks


def train_crf(
    annotation: Annotation, train: Sequence[Document], vectors: Vectors | None, settings: CrfSettings
) -> LinearMember:
    """Train by L-BFGS on the tokens whose tag the labels settle. ``vectors`` add a real-valued feature a dimension."""
    batch = tokenise(train)
    tags, names = annotation.settled(label(batch)), annotation.scheme.tags
    described = [[dict.fromkeys(attributes(token, n), 1.0) for token in (*batch.types, None)] for n in NEIGHBOURS]
    if vectors:
        rows = dict(zip(vectors.words, vectors.table, strict=True))
        for token, own in zip(batch.types, described[NEIGHBOURS.index(0)], strict=False):
            own |= {f"vector={n}": float(value) for n, value in enumerate(rows.get(key(token), ()))}
    lines = line_bounds(batch)
    around = np.column_stack([neighbours(batch.type_of, lines, n, len(batch.types)) for n in NEIGHBOURS]).tolist()

    trainer = pycrfsuite.Trainer(verbose=False)
    penalties = dict.fromkeys(("c1", "c2"), settings.penalty)
    trainer.set_params({**penalties, "max_iterations": settings.epochs, "feature.possible_transitions": True})
    gaps = np.flatnonzero(tags < 0)
    for start, end in pairwise(np.union1d(_sentence_bounds(batch, tags <= 0), [*gaps, *gaps + 1]).astype(int)):
        if tags[start] >= 0:
            items = [
                {name: value for side, n in zip(described, types, strict=True) for name, value in side[n].items()}
                for types in around[start:end]
            ]
            trainer.append([_BEYOND, *items, _BEYOND], ["O", *(names[tag] for tag in tags[start:end]), "O"])
    with TemporaryDirectory() as folder:
        path = str(Path(folder) / "model.crfsuite")
        trainer.train(path)
        tagger = pycrfsuite.Tagger()
        with tagger.open(path):
            model = tagger.info()
    return _exported(annotation, model.state_features, model.transitions, set(model.labels), vectors)


def _sentence_bounds(batch: Batch, may_be_outside: Bools) -> Ints:
    """Return the bounds of lines, less those that would cut a name."""
    lines = line_bounds(batch)[1:]
    return np.union1d(batch.bounds, lines[may_be_outside[lines - 1]])


def _exported(
    annotation: Annotation,
    states: dict[tuple[str, str], float],
    steps: dict[tuple[str, str], float],
    seen: set[str],
    vectors: Vectors | None,
) -> LinearMember:
    names = annotation.scheme.tags
    words = [f"0:word={word}" for word in vectors.words] if vectors else []
    rows = {name: row for row, name in enumerate(dict.fromkeys([*(name for name, _ in states), *words]), 1)}
    table = np.zeros((len(rows) + 1, len(names)), np.float32)
    for (attribute, tag), weight in states.items():
        table[rows[attribute], names.index(tag)] = weight
    if vectors:  # a vector depends on the word alone, so its score folds into the word's weight
        weights = table[[rows.get(f"vector={n}", 0) for n in range(vectors.table.shape[1])]]
        table[[rows[word] for word in words]] += vectors.table @ weights
    transitions = np.array([[steps.get((a, b), _UNSEEN * (b not in seen)) for b in names] for a in names], np.float32)
    return LinearMember((Head(annotation, transitions + annotation.scheme.penalties()),), rows, table)
