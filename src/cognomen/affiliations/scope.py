"""Whose a phrase is. It faces the names before or after it, and reaches from one to the next until it stops."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from cognomen.affiliations.layout import BACK, FORWARD, Layout
from cognomen.affiliations.trees import Trees

NOWHERE = 0
_MOST_PHRASES = 8  # for one name; it also bounds the work


@dataclass(frozen=True)
class Scope:
    """Three classifiers: the odds that a phrase faces back, that it faces forward, and that it reaches a name."""

    back: Trees
    forward: Trees
    reach: Trees

    def owned(self, layout: Layout) -> dict[int, list[int]]:
        """For each name's token, its phrases' indices in ``layout.phrases``."""
        directions = self._directions(layout)
        found: dict[int, list[int]] = defaultdict(list)
        nearest = ((index, layout.nearest_name(index, way)) for index, way in enumerate(directions) if way != NOWHERE)
        reached = [(index, position) for index, position in nearest if position is not None]
        while reached:  # all phrases advance by one name at a time
            steps = []
            for index, position in reached:
                if len(own := found[layout.names[position]]) < _MOST_PHRASES:
                    own.append(index)
                    if 0 <= (following := position + directions[index]) < len(layout.names):
                        steps.append((index, following))
            if not steps:
                break
            odds = self.reach.log_odds(np.array([layout.reach_features(*step, directions) for step in steps]))
            reached = [step for step, value in zip(steps, odds, strict=True) if value > 0]
        return found

    def _directions(self, layout: Layout) -> list[int]:
        if not layout.phrases:
            return []
        rows = np.array(layout.direction_features())
        pairs = zip(self.back.log_odds(rows), self.forward.log_odds(rows), strict=True)
        return [NOWHERE if max(back, forward) < 0 else BACK if back > forward else FORWARD for back, forward in pairs]
