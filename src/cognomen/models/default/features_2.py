"""Version 2 of the features: each script has words and vectors of its own, and a syllable knows its word."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from cognomen.models.default.features import COUNT_SCALE, Features, WordFeatures, dense_columns, looked_up
from cognomen.models.default.folding import CASED, fold, shapes
from cognomen.models.default.lexicon import COUNTS, Hashes, Lexicon, hashes, rows
from cognomen.tagging.tokens import Batch, Floats, Ints
from cognomen.tagging.tokens_2 import is_syllable
from cognomen.tagging.transliteration import in_ascii

_LONGEST_WORD = 6  # syllables
_SHORTEST_STEM, _LONGEST_STEM = 2, 14  # letters
_WORD_VECTOR = 32  # numbers that a syllable takes from its word's vector
_PLACES = ("first", "inner", "last")
_WORD_COLUMNS = len(_PLACES) + 1 + len(COUNTS) + _WORD_VECTOR
_RANGES = {
    "word": 12000,
    "shape": 1024,
    "language": 512,
    "prefix": 8192,
    "ending": 2048,
    "suffix": 8192,
    "long-suffix": 8192,
}
_ENDING, _SUFFIX = list(_RANGES).index("ending"), list(_RANGES).index("suffix")
# An affix's hash is a weighted sum of code points: a row for each of a word's first three and last four letters.
_A, _B, _C, _D = 1_000_003, 10_007, 92_821, 1
_AFFIX_WEIGHTS = np.array(
    [[_A, 0, 0, 0], [_B, 0, 0, 0], [_D, 0, 0, 0], [0, 0, 0, _C], [0, 0, _A, _A], [0, _B, _B, _B], [0, _D, _D, _D]]
)
_AFFIX_LETTERS = np.array([0, 1, 2, -4, -3, -2, -1])
_PADDING = "\0\0\0"


def _describe(batch: Batch, lexicon: Lexicon) -> WordFeatures:
    folded, languages = zip(*map(fold, batch.types), strict=True)
    lower = list(map(str.lower, folded))
    key = hashes(lower)
    counts, vector, has_own_vector = looked_up(lower, key, lexicon)
    caseless = np.zeros(len(key), bool)
    if foreign := [i for i, language in enumerate(languages) if len(language) > 1]:
        caseless[foreign] = [languages[i] not in CASED for i in foreign]
        cased = [i for i in foreign if not caseless[i]]
        counts[cased] += lexicon.counts_of(hashes([in_ascii(lower[i]).lower() for i in cased]))
        inflected = [i for i in foreign if vector[i] < 0]
        vector[inflected] = _stem_vectors([lower[i] for i in inflected], lexicon)
    blocks = dense_columns(batch.types, folded, counts, vector, has_own_vector, lexicon)
    dense = np.concatenate([*blocks, np.zeros((len(key), _WORD_COLUMNS), np.float32)], axis=1)
    symbols = np.empty((len(key), len(_RANGES)), np.int64)
    symbols[:, 0], symbols[:, 1], symbols[:, 2] = rows(lexicon.frequent, key), hashes(shapes(folded)), hashes(languages)
    symbols[:, 3:] = _affixes(lower)
    words = WordFeatures(batch.type_of, key.astype(np.int64), symbols, dense, caseless)
    if any(is_syllable(batch.types[i]) for i in foreign):
        syllables = [i for i, token in enumerate(batch.types) if not token.isascii() and is_syllable(token)]
        words = _with_covering_words(words, batch, syllables, lower, lexicon)
    words.symbols[:] = FEATURES_2.embedded(words.symbols)
    return words


def _affixes(words: Sequence[str]) -> Ints:
    """Hash each word's first three letters, and its last two, three and four."""
    codes = np.frombuffer(_PADDING.join(["", *words, ""]).encode("utf-32-le", "surrogatepass"), np.uint32)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    places = (lengths + len(_PADDING)).cumsum()[:, None] + _AFFIX_LETTERS
    places[:, :3] -= lengths[:, None]
    affixes: Ints = codes[places] @ _AFFIX_WEIGHTS
    return affixes


