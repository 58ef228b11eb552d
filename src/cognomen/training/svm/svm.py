"""The RBF SVM of paper 2, section 4.1: LibSVM through scikit-learn, with C and gamma by cross-validation."""

from itertools import combinations, product

import numpy as np
from sklearn.svm import SVC

from cognomen.models.svm.tagger import KernelMachine
from cognomen.progress import progress, say
from cognomen.training.svm.samples import Samples

CS = (1.0, 4.0, 16.0, 64.0)
GAMMAS = (2.0**-7, 2.0**-5, 2.0**-3, 2.0**-1)


def subsample(samples: Samples, size: int, seed: int) -> Samples:
    """Return about ``size`` words at random, with each class in its proportion and none lost."""
    if len(samples) <= size:
        return samples
    shuffled = np.random.default_rng(seed).permutation(len(samples))
    by_class = [shuffled[samples.classes[shuffled] == number] for number in np.unique(samples.classes)]
    return samples.where(np.sort(np.concatenate([own[: max(1, len(own) * size // len(samples))] for own in by_class])))


def search(samples: Samples) -> tuple[float, float]:
    """Return the C and gamma that classify most held-out words right; of equals, the smoothest."""
    folds, right = list(samples.folds()), {}
    with progress("grid search", len(CS) * len(GAMMAS)) as advance:
        for c, gamma in product(CS, GAMMAS):
            right[c, gamma] = sum(
                int((export(fit(train, c, gamma))(held.features.toarray() > 0).argmax(axis=1) == held.classes).sum())
                for train, held in folds
            )
            advance(1)
    c, gamma = max(right, key=right.__getitem__)
    say(f"C {c:g}, gamma {gamma:g}: {right[c, gamma]:,} of {len(samples):,} words right in cross-validation")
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
