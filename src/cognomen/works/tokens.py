"""A page as the model reads it: words, numbers, signs and whole names, each with its features."""

import re
import struct
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cognomen.document import Document, Name
from cognomen.tagging.tokens import Ints

# A name is masked, letter for letter, by noncharacters: one for its form, then filling.
_FIRST_FORM, _FILLING = 0xFDD0, "\ufdef"
_UNSPACED = "\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f"  # Chinese and Japanese
_TOKEN = re.compile(
    rf"\s*+(?:(?:https?://|www\.|10\.\d{{4,9}}/)[!-~]*[A-Za-z\d/]|[^\W\d_{_UNSPACED}]++"
    rf"(?:[\u0300-\u036f\u0900-\u0e7f]++[^\W\d_{_UNSPACED}]*+)*+|\d++|[{_UNSPACED}]++|[\ufdd0-\ufdee]{_FILLING}*+|\S)"
)
_EAST_ASIAN = re.compile(f"[{_UNSPACED}\uac00-\ud7af]")
_INITIAL = re.compile(r"\b[A-ZÀ-ÞА-Я]{1,3}\b")
_CACHED = 1 << 17

AFFIXES, SHAPES, USAGES = 4096, 512, 128  # rows that these features have
YEARS = range(1500, 2040)
COLUMNS = ("word", "prefix", "suffix", "ending", "shape", "usage", "gap", "year")
GAPS = ("none", "space", "spaces", "line", "blank line", "edge of the page")


@dataclass(frozen=True, slots=True)
class Tokens:
    """``features`` has a row for each token and ``COLUMNS``. An empty token stands at each end of the page."""

    starts: Ints
    ends: Ints
    features: Ints

    def column(self, name: str) -> Ints:
        return self.features[:, COLUMNS.index(name)]

    def within(self, start: int, end: int) -> slice:
        """The tokens that share a character with a range of the text."""
        return slice(int(self.ends.searchsorted(start, "right")), int(self.starts.searchsorted(end)))

    def covered(self, ranges: Sequence[tuple[int, int]]) -> NDArray[np.bool_]:
        """For each token, whether it shares a character with any of the ranges."""
        starts, ends = np.array(ranges, np.int64).reshape(-1, 2).T
        edges = (self.ends.searchsorted(starts, "right"), self.starts.searchsorted(ends))
        opened, closed = (np.bincount(each, minlength=len(self.ends) + 1) for each in edges)
        is_covered: NDArray[np.bool_] = (opened - closed).cumsum()[:-1] > 0
        return is_covered


class Vocabulary:
    """``words`` have a row of their own, counted from 1. ``usages`` sum up how titles, venues and places use a word."""

    def __init__(self, words: Mapping[str, int], usages: Mapping[str, int]) -> None:
        self.words, self.usages = words, usages
        self._packed = lru_cache(_CACHED)(self._pack)

    def tokens(self, document: Document) -> Tokens:
        edge = struct.pack("9I", 0, 0, 0, 0, 0, 0, GAPS.index("edge of the page"), 0, 0)
        pieces = pieces_of(document)
        rows = np.frombuffer(b"".join([edge, *map(self._packed, pieces), edge]), np.uint32).astype(np.int64)
        rows = rows.reshape(len(pieces) + 2, -1)
        ends = np.array([0, *map(len, pieces), 0]).cumsum()
        return Tokens(ends - rows[:, -1], ends, rows[:, :-1])

    def _pack(self, piece: str) -> bytes:
        """The features of a token with the space before it, and its length."""
        printed = piece.lstrip()
        space = piece[: len(piece) - len(printed)]
        gap = 2 + min(breaks, 2) if (breaks := space.count("\n")) else 2 if "\t" in space else min(len(space), 2)
        token = unicodedata.normalize("NFKC", printed.rstrip(_FILLING)) or printed
        word = word_of(token)
        size = 2 if _EAST_ASIAN.match(word) else 4
        affixes = (f"<{word[:size]}", f"{word[-size:]}>", f"{word[-size // 2 :]}.")
        year = int(token) if len(token) == 4 and token.isdecimal() and int(token) in YEARS else 0
        return struct.pack(
            "9I",
            self.words.get(word, 0),
            *(_hashed(affix, AFFIXES) for affix in affixes),
            _hashed(_shape(token, word), SHAPES),
            self.usages.get(word, 0),
            gap,
            year,
            len(printed),
        )


def pieces_of(document: Document) -> list[str]:
    """The tokens, each with the space before it. A name is one token, which tells its form but not its letters."""
    text, masked, position = _without_badges(document), [], 0
    for name in document.names:
        masked += [text[position : name.start], chr(_FIRST_FORM + _form(name)).ljust(name.end - name.start, _FILLING)]
        position = name.end
    return _TOKEN.findall("".join([*masked, text[position:]]).rstrip())


def _without_badges(document: Document) -> str:
    """The text with spaces for the letters of each badge, which would else run into the title beside it."""
    text, pieces, position = document.text, [], 0
    for start, end, kind, _ in document.structure:
        if kind == "badge" and start >= position:
            pieces += [text[position:start], re.sub(r"\D", " ", text[start:end])]
            position = end
    return "".join([*pieces, text[position:]])


def word_of(token: str) -> str:
    """What the vocabulary knows a token by."""
    if token.isdecimal():
        if len(token) == 4 and int(token) in YEARS:
            return "<year>" if int(token) >= 1900 else "<old year>"
        return f"<{min(len(token), 6)} digits>"
    if len(token) > 4 and token.isascii() and not token.isalpha():
        return "<doi>" if "10." in token else "<address>"
    return token.lower()


def _form(name: Name) -> int:
    text = name.text
    if _EAST_ASIAN.match(text):
        return 16 + (len(text) > 2)
    return (len(name.parts) == 1) + 2 * bool(_INITIAL.search(text)) + 4 * ("," in text) + 8 * text.endswith(".")


def _shape(token: str, word: str) -> str:
    if not token[0].isalpha() or word.startswith("<"):
        return word if word.startswith("<") or len(word) == 1 else "?"
    case = "upper" if token.isupper() else "title" if token.istitle() else "lower" if token.islower() else "mixed"
    script = unicodedata.name(token[0], "?").split()[0]
    return f"{script} {case} {len(token) if len(token) < 5 else 2 + min(len(token).bit_length(), 6)}"


def _hashed(feature: str, rows: int) -> int:
    return 1 + crc32(feature.encode(errors="replace")) % (rows - 1)
