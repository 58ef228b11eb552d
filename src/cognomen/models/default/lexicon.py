"""What a model knows about words before it sees any text: counts, and pretrained vectors.

Words are stored as sorted CRC-32 hashes, which load at once and are looked up in bulk.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cognomen.tagging.tokens import Floats, Ints

NAME_COUNTS = ("first", "last", "middle", "compound", "listed-given", "listed-surname")
COUNTS = (*NAME_COUNTS, "lower-case", "capitalised", "organisation", "place")
VECTOR_STEP = 0.4  # of one four-bit level, in standard deviations

Hashes = NDArray[np.uint32]
_FEW = 100  # words
_BYTE_VALUES = ((np.stack(np.divmod(np.arange(256), 16), axis=1) - 7.5) * VECTOR_STEP).astype(np.float32)


def hashes(words: Sequence[str]) -> Hashes:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32, len(words))


def rows(table: Hashes, wanted: Hashes) -> Ints:
    """Return where each wanted hash stands in the sorted table, or -1."""
    if not len(table):
        return np.full(len(wanted), -1)
    if len(wanted) < _FEW:
        found = table.searchsorted(wanted)
    else:
        order = wanted.argsort()  # a sorted search stays in the processor's cache
        found = np.empty_like(order)
        found[order] = table.searchsorted(wanted[order])
    found[table.take(found, mode="clip") != wanted] = -1
    return found


@dataclass(frozen=True)
class Lexicon:
    """Three tables keyed by hashes of folded, lower-cased words.

    ``counts`` has a column for each of ``COUNTS``, holding ``round(2 * log2(1 + count))``.
    ``frequent`` are the words that get an embedding of their own.
    ``vectors`` packs two four-bit numbers a byte.
    """

    counted: Hashes
    counts: NDArray[np.uint8]
    frequent: Hashes
    embedded: Hashes
    vectors: NDArray[np.uint8]

    @property
    def vector_width(self) -> int:
        return int(2 * self.vectors.shape[1])

    def counts_of(self, words: Hashes) -> Floats:
        found = rows(self.counted, words)
        counts: Floats = np.multiply(self.counts.take(found, axis=0), (found >= 0)[:, None], dtype=np.float32)
        return counts

    def vectors_at(self, found: Ints) -> Floats:
        """Unpack the given rows; row -1 gives zeros."""
        vectors: Floats = _BYTE_VALUES.take(self.vectors.take(found, axis=0), axis=0).reshape(
            len(found), self.vector_width
        )
        vectors[found < 0] = 0
        return vectors

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        # Differences of sorted hashes, and counts column by column, compress to about half the size.
        return {
            "counted": np.diff(self.counted, prepend=np.uint32(0)),
            "counts": np.ascontiguousarray(self.counts.T),
            "frequent": self.frequent,
            "embedded": np.diff(self.embedded, prepend=np.uint32(0)),
            "vectors": self.vectors,
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(
            counted=arrays["counted"].cumsum(dtype=np.uint32),
            counts=np.ascontiguousarray(arrays["counts"].T),
            frequent=arrays["frequent"],
            embedded=arrays["embedded"].cumsum(dtype=np.uint32),
            vectors=arrays["vectors"],
        )
