"""Whether two models differ by more than chance.

McNemar's test, which the CogNN paper uses, counts the gold items that only one model finds, so it is blind to false
positives and takes the names of a document for independent. A paired bootstrap over documents has neither fault.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import stdev
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document
from cognomen.evaluation.scores import Score, evaluate_document, paired

LEVELS = ("token", "name", "parts")
RESAMPLES = 2000
_AT_ONCE = 100

Measure = Literal["precision", "recall", "f1"]
Runs = Sequence[Sequence[Score]]  # for each seed, each document's counts


@dataclass(frozen=True)
class Comparison:
    """Two models at one level. ``interval`` holds 95% of the resampled differences in F1, first minus second."""

    first: Score
    second: Score
    only_first: int
    only_second: int
    interval: tuple[float, float]

    @property
    def difference(self) -> float:
        return self.first.f1 - self.second.f1

    @property
    def p(self) -> float:
        return mcnemar(self.only_first, self.only_second)


def mcnemar(only_first: int, only_second: int) -> float:
    """Return the exact two-sided p-value, given how many items each model alone got right."""
    total = only_first + only_second
    logs = (
        math.lgamma(total + 1) - math.lgamma(k + 1) - math.lgamma(total - k + 1) - total * math.log(2)
        for k in range(min(only_first, only_second) + 1)
    )
    return min(1.0, 2 * math.fsum(map(math.exp, logs)))


def compare(gold: Sequence[Document], first: Iterable[Document], second: Iterable[Document]) -> dict[str, Comparison]:
    """Compare two sets of predictions at each level that the gold documents can score."""
    results = [
        [evaluate_document(document, names) for names in (ones, others, [*ones, *others])]
        for (document, ones), (_, others) in zip(paired(gold, first), paired(gold, second), strict=True)
    ]
    comparisons = {}
    for level in LEVELS:
        ones, others, either = ([getattr(row[side], level) for row in results] for side in range(3))
        one, other, both = (sum(scores, Score()) for scores in (ones, others, either))
        if one.gold:
            alone = both.right - other.right, both.right - one.right
            comparisons[level] = Comparison(one, other, *alone, bootstrap(ones, others))
    return comparisons


def bootstrap(first: Sequence[Score], second: Sequence[Score] | None = None) -> tuple[float, float]:
    """Return the 95% interval of F1, or of a difference in F1, from each document's counts. It is seeded."""
    return _interval(_resampled(first, "f1") - (0 if second is None else _resampled(second, "f1")))


def rates(runs: Runs, measure: Measure) -> list[float]:
    """Return each run's rate over all documents."""
    return [getattr(sum(run, Score()), measure) for run in runs]


def interval_over_seeds(first: Runs, second: Runs, measure: Measure = "f1") -> tuple[float, float]:
    """Return the 95% interval of the difference between two models' mean rates, over documents and seeds.

    To each resample of the documents is added a draw of each mean's error between seeds, by Student's t, since so
    few seeds cannot be resampled. A model with one run is taken to be deterministic.
    """
    generator, means = np.random.default_rng(1), []
    for runs in (first, second):
        values = np.mean([_resampled(run, measure) for run in runs], axis=0)
        if len(runs) > 1:
            standard_error = stdev(rates(runs, measure)) / math.sqrt(len(runs))
            values += standard_error * generator.standard_t(len(runs) - 1, RESAMPLES)
        means.append(values)
    return _interval(means[0] - means[1])


def _interval(values: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)


def _resampled(scores: Sequence[Score], measure: Measure) -> NDArray[np.float64]:
    """Every call draws the same documents, which pairs the models."""
    counts = np.array([(score.right, score.gold, score.predicted) for score in scores])
    generator = np.random.default_rng(0)
    draws = (generator.integers(len(counts), size=(_AT_ONCE, len(counts))) for _ in range(RESAMPLES // _AT_ONCE))
    sums = np.vstack([counts[drawn].sum(axis=1) for drawn in draws])
    return np.array([getattr(Score(*row), measure) for row in sums.tolist()])
