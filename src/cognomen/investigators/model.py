"""The learnt weights, and the probability of membership that they give each clause."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cognomen.investigators import chain
from cognomen.models.bundle import DATA, open_bundle, pack_arrays, write_bundle

BUNDLED = DATA / "locator"
_ODDS = 1.5  # the variations that it learns from hold more non-members than real articles; chosen on the folds


@dataclass(frozen=True)
class Locator:
    """``weights`` has a column for each of the chain's scores, and ``rows`` gives each feature's row.

    ``group_weights`` are those of the features by which a group's name is chosen.
    """

    rows: Mapping[str, int]
    weights: chain.Array
    group_weights: Mapping[str, float]

    def memberships(self, features: Iterable[set[str]]) -> list[float]:
        """Return a probability for each of a document's clauses, given their features."""
        # Sorted, as the order of a set, and with it the rounding of a sum, differs from one process to the next.
        scores = [self.weights[sorted(self.rows[name] for name in own if name in self.rows)].sum(0) for own in features]
        if not scores:
            return []
        steps, _ = chain.step_probabilities(chain.step_weights(np.array(scores)), np.array([len(scores)]))
        members = steps[:, :, chain.MEMBER].sum(axis=1)
        return list(map(float, members * _ODDS / (members * _ODDS + 1 - members)))

    def save(self, folder: Path) -> None:
        names = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        files = {"chain.npz": pack_arrays({"features": names, "weights": self.weights.astype(np.float16)})}
        files["groups.json"] = json.dumps(self.group_weights, indent=0).encode()
        write_bundle(folder, kind="locator", recipe="locator", settings={}, files=files)


@cache
def load_locator(folder: Path = BUNDLED) -> Locator:
    bundle = open_bundle(folder)
    arrays = bundle.arrays("chain.npz")
    names = arrays["features"].tobytes().decode().split("\n")
    rows = {name: row for row, name in enumerate(names)}
    return Locator(rows, arrays["weights"].astype(np.float64), json.loads(bundle.read("groups.json")))
