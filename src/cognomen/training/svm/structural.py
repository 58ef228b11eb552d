"""The structural SVM of paper 2, section 4.2: linear, first-order, with C by cross-validation."""

import numpy as np

from cognomen.models.svm.words import CLASSES, OTHER
from cognomen.progress import progress, say
from cognomen.tagging.chain import Chains, Doubles
from cognomen.tagging.windows import cut_windows
from cognomen.training.svm.cutting_plane import EPSILON, Problem, cutting_plane
from cognomen.training.svm.samples import Samples

CS = (0.003, 0.01, 0.03, 0.1)
_LONGEST = 48


def search(samples: Samples, rounds: int) -> float:
    """Return the C that labels most held-out words right; of equals, the smallest."""
    folds = [(_cut(train), _whole(held)) for train, held in samples.folds()]
    right = dict.fromkeys(CS, 0)
    with progress("cross-validation", len(CS) * len(folds)) as advance:
        for c in CS:
            for train, held in folds:
                weights, _ = cutting_plane(train, c, epsilon=4 * EPSILON, rounds=rounds)
                right[c] += int((held.best(weights) == held.classes).sum())
                advance(1)
    c = max(right, key=right.__getitem__)
    say(f"C {c:g}: {right[c]:,} of {len(samples):,} words right in cross-validation")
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
