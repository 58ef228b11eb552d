"""Tokens with offsets (the CogNN paper, A.2), for a whole batch of documents at once."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, count

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document
from cognomen.names import words

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]


@dataclass(frozen=True)
class Tokeniser:
    """``split`` cuts a text into gap, token, gap, ..., gap; ``is_word`` tells the tokens that can be parts of names."""

    split: Callable[[str], list[str]]
    is_word: Callable[[str], bool]


TOKENS_1 = Tokeniser(words.TOKEN.split, words.is_word)


@dataclass(frozen=True)
class Batch:
    """The tokens of several documents, end to end.

    Document ``d`` holds tokens ``bounds[d]`` to ``bounds[d + 1]``. Token ``i`` is spelt ``types[type_of[i]]``
    and lies at ``starts[i]`` to ``ends[i]`` in its own document. Line breaks and tabs are tokens too.
    ``one_name`` says that each document is known to be exactly one name.
    """

    documents: Sequence[Document]
    types: list[str]
    type_of: Ints
    starts: Ints
    ends: Ints
    bounds: Ints
    tokeniser: Tokeniser
    one_name: bool = False

    def __len__(self) -> int:
        return len(self.type_of)

    @cached_property
    def owner(self) -> Ints:
        """The index of each token's document."""
        return np.arange(len(self.documents)).repeat(self.bounds[1:] - self.bounds[:-1])

    @cached_property
    def is_word(self) -> Bools:
        return np.fromiter(map(self.tokeniser.is_word, self.types), bool, len(self.types))[self.type_of]

    @cached_property
    def opens_document(self) -> Bools:
        opens = np.zeros(len(self) + 1, bool)
        opens[self.bounds] = True
        return opens[:-1]

    @cached_property
    def is_glued(self) -> Bools:
        """Whether each token touches the one before it."""
        glued = ~self.opens_document
        glued[1:] &= self.starts[1:] == self.ends[:-1]
        return glued


def tokenise(documents: Sequence[Document], tokeniser: Tokeniser = TOKENS_1, *, one_name: bool = False) -> Batch:
    """Cut documents into tokens. Only spaces and invisible characters lie outside every token."""
    tokens: list[str] = []
    offsets: list[int] = []
    bounds = [0]
    for document in documents:
        pieces = tokeniser.split(document.text)
        pieces.pop()
        tokens += pieces[1::2]
        offsets += accumulate(map(len, pieces))
        bounds.append(len(tokens))
    index: defaultdict[str, int] = defaultdict(count().__next__)
    type_of = np.fromiter(map(index.__getitem__, tokens), np.int64, len(tokens))
    starts, ends = np.fromiter(offsets, np.int64, len(offsets)).reshape(-1, 2).T
    return Batch(documents, list(index), type_of, starts, ends, np.array(bounds), tokeniser, one_name)
