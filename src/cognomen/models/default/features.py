"""The default model's features, computed once for each distinct spelling in a batch.

Trained models depend on every detail here: a change needs a new model kind (see docs/architecture.md).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cognomen.models.default.lexicon import COUNTS, Hashes, Lexicon, hashes, rows
from cognomen.tagging.spelling import fold, shape
from cognomen.tagging.tokens import Floats, Ints

# Each symbolic feature has its own range of rows in one embedding table; row 0 stands for "unknown".
FREQUENT_WORDS = 6000
_RANGES = {"word": FREQUENT_WORDS, "shape": 512, "prefix": 4096, "ending": 1024, "suffix": 4096, "long-suffix": 4096}
SYMBOLS = tuple(_RANGES)
EMBEDDING_ROWS = 1 + sum(_RANGES.values())
_SIZES = np.array(list(_RANGES.values()))
_FIRST_ROWS = 1 + _SIZES.cumsum() - _SIZES

# Columns of ``WordFeatures.dense``.
COUNT_COLUMNS = slice(0, len(COUNTS))
SEEN_COLUMNS = slice(len(COUNTS), 2 * len(COUNTS))
SPELLING_COLUMNS = slice(SEEN_COLUMNS.stop, SEEN_COLUMNS.stop + 4)
VECTOR_COLUMNS = slice(SPELLING_COLUMNS.stop, None)  # whether there is one, whether it is the word's own, the vector
COUNT_SCALE = 8.0


@dataclass(frozen=True)
class WordFeatures:
    """A row for each spelling. ``key`` is equal for spellings that differ only in case or accents."""

    key: Ints
    symbols: Ints
    dense: Floats


def dense_width(lexicon: Lexicon) -> int:
    return int(SPELLING_COLUMNS.stop + 2 + lexicon.vector_width)


def word_features(types: Sequence[str], lexicon: Lexicon) -> WordFeatures:
    folded = list(map(fold, types))
    lower = list(map(str.lower, folded))
    key = hashes(lower)
    frequent = rows(lexicon.frequent, key)
    affixes = [[w[:3] for w in lower], [w[-2:] for w in lower], [w[-3:] for w in lower], [w[-4:] for w in lower]]
    columns: list[Ints | Hashes] = [frequent, hashes(list(map(shape, types, folded))), *map(hashes, affixes)]
    symbols = np.stack(columns, axis=1) % _SIZES + _FIRST_ROWS
    symbols[frequent < 0, 0] = 0

    dense = np.empty((len(types), dense_width(lexicon)), np.float32)
    counts = lexicon.counts_of(key)
    vector = rows(lexicon.embedded, key)
    # A rare hyphenated word is known by its pieces: both halves of a double surname are surnames.
    compounds = [i for i in np.flatnonzero(counts.max(axis=1, initial=0) < 4).tolist() if "-" in lower[i]]
    heads = hashes([lower[i].partition("-")[0] for i in compounds])
    tails = hashes([lower[i].rpartition("-")[2] for i in compounds])
    counts[compounds] += (lexicon.counts_of(heads) + lexicon.counts_of(tails)) / 2
    has_own_vector = vector >= 0
    vector[compounds] = np.where(has_own_vector[compounds], vector[compounds], rows(lexicon.embedded, tails))

    dense[:, COUNT_COLUMNS] = counts / COUNT_SCALE
    dense[:, SEEN_COLUMNS] = counts > 0
    dense[:, SPELLING_COLUMNS] = np.array(
        [
            [word[0].isupper() for word in folded],
            list(map(str.isupper, folded)),
            list(map(str.isascii, types)),
            np.minimum(list(map(len, folded)), 16) / 8,
        ]
    ).T
    dense[:, VECTOR_COLUMNS] = np.column_stack([vector >= 0, has_own_vector, lexicon.vectors_at(vector) / 2])
    return WordFeatures(key.astype(np.int64), symbols, dense)
