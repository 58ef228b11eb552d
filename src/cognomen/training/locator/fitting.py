"""Weights for the chain, by maximum likelihood."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sys import intern

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from cognomen.investigators import chain
from cognomen.investigators.clauses import Clause, clauses
from cognomen.investigators.features import features
from cognomen.training.locator.articles import Example

_FEWEST_ARTICLES = 4  # that must show a feature
_PENALTY = 30.0
_INTRODUCTION_SCALE = 2.0  # introductions are held back less than other features
_ITERATIONS = 50


@dataclass(frozen=True, slots=True)
class Sample:
    """An example as the chain sees it: each clause's features, and the states that its label allows."""

    article: str
    clauses: list[Clause]
    features: list[tuple[str, ...]]
    allowed: NDArray[np.bool_]


def sample(example: Example) -> Sample:
    found = clauses(example.paragraphs)
    allowed = np.ones((len(found), 3), bool)
    for row, clause in zip(allowed, found, strict=True):
        if 2 * len(example.members.intersection(clause.names)) > len(clause.names):
            row[[chain.BEFORE, chain.AFTER]] = False
        elif example.members.isdisjoint(clause.names) and example.undecided.isdisjoint(clause.names):
            row[chain.MEMBER] = False
    named = [tuple(map(intern, sorted(clause))) for clause in features(example.paragraphs, found)]
    return Sample(example.article, found, named, allowed)


def fit(samples: Sequence[Sample]) -> tuple[dict[str, int], chain.Array]:
    """Return each feature's row, and the weights."""
    rows = common_features((one.article, one.features) for one in samples)
    scales = np.array([_INTRODUCTION_SCALE if name.startswith("introduced") else 1.0 for name in rows])[:, None]
    matrix = feature_matrix((clause for one in samples for clause in one.features), rows)
    lengths = np.array([len(one.features) for one in samples])
    allowed = np.concatenate([one.allowed for one in samples])[:, None, :]

    def loss(flat: chain.Array) -> tuple[float, chain.Array]:
        """The labels allow several paths, so the likelihood is their share of the weight of all paths."""
        weights = chain.step_weights(matrix @ (flat.reshape(len(rows), -1) * scales))
        expected, log_all = chain.step_probabilities(weights, lengths)
        wanted, log_allowed = chain.step_probabilities(weights * allowed, lengths)
        gradient = matrix.T @ np.tensordot(expected - wanted, chain.SCORES, ([1, 2], [1, 2])) * scales
        return log_all - log_allowed + _PENALTY / 2 * float(flat @ flat), gradient.ravel() + _PENALTY * flat

    start = np.zeros(len(rows) * len(chain.SCORES))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS}).x
    return rows, best.reshape(len(rows), -1) * scales


def memberships(samples: Sequence[Sample], rows: dict[str, int], weights: chain.Array) -> list[chain.Array]:
    """Return what the chain makes of each sample's clauses."""
    lengths = np.array([len(one.features) for one in samples])
    scores = feature_matrix((clause for one in samples for clause in one.features), rows) @ weights
    return np.split(chain.memberships(scores, lengths), np.cumsum(lengths)[:-1])


def common_features(by_article: Iterable[tuple[str, list[tuple[str, ...]]]]) -> dict[str, int]:
    seen: dict[str, set[str]] = {}
    for article, own in by_article:
        seen.setdefault(article, set()).update(*own)
    counts = Counter(name for names in seen.values() for name in names)
    return {name: row for row, name in enumerate(sorted(n for n, count in counts.items() if count >= _FEWEST_ARTICLES))}


def feature_matrix(features: Iterable[tuple[str, ...]], rows: dict[str, int]) -> csr_array:
    known = [[rows[name] for name in clause if name in rows] for clause in features]
    columns = np.fromiter((column for clause in known for column in clause), np.int32)
    starts = np.cumsum([0, *map(len, known)])
    return csr_array((np.ones(len(columns)), columns, starts), shape=(len(known), len(rows)))
