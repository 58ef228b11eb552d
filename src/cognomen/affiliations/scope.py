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

    def owned(self, arrangement: Arrangement, reaches: Sequence[range]) -> dict[int, list[int]]:
        """For each name's token, its phrases' indices. ``reaches`` has the tokens that each phrase is confined to."""
        names, directions = arrangement.names, self._directions(arrangement, reaches)
        found: dict[int, list[int]] = defaultdict(list)
        nearest = ((index, arrangement.nearest_name(index, way)) for index, way in enumerate(directions) if way)
        reached = [(index, position) for index, position in nearest if position is not None]
        while reached:  # all phrases advance by one name at a time
            steps = []
            for index, position in reached:
                if len(own := found[names[position]]) < _MOST_PHRASES:
                    own.append(index)
                    following = position + directions[index]
                    if 0 <= following < len(names) and names[following] in reaches[index]:
                        steps.append((index, following))
            if not steps:
                break
            odds = self.log_odds("reach", [arrangement.reach_features(*step, directions) for step in steps])
            reached = [step for step, value in zip(steps, odds, strict=True) if value > 0]
        return found

    def _directions(self, arrangement: Arrangement, reaches: Sequence[range]) -> list[int]:
        """A phrase that is somebody's, and cannot reach the likelier side, faces the other."""
        if not arrangement.phrases:
            return []
        rows, directions = arrangement.direction_features(), []
        for index, odds in enumerate(zip(self.log_odds("back", rows), self.log_odds("forward", rows), strict=True)):
            ways = (BACK, FORWARD) if odds[0] > odds[1] else (FORWARD, BACK)
            nearest = ((way, arrangement.nearest_name(index, way)) for way in ways if max(odds) >= 0)
            open_ways = (way for way, at in nearest if at is not None and arrangement.names[at] in reaches[index])
            directions.append(next(open_ways, NOWHERE))
        return directions
