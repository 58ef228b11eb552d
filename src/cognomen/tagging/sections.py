"""A very long text is read in overlapping sections, so that memory does not grow with it."""

from collections.abc import Sequence

from cognomen.document import Name
from cognomen.tagging.assembly import shifted

_SECTION = 64_000
_OVERLAP = 500


def sections(text: str) -> list[tuple[int, int]]:
    starts = range(0, len(text), _SECTION)
    return [(_seam(text, start - _OVERLAP), _seam(text, start + _SECTION + 2 * _OVERLAP)) for start in starts]


def stitched(found_in: Sequence[tuple[int, list[Name]]]) -> list[Name]:
    """Join the names of a text's sections, given with their offsets; each name belongs to the section it starts in."""
    names: list[Name] = []
    for number, (offset, found) in enumerate(found_in):
        earliest = max(number * _SECTION, names[-1].end if names else 0)
        own = [name for name in found if earliest <= offset + name.start < (number + 1) * _SECTION]
        names += [shifted(name, offset) for name in own] if offset else own
    return names


def _seam(text: str, position: int) -> int:
    """Return a place shortly before ``position`` that is unlikely to lie inside a name.

    A list that began with half a name would be misread to its end: "Doe, J. Roe, K. Poe" holds "Doe, J.".
    """
    if not 0 < position < len(text):
        return max(0, position)
    separators = (text.rfind(mark, max(0, position - _OVERLAP), position) for mark in "\n;, ")
    return next((found + 1 for found in separators if found >= 0), position)
