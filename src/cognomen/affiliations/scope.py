"""Whose a phrase is. It faces the names before or after it, and reaches from one to the next until it stops."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from cognomen.affiliations.arrangement import BACK, FORWARD, Arrangement
from cognomen.models.runtime import onnx_network
from cognomen.tagging.tokens import Floats

CLASSIFIERS = ("back", "forward", "reach")
NOWHERE = 0
_MOST_PHRASES = 8  # for one name; it also bounds the work


class Scope:
    """Three classifiers: the odds that a phrase faces back, that it faces forward, and that it reaches a name."""

    def __init__(self, graphs: Mapping[str, bytes]) -> None:
        self._networks = {name: onnx_network(graphs[name]) for name in CLASSIFIERS}

    def log_odds(self, classifier: str, rows: Sequence[Sequence[float]]) -> Floats:
        _, scores = self._networks[classifier]({"X": np.array(rows, np.float32)})
        return scores[:, 1]

    def owned(self, arrangement: Arrangement) -> dict[int, list[int]]:
        """For each name's token, its phrases' indices in ``arrangement.phrases``."""
        directions = self._directions(arrangement)
        found: dict[int, list[int]] = defaultdict(list)
        nearest = (
            (index, arrangement.nearest_name(index, way)) for index, way in enumerate(directions) if way != NOWHERE
        )
        reached = [(index, position) for index, position in nearest if position is not None]
        while reached:  # all phrases advance by one name at a time
            steps = []
            for index, position in reached:
                if len(own := found[arrangement.names[position]]) < _MOST_PHRASES:
                    own.append(index)
                    if 0 <= (following := position + directions[index]) < len(arrangement.names):
                        steps.append((index, following))
            if not steps:
                break
            odds = self.log_odds("reach", [arrangement.reach_features(*step, directions) for step in steps])
            reached = [step for step, value in zip(steps, odds, strict=True) if value > 0]
        return found

    def _directions(self, arrangement: Arrangement) -> list[int]:
        if not arrangement.phrases:
            return []
        rows = arrangement.direction_features()
        pairs = zip(self.log_odds("back", rows), self.log_odds("forward", rows), strict=True)
        return [NOWHERE if max(back, forward) < 0 else BACK if back > forward else FORWARD for back, forward in pairs]
