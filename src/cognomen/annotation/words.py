"""Words for the review page, which has no tokeniser and knows nothing about names: it gives roles to these."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from cognomen.corpus.store_values import Annotation
from cognomen.document import Name, Part
from cognomen.names.initials import is_initials
from cognomen.names.particles import PARTICLES
from cognomen.names.suffixes import ABBREVIATIONS, ORDINALS
from cognomen.names.words import IDEOGRAPHS, words
from cognomen.tagging.assembly import assemble

Kind = Literal["plain", "initials", "suffix", "particle"]

_IDEOGRAPHS = re.compile(f"[{IDEOGRAPHS}]+")
_NUMERALS = {numeral for pair in ORDINALS.items() for numeral in pair if len(numeral) > 1}
# With a capital these are as often a whole last name: "Le Van Minh", "Du Wei Ming".
_ALSO_LAST_NAMES = frozenset({"Bin", "Das", "Do", "Du", "La", "Le"})


Word = tuple[int, int, Kind]
"""A word's start, its end with the dot if it is abbreviated, and its kind."""


def words_of(annotation: Annotation) -> Iterator[Word]:
    """Yield the words of each name, as its form counts them, and those of the text between the names."""
    text = annotation.text
    edges = [0, *(edge for label in annotation.labels for edge in (label.name.start, label.name.end)), len(text)]
    for offset, limit in pairwise(edges):
        for start, end, kind in _words_in(text[offset:limit]):
            yield offset + start, offset + end, kind


def assembled(name: Name, text: str) -> Name:
    """Return a name whose parts are single words with proper parts: words joined, initials divided, dots attached."""
    undotted = [part._replace(end=part.start + len(text[part.start : part.end].rstrip("."))) for part in name.parts]
    # Which given words are first names is for the person to say, where they did.
    stated = {part.start: part.role for part in name.parts if part.role != "given"}
    given = [part._replace(role="given") if part.role == "first" else part for part in undotted]
    parts = assemble(text, name.start, name.end, given).parts
    return replace(name, parts=tuple(Part(s, min(e, name.end), stated.get(s, role)) for s, e, role in parts))


@lru_cache(maxsize=1000)  # what stands between the names of a list repeats
def _words_in(text: str) -> Sequence[Word]:
    found: list[Word] = []
    for start, end in words(text):
        word = text[start:end]
        if not word.isascii() and _IDEOGRAPHS.fullmatch(word):  # a long run may hold a name anywhere
            found += [(at, at + 1, "plain") for at in range(start, end)]
        else:
            kind = _kind(word)
            is_abbreviated = kind in ("initials", "suffix") and text.startswith(".", end)
            found.append((start, end + 1 if is_abbreviated else end, kind))
    return found


@lru_cache(maxsize=50_000)
def _kind(word: str) -> Kind:
    if word in _NUMERALS or word.lower() in ABBREVIATIONS:
        return "suffix"
    if is_initials(word, among_capitals=True) and not word.islower():
        return "initials"
    return "particle" if word.lower() in PARTICLES and word not in _ALSO_LAST_NAMES else "plain"
