"""Gradient-boosted decision trees, as arrays."""

from dataclasses import dataclass

import numpy as np

from cognomen.tagging.tokens import Floats, Ints


@dataclass(frozen=True)
class Trees:
    """The nodes of all trees, which start at ``roots``.

    A row goes on to ``left`` if its ``feature`` is at most ``threshold``, and else to ``right``. A leaf leads to
    itself, and the ``value`` of the leaves adds up to the log odds.
    """

    roots: Ints
    feature: Ints
    threshold: Floats
    left: Ints
    right: Ints
    value: Floats

    def log_odds(self, rows: Floats) -> Floats:
        nodes = np.tile(self.roots, (len(rows), 1))
        while (self.left[nodes] != nodes).any():
            goes_left = np.take_along_axis(rows, self.feature[nodes], axis=1) <= self.threshold[nodes]
            nodes = np.where(goes_left, self.left[nodes], self.right[nodes])
        odds: Floats = self.value[nodes].sum(axis=1)
        return odds
