"""Whether a list is sure, or should be checked and why."""

from dataclasses import replace
from itertools import groupby

from cognomen.document import Document, Name

MEMBER = 0.5  # the least membership of a member
_NEAR_MISS = 0.1
_SURE_MEMBER = 0.8


def is_member(name: Name) -> bool:
    return (name.membership or 0.0) >= MEMBER


def is_doubtful(name: Name) -> bool:
    """Whether someone should decide if this is a member."""
    return _NEAR_MISS <= (name.membership or 0.0) < _SURE_MEMBER


def near_misses(document: Document) -> tuple[tuple[int, int], ...]:
    """The ranges of text whose names, one after the other, were nearly taken for members."""
    runs = groupby(document.names, lambda name: is_doubtful(name) and not is_member(name))
    return tuple((names[0].start, names[-1].end) for near, run in runs if near and (names := list(run)))


def with_doubts(document: Document) -> Document:
    """Return a document whose names have their ``membership`` with ``check``, and a notice for each reason."""
    return replace(document, check=any(map(is_doubtful, document.names)))
