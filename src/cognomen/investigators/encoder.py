"""A small pretrained transformer that says, from the wording alone, whether a block of names lists members."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cognomen.investigators.passages import Passage
from cognomen.investigators.wording import PERSON
from cognomen.models.runtime import Network, onnx_network
from cognomen.tagging.tokens import Ints

OPEN, CLOSE, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"
_STAND_IN = "smith"  # for every name, so that no person is learnt
_MOST_PIECES = 4  # of a word; the rest are of rare words and codes, and say nothing
_LONGEST_PIECE = 18  # letters


@dataclass(frozen=True)
class Encoder:
    """``pieces`` numbers the word pieces, and the ONNX ``graph`` gives log-odds for each piece of a passage."""

    pieces: Mapping[str, int]
    graph: bytes

    @cached_property
    def _network(self) -> Network:
        return onnx_network(self.graph)

    def log_odds(self, passage: Passage) -> list[float]:
        """Return them for each block. A passage is run alone, as quantised results would depend on its neighbours."""
        numbers, names = numbered(passage, self.pieces)
        (scores,) = self._network({"pieces": numbers[None], "lengths": np.array([len(numbers)])})
        return [float(scores[0, places].mean()) for places in names]


def numbered(passage: Passage, pieces: Mapping[str, int]) -> tuple[Ints, list[list[int]]]:
    """Return the numbers of a passage's pieces, and for each block the places of its names among them."""
    read = [OPEN, *(piece for word in passage.opening for piece in word_pieces(word, pieces))]
    names: list[list[int]] = []
    for block in passage.blocks:
        names.append([])
        for word in block.words:
            names[-1] += [len(read)] * (word == PERSON)
            read += word_pieces(word, pieces)
    return np.array([pieces[piece] for piece in (*read, CLOSE)]), names


def word_pieces(word: str, known: Mapping[str, int]) -> Iterator[str]:
    """Cut a word into the longest known pieces, from the left, as BERT does."""
    word = _STAND_IN if word == PERSON else word
    for number in range(_MOST_PIECES):
        prefix = "##" * bool(number)
        size = next((n for n in range(min(len(word), _LONGEST_PIECE), 0, -1) if prefix + word[:n] in known), 0)
        if size or not number:
            yield prefix + word[:size] if size else UNKNOWN
        if not size or not (word := word[size:]):
            return
