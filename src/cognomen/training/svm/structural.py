"""The structural SVM of the investigator paper, section 4.2: linear, first-order, with C by cross-validation."""

import numpy as np

from cognomen.models.svm.words import CLASSES, OTHER
from cognomen.progress import say
from cognomen.tagging.chain import Chains, Doubles
from cognomen.tagging.windows import cut_windows
from cognomen.training.svm.cutting_plane import EPSILON, Problem, cutting_plane
from cognomen.training.svm.samples import Samples
from cognomen.training.svm.search import Point, best_point

CS = (0.004, 0.016, 0.064, 0.256)
_LONGEST = 48


def search(samples: Samples, rounds: int) -> float:
    """Return the C that labels most held-out words right."""
    folds = [(_cut(train), _whole(held)) for train, held in samples.folds()]

    def words_right(point: Point) -> int:
        learnt = ((cutting_plane(train, *point, epsilon=4 * EPSILON, rounds=rounds)[0], held) for train, held in folds)
        return sum(int((held.best(weights) == held.classes).sum()) for weights, held in learnt)

    (c,), right = best_point(words_right, [CS])
    say(f"C {c:g}: {right:,} of {len(samples):,} words right in cross-validation")
    return c


def fit(samples: Samples, c: float, rounds: int) -> tuple[Doubles, Doubles]:
    """Return emission weights, with the bias as the last row, and transition weights."""
    problem = _cut(samples)
    weights, converged = cutting_plane(problem, c, rounds=rounds)
    if not converged:
        say(f"the cutting plane has not converged in {rounds} rounds; raise --epochs for a better model")
    return problem.unpack(weights)


def _whole(samples: Samples) -> Problem:
    return Problem(samples.features, samples.classes, Chains(np.diff(samples.bounds)), len(CLASSES))


def _cut(samples: Samples) -> Problem:
    """Viterbi takes a step for each word of the longest sequence, so long ones are cut, after words outside names."""
    _, lengths = cut_windows(samples.bounds, samples.classes == OTHER, _LONGEST, np.random.default_rng(0))
    return Problem(samples.features, samples.classes, Chains(lengths), len(CLASSES))
