"""A first-order structural SVM, trained by the 1-slack cutting plane (Joachims, Finley and Yu, 2009).

With ``n`` words, it minimises ``|w|^2 / 2 + C n xi``, where ``n xi`` is the most that any labelling ``y`` of all
sequences has of ``wrong words(y) - w . (Psi(gold) - Psi(y))``.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from cognomen.tagging.chain import Chains, Doubles
from cognomen.tagging.tokens import Floats, Ints

EPSILON = 0.001  # in wrong labels a word
ROUNDS = 5000
_IDLE_ROUNDS = 40  # after which an unused constraint is dropped


@dataclass(frozen=True)
class Problem:
    """Sequences of words, end to end, with their gold classes."""

    features: csr_array
    classes: Ints
    chains: Chains
    tags: int

    def unpack(self, weights: Doubles) -> tuple[Doubles, Doubles]:
        """Return emission weights, with the bias as the last row, and transition weights."""
        rows = weights.reshape(-1, self.tags)
        return rows[: -self.tags], rows[-self.tags :]

    def psi(self, classes: Ints) -> Doubles:
        """The joint feature vector: features by class, and steps between classes, from class 0 and back to it."""
        chosen = np.eye(self.tags)[classes]
        previous = np.roll(classes, 1)
        previous[self.chains.firsts] = 0
        steps = np.concatenate([previous * self.tags + classes, classes[self.chains.lasts] * self.tags])
        counts = self.features.T @ chosen, chosen.sum(axis=0), np.bincount(steps, minlength=self.tags**2)
        return np.concatenate([part.ravel() for part in counts])

    def best(self, weights: Doubles, *, with_loss: bool = False) -> Ints:
        """Viterbi; ``with_loss``, every wrong label gains 1, which finds the most violated constraint."""
        emissions, transitions = self.unpack(weights)
        scores: Floats = self.features @ emissions[:-1] + emissions[-1]
        if with_loss:
            scores += self.classes[:, None] != np.arange(self.tags)
        return self.chains.best(scores, transitions.astype(np.float32))


def cutting_plane(
    problem: Problem, c: float, *, epsilon: float = EPSILON, rounds: int = ROUNDS
) -> tuple[Doubles, bool]:
    """Return the weights, and whether no constraint was left that is violated by more than ``xi + epsilon``."""
    size, gold = len(problem.classes), problem.psi(problem.classes)
    # Constraint 0 is the gold labelling itself. It says xi >= 0, and takes up what the others leave of C n.
    planes, losses, gram = np.zeros((1, len(gold))), np.zeros(1), np.zeros((1, 1))
    alpha, idle = np.array([c * size]), np.zeros(1, int)
    weights = np.zeros(len(gold))
    for _ in range(rounds):
        rival = problem.best(weights, with_loss=True)
        plane, loss = (gold - problem.psi(rival)) / size, np.mean(rival != problem.classes)
        if loss - plane @ weights <= (losses - planes @ weights).max() + epsilon:
            return weights, True
        idle = np.where(alpha > 0, 0, idle + 1)
        idle[0] = 0
        kept = idle < _IDLE_ROUNDS
        planes, losses = np.vstack([planes[kept], plane]), np.append(losses[kept], loss)
        gram = np.pad(gram[kept][:, kept], (0, 1))
        gram[-1] = gram[:, -1] = planes @ plane
        alpha, idle = solve_dual(gram, losses, np.append(alpha[kept], 0)), np.append(idle[kept], 0)
        weights = alpha @ planes
    return weights, False


def solve_dual(gram: Doubles, losses: Doubles, start: Doubles) -> Doubles:
    """Maximise ``losses . a - a . gram . a / 2`` over ``a >= 0`` with the sum of ``start``, by an active set."""
    alpha, total, free = start.copy(), start.sum(), start > 0
    ridge = 1e-9 / total  # keeps the system solvable when planes depend on each other
    for _ in range(20 * len(alpha)):
        own = np.flatnonzero(free)
        system = np.ones((len(own) + 1, len(own) + 1))
        system[:-1, :-1], system[-1, -1] = gram[own][:, own] + (ridge + 1e-13 * gram.max()) * np.eye(len(own)), 0
        solution = np.linalg.solve(system, np.append(losses[own], total))
        target, slack = solution[:-1], solution[-1]
        if (falling := np.flatnonzero(target < 0)).size:
            reach = alpha[own[falling]] / (alpha[own[falling]] - target[falling])
            alpha[own] = np.maximum(alpha[own] + reach.min() * (target - alpha[own]), 0)
            stopped = own[falling[reach.argmin()]]
            alpha[stopped], free[stopped] = 0, False
            continue
        alpha[own] = target
        violations = np.where(free, -np.inf, losses - gram @ alpha)
        if violations.max() <= slack + 1e-8:
            break
        free[violations.argmax()] = True
    return alpha
