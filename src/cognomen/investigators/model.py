"""The learnt weights, and the probability of membership that they give each clause."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cognomen.investigators import chain
from cognomen.models.bundle import DATA, open_bundle, pack_arrays, write_bundle

BUNDLED = DATA / "locator"


@dataclass(frozen=True)
class Locator:
    """``weights`` has a column for each of the chain's scores, and ``rows`` gives each feature's row."""

    rows: Mapping[str, int]
    weights: chain.Array

    def memberships(self, features: Iterable[set[str]]) -> list[float]:
        """Return a probability for each of a document's clauses, given their features."""
        # Sorted, as the order of a set, and with it the rounding of a sum, differs from one process to the next.
        scores = [self.weights[sorted(self.rows[name] for name in own if name in self.rows)].sum(0) for own in features]
        if not scores:
            return []
        steps, _ = chain.step_probabilities(chain.step_weights(np.array(scores)), np.array([len(scores)]))
        return list(map(float, steps[:, :, chain.MEMBER].sum(axis=1)))

    def save(self, folder: Path) -> None:
        names = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        files = {"chain.npz": pack_arrays({"features": names, "weights": self.weights.astype(np.float16)})}
        write_bundle(folder, kind="locator", recipe="locator", settings={}, files=files)


@cache
def load_locator(folder: Path = BUNDLED) -> Locator:
    arrays = open_bundle(folder).arrays("chain.npz")
    names = arrays["features"].tobytes().decode().split("\n")
    return Locator({name: row for row, name in enumerate(names)}, arrays["weights"].astype(np.float64))
