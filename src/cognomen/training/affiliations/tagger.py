"""Fitting the phrase tagger by AdaGrad, with dropout. CRFsuite did no better, in eight times as long."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from cognomen.affiliations.phrases import TAGS, Lattice, PhraseTagger, features
from cognomen.affiliations.vocabulary import Lexicon
from cognomen.tagging.chain import IMPOSSIBLE
from cognomen.tagging.tokens import Floats
from cognomen.training.affiliations.labels import Example

_EPOCHS, _RATE, _PASSAGES_A_STEP = 10, 0.2, 24
_FEWEST_TOKENS, _LEAST_WEIGHT = 8, 0.1  # of a feature that is kept
_RARE, _DROPOUT = 0.003, 0.3  # features of so few tokens are often hidden, as they will be by new wording


def fit_tagger(examples: Sequence[Example], lexicon: Lexicon) -> PhraseTagger:
    """The weights are the mean over the last three fifths of the steps."""
    random, counter = np.random.default_rng(0), CountVectorizer(analyzer=list, min_df=_FEWEST_TOKENS, dtype=np.float32)
    shuffled = [examples[index] for index in random.permutation(len(examples))]
    matrix = counter.fit_transform(keys for example in shuffled for keys in features(example.passage.words, lexicon))
    words = [word for example in shuffled for word in example.passage.words]
    true = np.eye(len(TAGS))[[TAGS.index(tag) for example in shuffled for tag in example.tags]]
    ends = np.cumsum([len(example.tags) for example in shuffled])
    batches = np.split(np.arange(len(words)), ends[:-1:_PASSAGES_A_STEP])
    dropout = _DROPOUT * (matrix.getnnz(axis=0) < _RARE * len(words))[:, None]
    weights = np.zeros((len(dropout) + len(TAGS), len(TAGS)), np.float32)
    emitting, transitions = np.split(weights, [len(dropout)])  # views
    squares, mean = np.ones_like(weights), np.zeros_like(weights)
    steps = [batches[index] for _ in range(_EPOCHS) for index in random.permutation(len(batches))]
    for step, tokens in enumerate(steps):
        rows, shown = matrix[tokens], (random.random(dropout.shape) >= dropout) / (1 - dropout)
        lattice = Lattice([words[token] for token in tokens], rows @ (emitting * shown), transitions)
        by_feature = rows.T @ (lattice.probabilities() - true[tokens]) * shown
        gradient = np.vstack([by_feature, _expected_steps(lattice) - np.roll(true[tokens], 1, axis=0).T @ true[tokens]])
        squares += gradient**2
        weights -= _RATE * gradient / np.sqrt(squares)
        mean += (weights - mean) / max(1, step - len(steps) * 2 // 5)
    kept = np.flatnonzero(np.ptp(mean[: -len(TAGS)], axis=1) >= _LEAST_WEIGHT)
    names = counter.get_feature_names_out()[kept]
    return PhraseTagger(lexicon, {name: row for row, name in enumerate(names)}, mean[kept], mean[-len(TAGS) :])


def _expected_steps(lattice: Lattice) -> Floats:
    """How often each tag is expected to follow each."""
    before = np.roll(lattice.before, 1, axis=0)
    before[lattice.chains.firsts] = [0, *[IMPOSSIBLE] * (len(TAGS) - 1)]
    top = before.max(axis=1, keepdims=True)
    expected: Floats = np.exp(before - top).T @ np.exp(lattice.emissions + lattice.after + top)
    return expected * np.exp(lattice.transitions)
