"""A conditional random field over a document's clauses, each of which lies before, in or after the members' list.

A clause's features score the step that leads to it, so the same wording can open a list in one place and go on with it
in another. A list may be taken up again after it was closed.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
BEFORE, MEMBER, AFTER = range(3)
# Each column of weights scores some steps from one state to another.
_SCORED_STEPS = {
    "is in a list": [(BEFORE, MEMBER), (MEMBER, MEMBER), (AFTER, MEMBER)],
    "opens a list": [(BEFORE, MEMBER), (AFTER, MEMBER)],
    "opens another": [(AFTER, MEMBER)],
    "goes on": [(MEMBER, MEMBER)],
    "closes": [(MEMBER, AFTER)],
}
IN_A_LIST = list(_SCORED_STEPS).index("is in a list")
SCORES = np.array([[[(a, b) in steps for b in range(3)] for a in range(3)] for steps in _SCORED_STEPS.values()], float)
_POSSIBLE = np.array([[1, 1, 0], [0, 1, 1], [0, 1, 1]], float)


def step_weights(scores: Array) -> Array:
    """From (clauses, columns) of summed weights to (clauses, state before, state): the factor that each step adds."""
    weights: Array = np.exp(np.tensordot(scores, SCORES, 1)) * _POSSIBLE
    return weights


def memberships(scores: Array, lengths: NDArray[np.int64]) -> Array:
    """Return the probability that each clause lies in the list."""
    steps, _ = step_probabilities(step_weights(scores), lengths)
    members: Array = steps[:, :, MEMBER].sum(axis=1)
    return members


def step_probabilities(weights: Array, lengths: NDArray[np.int64]) -> tuple[Array, float]:
    """Return each step's probability, and the log of the summed weight of all paths, by forward-backward.

    ``weights`` holds the clauses of several documents one after the other, with ``lengths`` clauses in each.
    """
    starts = np.cumsum(lengths) - lengths
    positions = [starts[lengths > position] + position for position in range(lengths.max(initial=0))]
    entering, leaving = np.zeros((len(weights), 3)), np.zeros((len(weights), 3))
    entering[starts[lengths > 0], BEFORE] = 1
    log_total = 0.0
    for position, rows in enumerate(positions):
        if position:
            entering[rows] = leaving[rows - 1]
        reached = np.einsum("ra,rab->rb", entering[rows], weights[rows])
        totals = reached.sum(axis=1, keepdims=True)
        leaving[rows] = reached / totals
        log_total += np.log(totals).sum()
    ahead = np.ones((len(weights), 3))
    for rows in reversed(positions[1:]):
        reached = np.einsum("rab,rb->ra", weights[rows], ahead[rows])
        ahead[rows - 1] = reached / reached.sum(axis=1, keepdims=True)
    steps = entering[:, :, None] * weights * ahead[:, None, :]
    return steps / steps.sum(axis=(1, 2), keepdims=True), log_total
