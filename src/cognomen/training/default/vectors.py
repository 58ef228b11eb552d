"""Pretrained word vectors: spaCy's for Latin script and, brought into their space, XLM-RoBERTa's for the rest."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cognomen.errors import InputError
from cognomen.extras import needs
from cognomen.models.default.folding import fold
from cognomen.models.default.lexicon import VECTOR_STEP, Hashes, hashes
from cognomen.names.scripts import script_of
from cognomen.tagging.tokens import Floats
from cognomen.tagging.tokens_2 import is_syllable

VECTOR_WIDTH = 64
OTHER_SCRIPTS = ("Cyrillic", "Greek", "Hebrew", "Arabic", "Devanagari", "Thai", "Han", "Kana", "Hangul")
_OPENS_WORD = "▁"
_RIDGE = 3.0


class Vectors(NamedTuple):
    words: list[str]
    values: Floats


def english_vectors(folder: Path, counted: set[str]) -> Vectors:
    """Return a spaCy pipeline's words that are counted or can be capitalised, folded, with their vectors.

    Those are the principal components of the vectors' directions, each at unit variance.
    """
    with needs("dev"):
        from spacy.vocab import Vocab
    location = next(iter(sorted(folder.glob("**/vocab/key2row"))), None)
    if location is None:
        raise InputError("no spaCy vectors here; give the folder of en_core_web_lg", folder)
    vocab = Vocab().from_disk(location.parent)
    chosen: dict[str, int] = {}
    spellings = [(vocab.strings[key], row) for key, row in vocab.vectors.key2row.items()]
    for word, row in sorted(spellings, key=lambda pair: (not pair[0].isascii(), not pair[0].istitle(), pair)):
        if word.strip() and (word.isalpha() or not any(map(str.isdigit, word))) and "." not in word:
            folded = fold(word)[0].lower()
            if folded.isascii() and (folded in counted or (word.istitle() and word.isalpha())):
                chosen.setdefault(folded, row)
    vectors = _centred_directions(np.asarray(vocab.vectors.data)[list(chosen.values())])
    variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    return Vectors(list(chosen), vectors @ (axes / np.sqrt(variances.clip(1e-12)))[:, : -VECTOR_WIDTH - 1 : -1])


def multilingual_vectors(folder: Path) -> Vectors:
    """Return XLM-RoBERTa's word pieces, commonest first, with their input embeddings."""
    with needs("dev"):
        from safetensors import safe_open
    try:
        pieces = [piece for piece, _ in json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]]
        with safe_open(folder / "model.safetensors", "np") as weights:  # type: ignore[no-untyped-call, unused-ignore]
            return Vectors(pieces, weights.get_tensor("roberta.embeddings.word_embeddings.weight"))
    except OSError as error:
        raise InputError("no multilingual model here; give the folder of xlm-roberta-base", folder) from error


def vocabulary(multilingual: Vectors, script: str) -> list[str]:
    """Return the whole words of a script, commonest first."""
    return [word for word, _ in _words_of(multilingual, script) if len(word) > 1]


def in_other_scripts(multilingual: Vectors, english: Vectors) -> Vectors:
    """Map the other scripts' vectors into the English ones' space, by a regression on the words that both know.

    So "профессор" and "教授" come to lie near "professor", and names near names.
    """
    row_of = {word: row for row, word in enumerate(english.words)}
    latin = _by_key(multilingual, "Latin")
    shared = [word for word in latin if word in row_of and len(word) > 3]
    inputs = _centred_directions(multilingual.values[[latin[word] for word in shared]])
    targets = english.values[[row_of[word] for word in shared]]
    gram = inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1])
    mapping = np.linalg.solve(gram, inputs.T @ (targets - targets.mean(axis=0)))
    words, blocks = [], []
    for rows in filter(None, (_by_key(multilingual, script) for script in OTHER_SCRIPTS)):
        mapped = _centred_directions(multilingual.values[list(rows.values())]) @ mapping
        words += list(rows)
        blocks.append(mapped / mapped.std())
    return Vectors(words, np.concatenate(blocks).astype(np.float32))


def packed(tables: Sequence[Vectors]) -> tuple[Hashes, NDArray[np.uint8]]:
    """Return the words' sorted hashes, and their vectors at four bits a number."""
    levels = np.floor(np.concatenate([table.values for table in tables]) / VECTOR_STEP + 8).clip(0, 15).astype(np.uint8)
    keys, rows = np.unique(hashes([word for table in tables for word in table.words]), return_index=True)
    return keys, (levels[:, 0::2] << 4 | levels[:, 1::2])[rows]


def _words_of(multilingual: Vectors, script: str) -> list[tuple[str, int]]:
    """The script's pieces that can open a word, with their rows. Where words are not spaced, any piece can."""
    pieces = ((piece.removeprefix(_OPENS_WORD), piece, row) for row, piece in enumerate(multilingual.words))
    return [
        (word, row)
        for word, piece, row in pieces
        if word and script_of(word[0]) == script and (word != piece or is_syllable(word))
    ]


def _by_key(multilingual: Vectors, script: str) -> dict[str, int]:
    """A row for each folded word: that of its capitalised spelling if it has one, and otherwise of its commonest."""
    spellings: defaultdict[str, list[tuple[bool, int]]] = defaultdict(list)
    for word, row in _words_of(multilingual, script):
        spellings[fold(word)[0].lower()].append((not word.istitle(), row))
    return {key: min(rows)[1] for key, rows in spellings.items()}


def _centred_directions(vectors: Floats) -> Floats:
    directions: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    directions -= directions.mean(axis=0)
    return directions
