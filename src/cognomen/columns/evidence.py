"""Small questions about the names that the model found in a cell, and about its words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from cognomen.document import Name
from cognomen.names.initials import is_initials
from cognomen.names.titles import is_degree

LIKELY, SURE = 0.5, 0.9
WORD = re.compile(r"[^\W\d_][\w.ʻʼ'’-]*+")
_WORD_OR_COMMA = re.compile(r"[,،]|[^\s,،]+")
_CAPITALS = re.compile(r" ((?:[A-Z]\.?){2,3})(?!\w)")
_LETTER = re.compile(r"[^\W\d_]")


def touching(names: Sequence[Name], span: slice) -> Sequence[Name]:
    """The names, which are ordered and disjoint, that share a character with a span."""
    first = bisect_right(names, span.start, key=lambda name: name.end)
    return names[first : bisect_left(names, span.stop, key=lambda name: name.start)]


def fills(name: Name, text: str, span: slice) -> bool:
    """Whether a name and a span have the same letters."""
    starts, ends = sorted((name.start, span.start)), sorted((name.end, span.stop))
    return not _LETTER.search(text, *starts) and not _LETTER.search(text, *ends)


def sureness(name: Name) -> float:
    return 1.0 if name.confidence is None else name.confidence


def is_likely(name: Name) -> bool:
    return sureness(name) >= LIKELY and is_full(name)


def is_full(name: Name) -> bool:
    return bool(name.given and name.last)


def shape_of(name: Name) -> str:
    """A sign for each word and comma: "Roe, Ida K. van" is "w,wip"."""

    def sign(word: str) -> str:
        if word in ",،":
            return ","
        return "i" if "." in word[:-1] or is_initials(word) else "p" if word.isalpha() and word.islower() else "w"

    return "".join(map(sign, _WORD_OR_COMMA.findall(name.text)))


def closing_capitals(text: str, offset: int) -> str | None:
    """A degree that only a space parts from this offset, and that could be initials: "MA", "J.D."."""
    found = _CAPITALS.match(text, offset)
    return found[1] if found and is_degree(found[1]) else None


def is_prose(text: str) -> bool:
    """Whether it begins with a small letter, or most of its words do."""
    words = WORD.findall(text)
    return not words or (words[0].isalpha() and words[0].islower()) or 2 * sum(map(str.islower, words)) > len(words) + 1
