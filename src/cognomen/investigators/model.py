"""The learnt weights, and the probability of membership that they give each clause."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from cognomen.investigators import chain
from cognomen.investigators.clauses import Clause
from cognomen.investigators.encoder import Encoder
from cognomen.investigators.passages import passages
from cognomen.models.bundle import DATA, open_bundle, pack_arrays, write_bundle

BUNDLED = DATA / "locator"
# These were chosen on the folds of ``benchmarks/locating.py --cross-validate``.
_SURELY_A_LIST = 0.999
_ENCODER_SHARE, _ENCODER_LEANING = 0.5, 0.15


@dataclass(frozen=True)
class Locator:
    """``weights`` has a column for each of the chain's scores, and ``rows`` gives each feature's row.

    ``group_weights`` are those of the features by which a group's name is chosen.
    """

    rows: Mapping[str, int]
    weights: chain.Array
    encoder: Encoder
    group_weights: Mapping[str, float]

    def memberships(self, clauses: Sequence[Clause], features: Iterable[set[str]]) -> list[float]:
        """Return a probability for each of a document's clauses.

        Where the chain alone leaves it open, the encoder's log-odds join the scores, and the chain decides again.
        """
        if not clauses:
            return []
        # Sorted, as the order of a set, and with it the rounding of a sum, differs from one process to the next.
        rows = (sorted(self.rows[name] for name in own if name in self.rows) for own in features)
        scores, lengths = np.array([self.weights[own].sum(0) for own in rows]), np.array([len(clauses)])
        alone = chain.memberships(scores, lengths)
        for passage in passages(clauses, alone):
            if any(alone[block.clauses].min() < _SURELY_A_LIST for block in passage.blocks):
                for (numbers, _), log_odds in zip(passage.blocks, self.encoder.log_odds(passage), strict=True):
                    scores[numbers, chain.IN_A_LIST] += (_ENCODER_SHARE * log_odds + _ENCODER_LEANING) / len(numbers)
        return list(map(float, chain.memberships(scores, lengths)))

    def save(self, folder: Path) -> None:
        names = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        files = {
            "chain.npz": pack_arrays({"features": names, "weights": self.weights.astype(np.float16)}),
            "encoder.onnx": self.encoder.graph,
            "pieces.txt": "\n".join(self.encoder.pieces).encode(),
            "groups.json": json.dumps(self.group_weights, indent=0).encode(),
        }
        write_bundle(folder, kind="locator", recipe="locator", settings={}, files=files)


@cache
def load_locator(folder: Path = BUNDLED) -> Locator:
    bundle = open_bundle(folder)
    arrays = bundle.arrays("chain.npz")
    encoder = Encoder(_numbered(bundle.read("pieces.txt")), bundle.read("encoder.onnx"))
    rows, weights = _numbered(arrays["features"].tobytes()), arrays["weights"].astype(np.float64)
    return Locator(rows, weights, encoder, json.loads(bundle.read("groups.json")))


def _numbered(lines: bytes) -> dict[str, int]:
    return {line: number for number, line in enumerate(lines.decode().split("\n"))}
