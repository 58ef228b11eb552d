"""The word vectors that an experiment's networks start from."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.extras import needs
from cognomen.models.cognn.inputs import key
from cognomen.tagging.tokens import tokenise
from cognomen.training.cognn.glove import train_glove
from cognomen.training.cognn.settings import WIDTH, GloveSettings
from cognomen.training.cognn.vectors import Vectors, read_vectors, write_vectors

_GLOVE_DEVIATION = 0.5  # roughly that of the numbers in pretrained GloVe vectors


def pretrained(path: Path, documents: Sequence[Document]) -> Vectors:
    """Return the vectors of the documents' words, from a GloVe file or a spaCy model's folder.

    Other words would only make each model larger, and cannot change a score.
    """
    spellings = tokenise(documents).types
    vectors = _from_spacy(path, spellings) if path.is_dir() else read_vectors(path)
    wanted = set(map(key, spellings))
    rows = [row for row, word in enumerate(vectors.words) if word in wanted]
    if not rows:
        raise InputError("no vector is for a word of the data; give vectors of its language", path)
    return Vectors([vectors.words[row] for row in rows], vectors.table[rows])


def trained_on(plain: Callable[[], Iterable[Document]], source: str, folder: Path) -> Vectors:
    """Return GloVe vectors from plain text, which are kept in ``folder`` for a resumed run."""
    file = folder / "vectors.txt"
    if not file.exists():
        write_vectors(train_glove(plain(), GloveSettings()).required(source), file)
    return read_vectors(file)


def digest(vectors: Vectors) -> str:
    return hashlib.sha256("\n".join(vectors.words).encode() + vectors.table.tobytes()).hexdigest()


def _from_spacy(folder: Path, spellings: Sequence[str]) -> Vectors:
    """Reduce a spaCy model's vectors to GloVe's width and scale, by principal components."""
    with needs("dev"):
        from spacy.vocab import Vocab
    location = min(folder.glob("**/vocab/key2row"), default=None)
    if location is None:
        raise InputError("no spaCy vectors here; give the folder of a model such as en_core_web_lg", folder)
    vocab = Vocab().from_disk(location.parent)
    found: dict[str, object] = {}
    for spelling in spellings:
        if vocab.has_vector(spelling):
            found.setdefault(key(spelling), vocab.get_vector(spelling))
    if len(found) < 2:
        return Vectors([], np.zeros((0, WIDTH), np.float32))
    table = np.array(list(found.values()))
    table /= np.linalg.norm(table, axis=1, keepdims=True).clip(1e-9)
    left, scales, _ = np.linalg.svd(table - table.mean(axis=0), full_matrices=False)
    reduced = (left * scales)[:, :WIDTH]
    return Vectors(list(found), (reduced * _GLOVE_DEVIATION / reduced.std()).astype(np.float32))
