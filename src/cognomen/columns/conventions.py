"""What a sample of a column's cells shows about all of them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from cognomen.columns.evidence import closing_capitals, fills, shape_of, touching
from cognomen.columns.order import Find, Majority, majority_of
from cognomen.columns.remarks import is_address
from cognomen.columns.separators import CERTAIN, COMMA, POSSIBLE, head_of, spans_of, stated
from cognomen.document import Column, Document, Name
from cognomen.names.organisations import is_organisation

_FEWEST_ENTRIES = 5
_MOST = 0.7
_UNUSUAL = 0.01  # of the names
_FEWEST_FOR_SHAPES = 50
_ONE_NAME_IN = 20  # a separator stands behind at least so many of a column's names
_RARELY = 3  # and so many times as often between names as within them

Sample = Sequence[tuple[str, Sequence[Name]]]


@dataclass(frozen=True, kw_only=True)
class Conventions:
    """``certain`` and ``possible`` are the separators' patterns, and the rest is what holds for most entries.

    In a list, each is one person or organisation. It is inverted if its names have a comma, and addressed if a comma
    and an address follow them. ``shapes`` are the usual ones of its names, if there are enough to tell, and
    ``degrees`` those that often follow one.
    """

    certain: str = CERTAIN
    possible: str | None = None
    majority: Majority | None = None
    is_list: bool = False
    is_inverted: bool = False
    is_addressed: bool = False
    is_of_organisations: bool = False
    shapes: frozenset[str] = frozenset()
    degrees: frozenset[str] = frozenset()


@lru_cache(maxsize=32)
def conventions_of(column: Column, find: Find) -> Conventions:
    sample = list(zip(column.sample, find([Document(text) for text in column.sample]), strict=True))
    names = [name for _, found in sample for name in found]
    certain = stated(column.separator) if column.separator else CERTAIN
    is_addressed = _is_most(_is_addressed(*entry) for entry in _entries(sample, certain, None))
    marks = [] if column.separator or is_addressed else [mark for mark in POSSIBLE if _separates(mark, sample)]
    possible = "|".join(marks) or None
    heads = [(text, head_of(text, entry), found) for text, entry, found in _entries(sample, certain, possible)]
    people = [next((name for name in found if fills(name, text, head)), None) for text, head, found in heads]
    bodies = [not found or is_organisation(text[head]) for text, head, found in heads]
    is_plain_list = not is_addressed and _is_most(bool(one or body) for one, body in zip(people, bodies, strict=True))
    degrees = Counter(closing_capitals(text, name.end) for text, found in sample for name in found)
    return Conventions(
        certain=certain,
        possible=possible,
        majority=None if is_addressed else majority_of(filter(None, people) if is_plain_list else names),
        is_list=is_plain_list or is_addressed or bool(column.separator),
        is_inverted=_is_most(bool(COMMA.search(name.text)) for name in names),
        is_addressed=is_addressed,
        is_of_organisations=is_plain_list and _is_most(bodies) and any(map(is_organisation, column.sample)),
        shapes=usual_shapes(names),
        degrees=frozenset(degree for degree, count in degrees.items() if degree and count >= _FEWEST_ENTRIES),
    )


def usual_shapes(names: Sequence[Name]) -> frozenset[str]:
    counts = Counter(map(shape_of, names) if len(names) >= _FEWEST_FOR_SHAPES else ())
    return frozenset(shape for shape, count in counts.items() if count > max(1, _UNUSUAL * len(names)))


def _is_most(flags: Iterable[bool]) -> bool:
    counted = list(flags)
    return len(counted) >= _FEWEST_ENTRIES and sum(counted) >= _MOST * len(counted)


def _entries(sample: Sample, certain: str, possible: str | None) -> list[tuple[str, slice, Sequence[Name]]]:
    return [
        (text, entry, touching(names, entry))
        for text, names in sample
        for entry in spans_of(text, names, certain, possible)
    ]


def _is_addressed(text: str, entry: slice, names: Sequence[Name]) -> bool:
    """Whether a name is followed by a comma and a body, and not by further names."""
    if not names or (comma := text.find(",", names[0].end, entry.stop)) < 0:
        return False
    following = touching(names, slice(comma, comma + len(", A")))
    return not following and not is_organisation(text[entry.start : comma]) and is_address(text[comma + 1 : entry.stop])


def _separates(mark: str, sample: Sample) -> bool:
    pattern = re.compile(mark)
    names = [name for _, found in sample for name in found]
    within = sum(bool(pattern.search(name.text)) for name in names)
    between = sum(
        _is_only(pattern, text, before.end, after.start) for text, found in sample for before, after in pairwise(found)
    )
    return between > max(_RARELY * within, len(names) // _ONE_NAME_IN)


def _is_only(pattern: re.Pattern[str], text: str, start: int, end: int) -> bool:
    """Whether a separator stands in a gap, with nothing but spaces and punctuation."""
    match = pattern.search(text, start, end + 1)
    return bool(
        match and match.end() <= end and not (text[start : match.start()] + text[match.end() : end]).strip(" ,.\r\n")
    )
