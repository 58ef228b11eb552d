"""What a table says beside each name of a document's doubts."""

from bisect import bisect_left, bisect_right
from textwrap import shorten

from cognomen.document import Document, Doubt
from cognomen.writers.people import one_line

_LONGEST_QUOTE = 50


def reasons_by_name(document: Document) -> list[str]:
    """For each name, the reasons of the doubts that touch it.

    A doubt that touches none, such as of a missed name, has no row of its own, so it stands with the name before it.
    """
    starts, ends = [name.start for name in document.names], [name.end for name in document.names]
    found: list[dict[str, None]] = [{} for _ in starts]
    for doubt in document.doubts or () if found else ():
        first, stop = bisect_right(ends, doubt.start), bisect_left(starts, doubt.end)
        for own in found[first:stop]:
            own[one_line(doubt.reason)] = None
        if first >= stop:
            found[max(first - 1, 0)][_placed(doubt, document)] = None
    return ["; ".join(own) for own in found]


def _placed(doubt: Doubt, document: Document) -> str:
    quote = shorten(one_line(document.text[doubt.start : doubt.end]), _LONGEST_QUOTE, placeholder="…")
    return f'at "{quote}": {one_line(doubt.reason)}' if quote else one_line(doubt.reason)
