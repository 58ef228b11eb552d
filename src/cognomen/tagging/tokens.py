"""Tokens with offsets (paper 1, A.2), for a whole batch of documents at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cognomen.cleaning import HYPHENS, INVISIBLE, MOJIBAKE, SPACING_ACCENTS
from cognomen.document import Document

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]

_RAISED = (
    "\u00b2\u00b3\u00b9\u00bc-\u00be\u02b0-\u02b8\u02e0-\u02e4\u1d2c-\u1d6a\u1d9b-\u1dbf\u2070-\u209f\u2460-\u24ff"
)
_COMBINING = "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u064b-\u065f\u0900-\u0903\u093a-\u094f\u1ab0-\u1aff\u1dc0-\u1dff"
_ACCENTS = "".join(SPACING_ACCENTS)
IDEOGRAPHS = "\u3005\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_LETTER = rf"[^\W\d_{_RAISED}{IDEOGRAPHS}]"
_BREAKS = r"\n\r\f\v\u2028\u2029"
# Pages stripped of their markup run words together: "SmithProfessor", "PDFSmith", "JSmith", "Smith JAet al."
_SEAM = r"(?:(?<=[A-Za-z][a-z]{3})[A-Z]|(?<=[A-Z])(?:[A-Z][a-z]{3}|et\ al\b))"
_JOINER = rf"""
      [{HYPHENS}\u00ad](?:\ ?(?:\r\n?|\n)\ *)?  # a hyphen, perhaps at the end of a line
    | ['’‘ʼ](?![sS](?!{_LETTER}))               # an apostrophe, but no possessive
    | (?<=\b\w)\.[{HYPHENS}]                    # J.-P
    | [{INVISIBLE}]+ | [{_ACCENTS}]
"""
_TOKEN = re.compile(
    rf"""(
      [A-Za-z][a-z]*+(?=[ ,;\n)])(?!\ al\b)     # most words, quickly
    | [,.]
    | [{_BREAKS}][\s{INVISIBLE}]* | \t[\t ]*+(?![{_BREAKS}])
    | (?:https?://|www\.)[!#-&*+\--:=?-Z_a-z~]+(?<![.:])
    | (?<![\w.+-])[A-Za-z0-9][A-Za-z0-9._+-]{{0,63}}+@[a-z0-9-]++(?:\.[a-z0-9-]++)+
    | ['’][sS](?!{_LETTER})
    | (?:{MOJIBAKE}|[\u00b4\u00a8]?{_LETTER})
      (?:{MOJIBAKE}|(?!{_SEAM}){_LETTER}|[{_COMBINING}]|[\u00b4\u00a8]|(?:{_JOINER})(?={_LETTER}))*+
    | [{IDEOGRAPHS}]{{5,}}+                     # a shorter run may be a name, and is divided by character
    | \d++(?:(?:st|nd|rd|th)\b)?
    | [^\s{INVISIBLE}]
    )""",
    re.VERBOSE,
)
_WORD = re.compile(rf"(?!https?:|www\.)[\u00b4\u00a8]?{_LETTER}[^@]*|[{IDEOGRAPHS}]+|\d(?:nd|rd|th)")


def is_word(token: str) -> bool:
    """Whether the token can carry a part of a name, unlike punctuation, numbers and addresses."""
    return (token.isascii() and token.isalpha()) or _WORD.fullmatch(token) is not None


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
    one_name: bool = False

    def __len__(self) -> int:
        return len(self.type_of)

    @cached_property
    def owner(self) -> Ints:
        """The index of each token's document."""
        return np.repeat(np.arange(len(self.documents)), np.diff(self.bounds))

    @cached_property
    def is_word(self) -> Bools:
        return np.fromiter(map(is_word, self.types), bool, len(self.types))[self.type_of]

    @cached_property
    def opens_document(self) -> Bools:
        return np.diff(self.owner, prepend=-1).astype(bool)

    @cached_property
    def is_glued(self) -> Bools:
        """Whether each token touches the one before it."""
        glued: Bools = (self.starts == np.roll(self.ends, 1)) & ~self.opens_document
        return glued


def tokenise(documents: Sequence[Document], *, one_name: bool = False) -> Batch:
    """Cut documents into tokens. Only spaces and invisible characters lie outside every token."""
    tokens: list[str] = []
    edges = [np.zeros(0, np.int64)]
    bounds = [0]
    for document in documents:
        pieces = _TOKEN.split(document.text)  # gap, token, gap, ..., gap
        tokens += pieces[1::2]
        edges.append(np.fromiter(map(len, pieces), np.int64, len(pieces) - 1).cumsum())
        bounds.append(len(tokens))
    types = list(dict.fromkeys(tokens))
    index = dict(zip(types, range(len(types)), strict=True))
    type_of = np.fromiter(map(index.__getitem__, tokens), np.int64, len(tokens))
    offsets = np.concatenate(edges)
    return Batch(documents, types, type_of, offsets[0::2], offsets[1::2], np.array(bounds), one_name)
