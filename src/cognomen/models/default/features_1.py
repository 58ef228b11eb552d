"""Version 1 of the features: every word is known by its spelling in ASCII."""

import numpy as np

from cognomen.models.default.features import Features, WordFeatures, dense_columns, looked_up
from cognomen.models.default.lexicon import Hashes, Lexicon, hashes, rows
from cognomen.tagging.spelling import fold, shape
from cognomen.tagging.tokens import Batch, Ints


def _describe(batch: Batch, lexicon: Lexicon) -> WordFeatures:
    folded = list(map(fold, batch.types))
    lower = list(map(str.lower, folded))
    key = hashes(lower)
    affixes = [[w[:3] for w in lower], [w[-2:] for w in lower], [w[-3:] for w in lower], [w[-4:] for w in lower]]
    shapes = hashes(list(map(shape, batch.types, folded)))
    columns: list[Ints | Hashes] = [rows(lexicon.frequent, key), shapes, *map(hashes, affixes)]
    dense = np.hstack(dense_columns(batch.types, folded, *looked_up(lower, key, lexicon), lexicon))
    symbols = FEATURES_1.embedded(np.stack(columns, axis=1))
    return WordFeatures(batch.type_of, key.astype(np.int64), symbols, dense, np.zeros(len(key), bool))


FEATURES_1 = Features(
    {"word": 6000, "shape": 512, "prefix": 4096, "ending": 1024, "suffix": 4096, "long-suffix": 4096}, 0, _describe
)
