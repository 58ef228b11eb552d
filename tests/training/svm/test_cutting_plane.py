from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.sparse import csr_array

from cognomen.tagging.chain import Chains
from cognomen.training.svm.cutting_plane import Problem, cutting_plane

LENGTHS = np.array([3, 2])


def problem_of(seed):
    generator = np.random.default_rng(seed)
    return Problem(
        csr_array(generator.integers(2, size=(5, 3)) * 1.0), generator.integers(3, size=5), Chains(LENGTHS), 3
    )


def path_score(problem, weights, classes):
    """Written out, apart from ``Problem.psi``."""
    emissions, transitions = problem.unpack(weights)
    total = sum((problem.features.toarray() @ emissions[:-1] + emissions[-1])[np.arange(5), classes])
    for path in ([0, *classes[:3], 0], [0, *classes[3:], 0]):
        total += transitions[path[:-1], path[1:]].sum()
    return total


LABELLINGS = [np.array(classes) for classes in product(range(3), repeat=5)]


@given(st.integers(0, 7))
def test_loss_augmented_viterbi_finds_the_most_violated_labelling(seed):
    problem, weights = problem_of(seed), np.random.default_rng(seed).normal(size=21)
    scores = [path_score(problem, weights, classes) + (classes != problem.classes).sum() for classes in LABELLINGS]
    best = problem.best(weights, with_loss=True)
    assert best.tolist() == LABELLINGS[np.argmax(scores)].tolist()
    assert problem.psi(best) @ weights == pytest.approx(path_score(problem, weights, best))


@pytest.mark.parametrize(("seed", "c"), [(0, 0.05), (1, 0.5), (2, 5.0), (3, 1.0)])
def test_reaches_the_optimum_of_the_programme_with_every_constraint_written_out(seed, c):
    problem = problem_of(seed)
    planes = np.array([problem.psi(problem.classes) - problem.psi(classes) for classes in LABELLINGS])
    losses = np.array([(classes != problem.classes).sum() for classes in LABELLINGS])
    exact = minimize(
        lambda x: x[:-1] @ x[:-1] / 2 + c * x[-1],
        np.append(np.zeros(21), 5),
        jac=lambda x: np.append(x[:-1], c),
        constraints={"type": "ineq", "fun": lambda x: planes @ x[:-1] + x[-1] - losses},
        method="SLSQP",
        options={"ftol": 1e-9, "maxiter": 500},
    )
    weights, converged = cutting_plane(problem, c, epsilon=1e-6)
    assert converged
    assert weights @ weights / 2 + c * (losses - planes @ weights).max() == pytest.approx(exact.fun, abs=1e-4)
    np.testing.assert_allclose(weights, exact.x[:-1], atol=0.01)


def test_says_when_its_rounds_run_out():
    assert not cutting_plane(problem_of(1), 5.0, rounds=2)[1]
