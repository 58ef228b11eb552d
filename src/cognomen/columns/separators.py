"""A cell's separators, and its entries, which are the stretches between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cognomen.columns.evidence import sureness, touching
from cognomen.columns.remarks import BRACKETS, end_of_head, starts_remark
from cognomen.document import Name
from cognomen.names.suffixes import is_suffix
from cognomen.names.titles import degree_starts

_CASED = [chr(code) for code in (*range(0x41, 0x530), *range(0x1E00, 0x1F00))]
_SMALL, _CAPITAL = "".join(filter(str.islower, _CASED)), "".join(filter(str.isupper, _CASED))

COMMA = re.compile("[,،，、]")
# No name holds these, so they separate people in any column. A semicolon may also end a character such as &#233;.
CERTAIN = r"(?<!&amp)(?<!&#\d{3})[;؛；]|\|++"
# These separate people only in a column that shows it. The last is for exports that glue one name to the next.
POSSIBLE = (
    COMMA.pattern,
    r"(?<=\s)(?:and|AND|&)(?=\s)",
    "/",
    r"\n",
    rf"(?<=[{_SMALL}])(?<!Mc)(?<!Mac)(?=[{_CAPITAL}])",
)

_UNCUT = 0.8  # a name this sure is not cut at a possible separator
_FROM_FIRST_WORD = re.compile(r"[\w‘ʻ'(].*[^\s,،]|\w", re.DOTALL)
_NEXT_WORD = re.compile(r"\s*+(\w++)\.?\s*+(?:[,;]|$)")
_BRACES = r"\{[^{}]*+\}"  # as BibTeX keeps a body whole


def stated(separator: str) -> str:
    """The pattern of a separator that the user states. Spaces around it do not matter, and a word stands alone."""
    mark = separator.strip(" ") or separator
    return rf"(?<=\s){re.escape(mark)}(?=\s)" if mark.isalpha() else re.escape(mark)


def spans_of(text: str, names: Sequence[Name], certain: str, possible: str | None) -> Iterator[slice]:
    """A ``possible`` separator counts only beside a name, so that "Food and Drug Administration" stays whole."""
    for whole in _between(_separators(text, slice(0, len(text)), certain), slice(0, len(text))):
        marks = [mark for mark in _separators(text, whole, possible) if _may_separate(text, mark, names)]
        has_name = [bool(touching(names, piece)) for piece in _between(marks, whole)]
        used = [mark for mark, sides in zip(marks, pairwise(has_name), strict=True) if any(sides)]
        for piece in _between(used, whole):
            if words := _FROM_FIRST_WORD.search(text, piece.start, piece.stop):
                yield slice(*words.span())


def spans_separator(text: str, name: Name, possible: str | None) -> bool:
    """Whether the model reads one name across what separates people elsewhere in the column."""
    marks = _separators(text, slice(name.start, name.end), possible)
    return any(mark.stop > name.start and _may_separate(text, mark, ()) for mark in marks)


def head_of(text: str, entry: slice) -> slice:
    """The entry up to its first remark, without a full stop that only ends it."""
    head = text[entry.start : end_of_head(text, entry.start, entry.stop)].rstrip(" \t\r\n,،:/")
    if head.endswith("..") or re.search(r"\w{3}\.$", head[-4:]):
        head = head.rstrip(".")
    return slice(entry.start, entry.start + len(head))


def _separators(text: str, span: slice, pattern: str | None) -> list[slice]:
    """Those outside round brackets and braces."""
    found = (
        re.compile(f"{BRACKETS}|{_BRACES}|(?P<mark>{pattern})").finditer(text, span.start, span.stop) if pattern else ()
    )
    return [slice(*match.span()) for match in found if match["mark"] is not None]


def _between(marks: Sequence[slice], span: slice) -> list[slice]:
    starts, stops = [span.start, *(mark.stop for mark in marks)], [*(mark.start for mark in marks), span.stop]
    return list(map(slice, starts, stops))


def _may_separate(text: str, mark: slice, names: Sequence[Name]) -> bool:
    if any(sureness(name) >= _UNCUT for name in touching(names, mark)):
        return False
    word = _NEXT_WORD.match(text, mark.stop)
    is_part_of_name = word and (is_suffix(word[1]) or degree_starts(word[1]))
    return not is_part_of_name and not starts_remark(text, mark.stop)
