"""GloVe (Pennington, Socher and Manning, 2014), with the settings of the CogNN paper, A.2.

The loss is ``sum f(X_ij) (w_i . c_j + b_i + b_j - log X_ij)^2 / 2`` over the cells of the co-occurrence matrix.
AdaGrad steps once for each random share of the cells rather than for each cell, so that sparse products do the work.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.models.cognn.inputs import key
from cognomen.progress import progress, say
from cognomen.readers import read
from cognomen.tagging.tokens import Floats, Ints, tokenise
from cognomen.training.cognn.settings import GloveSettings
from cognomen.training.cognn.vectors import Vectors, write_vectors

_SATURATION, _POWER = 100, 0.75  # of the weighting function f
_SHARES = 64
_CHUNK = 2048  # cells whose vectors fit the processor's cache


def write_glove(inputs: Sequence[str | Path], out: Path, settings: GloveSettings) -> None:
    if out.is_dir() or not out.parent.is_dir():
        raise OutputError("cannot write vectors here; name a file in a folder that exists", out)
    vectors = train_glove((document for path in inputs for document in read(path)), settings)
    write_vectors(vectors.required(", ".join(map(str, inputs))), out)


def train_glove(documents: Iterable[Document], settings: GloveSettings) -> Vectors:
    """Return vectors for the words that are frequent enough, most frequent first; there may be none."""
    words, counts = cooccurrences(documents, window=settings.window, min_count=settings.min_count)
    generator, width = np.random.default_rng(settings.seed), settings.dimensions
    # Two more columns make the biases part of the product: (w, b, 1) . (c, 1, b').
    sides = ((generator.random((2, len(words), width + 2)) - 0.5) / width).astype(np.float32)
    sides[0, :, -1] = sides[1, :, -2] = 1
    squares = np.ones_like(sides)
    shares = list(_shares(counts, generator))
    for number in range(1, settings.passes + 1):
        title, loss = f"GloVe, pass {number}/{settings.passes}", 0.0
        with progress(title, len(shares)) as advance:
            for share in generator.permutation(len(shares)):
                loss += _step(sides, squares, shares[share], settings.rate)
                advance(1)
        if number == settings.passes or counts.nnz > 1_000_000:
            say(f"{title}: {len(words):,} words, loss {loss / max(counts.nnz, 1):.4f}")
    return Vectors(words, sides.sum(axis=0)[:, :width])


def cooccurrences(documents: Iterable[Document], *, window: int, min_count: int) -> tuple[list[str], csr_array]:
    """Return the frequent keys and how often they meet, a pair ``d`` tokens apart counting ``1 / d``.

    As in the original, rare words are dropped before distances are taken.
    """
    numbers: dict[str, int] = {}
    texts: list[Ints] = [np.zeros(0, np.int64)]
    remaining = iter(documents)
    while chunk := list(islice(remaining, 200)):
        batch = tokenise(chunk)
        own = np.array([numbers.setdefault(key(token), len(numbers)) for token in batch.types], np.int64)
        texts += np.split(own[batch.type_of], batch.bounds[1:-1])
    tokens, owner = np.concatenate(texts), np.repeat(np.arange(len(texts)), list(map(len, texts)))
    frequency = np.bincount(tokens, minlength=len(numbers))
    order = np.argsort(-frequency, kind="stable")
    size = int((frequency >= min_count).sum())
    ranked = np.argsort(order).astype(np.int32)[tokens]
    ranked, owner = ranked[ranked < size], owner[ranked < size]
    counts = csr_array((size, size), dtype=np.float32)
    for distance in range(1, min(window + 1, len(ranked))):
        together = owner[distance:] == owner[:-distance]
        pairs = ranked[distance:][together], ranked[:-distance][together]
        counts += csr_array((np.full(len(pairs[0]), 1 / distance, np.float32), pairs), shape=(size, size))
    spellings = list(numbers)
    return [spellings[number] for number in order[:size]], counts + counts.T


def _shares(counts: csr_array, generator: np.random.Generator) -> Iterator[csr_array]:
    cells = counts.tocoo()
    share_of = generator.integers(_SHARES, size=cells.nnz, dtype=np.uint8)
    for share in range(_SHARES):
        own = np.flatnonzero(share_of == share)
        if len(own):
            yield csr_array((cells.data[own], (cells.row[own], cells.col[own])), shape=counts.shape)


def _step(sides: Floats, squares: Floats, share: csr_array, rate: float) -> float:
    """Take one AdaGrad step in place, and return the share's loss before it."""
    rows = np.repeat(np.arange(share.shape[0]), np.diff(share.indptr))
    errors = -np.log(share.data)
    for start in range(0, len(rows), _CHUNK):
        cells = slice(start, start + _CHUNK)
        errors[cells] += np.vecdot(sides[0].take(rows[cells], axis=0), sides[1].take(share.indices[cells], axis=0))
    weighted = np.minimum(share.data / _SATURATION, 1) ** _POWER * errors
    slopes = csr_array((weighted, share.indices, share.indptr), shape=share.shape)
    gradients = slopes @ sides[1], slopes.T @ sides[0]
    gradients[0][:, -1] = gradients[1][:, -2] = 0
    for side, square, gradient in zip(sides, squares, gradients, strict=True):
        square += gradient**2
        gradient /= np.sqrt(square)
        gradient *= rate
        side -= gradient
    return float(weighted @ errors) / 2
