"""The RBF SVM of the investigator paper, section 4.1: scikit-learn's LibSVM, with C and gamma by cross-validation."""

from itertools import combinations

import numpy as np
from sklearn.svm import SVC

from cognomen.models.svm.tagger import KernelMachine
from cognomen.progress import say
from cognomen.training.svm.samples import Samples
from cognomen.training.svm.search import Point, best_point

CS = (0.25, 1.0, 4.0, 16.0)
GAMMAS = (2.0**-7, 2.0**-5, 2.0**-3, 2.0**-1)


def subsample(samples: Samples, size: int, seed: int) -> Samples:
    """Return about ``size`` words at random, with each class in its proportion and none lost."""
    if len(samples) <= size:
        return samples
    shuffled = np.random.default_rng(seed).permutation(len(samples))
    by_class = [shuffled[samples.classes[shuffled] == number] for number in np.unique(samples.classes)]
    return samples.where(np.sort(np.concatenate([own[: max(1, len(own) * size // len(samples))] for own in by_class])))


def search(samples: Samples) -> tuple[float, float]:
    """Return the C and gamma that classify most held-out words right."""
    folds = list(samples.folds())

    def words_right(point: Point) -> int:
        votes = ((export(fit(train, *point))(held.features.toarray() > 0), held) for train, held in folds)
        return sum(int((own.argmax(axis=1) == held.classes).sum()) for own, held in votes)

    (c, gamma), right = best_point(words_right, [CS, GAMMAS])
    say(f"C {c:g}, gamma {gamma:g}: {right:,} of {len(samples):,} words right in cross-validation")
    return c, gamma


def fit(samples: Samples, c: float, gamma: float) -> SVC:
    return SVC(C=c, gamma=gamma, cache_size=500, decision_function_shape="ovo").fit(samples.features, samples.classes)


def export(svc: SVC) -> KernelMachine:
    """Unpack LibSVM's layout, in which a support vector has a coefficient against each other class."""
    dual, owner = svc.dual_coef_.toarray(), np.repeat(np.arange(len(svc.classes_)), svc.n_support_)
    pairs = list(combinations(range(len(svc.classes_)), 2))
    coefficients = np.column_stack([dual[j - 1] * (owner == i) + dual[i] * (owner == j) for i, j in pairs])
    sign = -1 if len(pairs) == 1 else 1  # scikit-learn turns the signs of a two-class machine
    support = svc.support_vectors_.toarray() > 0
    return KernelMachine(support, sign * coefficients, sign * svc.intercept_, svc.classes_[np.array(pairs)], svc.gamma)
