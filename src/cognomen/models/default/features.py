"""What all versions of the features share. Trained weights depend on every detail here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cognomen.models.default.lexicon import COUNTS, Hashes, Lexicon, hashes, rows
from cognomen.tagging.tokens import Batch, Bools, Floats, Ints

# Columns of ``WordFeatures.symbols``.
WORD, SHAPE, AFFIXES = 0, 1, slice(2, None)
# Columns of ``WordFeatures.dense``.
COUNT_COLUMNS = slice(0, len(COUNTS))
SEEN_COLUMNS = slice(len(COUNTS), 2 * len(COUNTS))
SPELLING_COLUMNS = slice(SEEN_COLUMNS.stop, SEEN_COLUMNS.stop + 4)
VECTOR_COLUMNS = slice(SPELLING_COLUMNS.stop, None)  # whether there is one, whether it is the word's own, the vector
COUNT_SCALE = 8.0
_RARE = 4  # in the lexicon's logarithmic counts


@dataclass(frozen=True)
class WordFeatures:
    """A row for each distinct word of a batch; token ``i`` has row ``row_of[i]``.

    ``key`` is equal for words that differ only in case or accents. ``caseless`` marks the words of scripts without
    capitals, in which a name cannot be told at a glance.
    """

    row_of: Ints
    key: Ints
    symbols: Ints
    dense: Floats
    caseless: Bools


@dataclass(frozen=True)
class Features:
    """One version of the features. Each symbol has a range of rows in one embedding table, after row 0, "unknown"."""

    ranges: Mapping[str, int]
    further_columns: int
    describe: Callable[[Batch, Lexicon], WordFeatures]

    @property
    def embedding_rows(self) -> int:
        return 1 + sum(self.ranges.values())

    def dense_width(self, lexicon: Lexicon) -> int:
        return int(SPELLING_COLUMNS.stop + 2 + lexicon.vector_width + self.further_columns)

    @cached_property
    def _sizes_and_first_rows(self) -> tuple[Ints, Ints]:
        sizes = np.array(list(self.ranges.values()))
        return sizes, 1 + sizes.cumsum() - sizes

    def embedded(self, symbols: Ints) -> Ints:
        """Turn hashes into rows of the table. The ``WORD`` column is a row of the frequent words, or -1."""
        sizes, first_rows = self._sizes_and_first_rows
        table_rows: Ints = symbols % sizes + first_rows
        table_rows[:, WORD] *= symbols[:, WORD] >= 0
        return table_rows


def looked_up(lower: Sequence[str], key: Hashes, lexicon: Lexicon) -> tuple[Floats, Ints, Bools]:
    """Return each word's counts, its row of the vectors or -1, and whether that vector is its own."""
    counts, vector = lexicon.counts_of(key), rows(lexicon.embedded, key)
    has_own_vector = vector >= 0
    # A rare hyphenated word is known by its pieces: both halves of a double surname are surnames.
    if hyphenated := [i for i, word in enumerate(lower) if "-" in word]:
        compounds = np.array(hyphenated)[counts[hyphenated].max(axis=1) < _RARE].tolist()
        heads = hashes([lower[i].partition("-")[0] for i in compounds])
        tails = hashes([lower[i].rpartition("-")[2] for i in compounds])
        counts[compounds] += (lexicon.counts_of(heads) + lexicon.counts_of(tails)) / 2
        vector[compounds] = np.where(has_own_vector[compounds], vector[compounds], rows(lexicon.embedded, tails))
    return counts, vector, has_own_vector


def dense_columns(
    types: Sequence[str], folded: Sequence[str], counts: Floats, vector: Ints, has_own_vector: Bools, lexicon: Lexicon
) -> list[Floats]:
    """Return the columns that every version has, in blocks."""
    spelling = np.empty((6, len(types)), np.float32)
    spelling[0] = np.frombuffer(bytes([word[0].isupper() for word in folded]), bool)
    spelling[1] = np.frombuffer(bytes(map(str.isupper, folded)), bool)
    spelling[2] = np.frombuffer(bytes(map(str.isascii, types)), bool)
    spelling[3] = np.minimum(np.fromiter(map(len, folded), np.float32), 16) / 8
    spelling[4], spelling[5] = vector >= 0, has_own_vector
    return [counts / COUNT_SCALE, np.sign(counts), spelling.T, lexicon.vectors_at(vector) / 2]