def _stem_vectors(words: Sequence[str], lexicon: Lexicon) -> list[int]:
    """The vector's row for the longest beginning of each word that has one, or -1."""
    stems = [[word[:end] for end in range(min(len(word), _LONGEST_STEM), _SHORTEST_STEM - 1, -1)] for word in words]
    found = iter(rows(lexicon.embedded, hashes([stem for own in stems for stem in own])).tolist())
    return [next((row for row in [next(found) for _ in own] if row >= 0), -1) for own in stems]


def _with_covering_words(
    words: WordFeatures, batch: Batch, syllables: Sequence[int], lower: Sequence[str], lexicon: Lexicon
) -> WordFeatures:
    """Give each syllable of a known word a row that also describes that word, and the syllable's place in it."""
    tokens, word_keys, places, lengths = _known_words(batch, syllables, lower, lexicon)
    case = ((batch.type_of[tokens] << 32 | word_keys) * len(_PLACES) + places) * (_LONGEST_WORD + 1) + lengths
    _, firsts, case_of = np.unique(case, return_index=True, return_inverse=True)
    source, word_keys, places, lengths = (
        batch.type_of[tokens[firsts]],
        word_keys[firsts],
        places[firsts],
        lengths[firsts],
    )
    known: Hashes = word_keys.astype(np.uint32)
    symbols, dense = words.symbols[source], words.dense[source]
    symbols[:, _SUFFIX], symbols[:, _ENDING] = word_keys, places + len(_PLACES) * lengths
    vectors: Floats = np.zeros((len(known), _WORD_VECTOR), np.float32)
    vectors[:, : lexicon.vector_width] = lexicon.vectors_at(rows(lexicon.embedded, known))[:, :_WORD_VECTOR] / 2
    dense[:, -_WORD_COLUMNS:] = np.column_stack(
        [np.eye(len(_PLACES))[places], lengths / 4, lexicon.counts_of(known) / COUNT_SCALE, vectors]
    )
    row_of = words.row_of.copy()
    row_of[tokens] = len(words.key) + case_of
    return WordFeatures(
        row_of,
        np.concatenate([words.key, words.key[source]]),
        np.concatenate([words.symbols, symbols]),
        np.concatenate([words.dense, dense]),
        np.concatenate([words.caseless, words.caseless[source]]),
    )


def _known_words(
    batch: Batch, syllables: Sequence[int], lower: Sequence[str], lexicon: Lexicon
) -> tuple[Ints, Ints, Ints, Ints]:
    """Cut runs of syllables into the longest words that the lexicon has, from the left.

    Returns the tokens that lie in such words and, for each, the word's hash, its place in it, and the word's length.
    """
    tokens = np.flatnonzero(np.isin(batch.type_of, syllables))
    goes_on = np.append((np.diff(tokens) == 1) & batch.is_glued[tokens[1:]], False)
    spellings = np.array([word.encode() for word in lower], object)[batch.type_of[tokens]]
    longest, keys = np.ones(len(tokens), np.int64), np.zeros(len(tokens), np.int64)
    starts, key = np.arange(len(tokens)), np.fromiter(map(crc32, spellings), np.uint32, len(tokens))
    for length in range(2, _LONGEST_WORD + 1):
        longer = goes_on[starts + length - 2]
        starts = starts[longer]  # each one's hash goes on from that of the word without its last syllable
        key = np.fromiter(map(crc32, spellings[starts + length - 1], key[longer].tolist()), np.uint32, len(starts))
        known = (rows(lexicon.embedded, key) >= 0) | (rows(lexicon.counted, key) >= 0)
        longest[starts[known]], keys[starts[known]] = length, key[known]
    covered: list[tuple[int, int, int]] = []
    start, lengths = 0, longest.tolist()
    while start < len(lengths):
        length = lengths[start]
        if length > 1:
            covered += [(start + n, start, 0 if n == 0 else 2 if n == length - 1 else 1) for n in range(length)]
        start += length
    index, firsts, places = np.array(covered, np.int64).reshape(-1, 3).T
    return tokens[index], keys[firsts], places, longest[firsts]


FEATURES_2 = Features(_RANGES, _WORD_COLUMNS, _describe)
