"""The learnt weights, and the probability of membership that they give each run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from cognomen.errors import ModelError, check_version
from cognomen.files import replacing
from cognomen.investigators import chain

BUNDLED = Path(__file__).parent.parent / "data" / "locator.npz"
_FORMAT_VERSION = 1


@dataclass(frozen=True)
class Locator:
    """``weights`` has a column for each of the chain's scores, and ``rows`` gives each feature's row."""

    rows: Mapping[str, int]
    weights: chain.Array

    def memberships(self, features: Iterable[set[str]]) -> list[float]:
        """Return a probability for each of a document's runs, given their features."""
        # Sorted, as the order of a set, and with it the rounding of a sum, differs from one process to the next.
        scores = [self.weights[sorted(self.rows[name] for name in run if name in self.rows)].sum(0) for run in features]
        if not scores:
            return []
        steps, _ = chain.step_probabilities(chain.step_weights(np.array(scores)), np.array([len(scores)]))
        return list(map(float, steps[:, :, chain.MEMBER].sum(axis=1)))

    def save(self, path: Path) -> None:
        names = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        with replacing(path) as file:
            np.savez_compressed(file, version=_FORMAT_VERSION, features=names, weights=self.weights.astype(np.float16))


@cache
def load_locator(path: Path = BUNDLED) -> Locator:
    try:
        with np.load(path, allow_pickle=False) as archive:
            check_version(archive["version"].item(), _FORMAT_VERSION, "format version", path, ModelError)
            names = archive["features"].tobytes().decode().split("\n")
            return Locator({name: row for row, name in enumerate(names)}, archive["weights"].astype(np.float64))
    except (OSError, KeyError, ValueError, BadZipFile) as error:
        raise ModelError("the locator's weights are missing or damaged; install cognomen again", path) from error
