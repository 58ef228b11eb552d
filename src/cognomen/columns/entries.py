"""A cell cut into entries, each with the names that the model found in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cognomen.columns.conventions import Conventions
from cognomen.columns.evidence import SURE, fills, is_likely, sureness, touching
from cognomen.columns.remarks import is_address
from cognomen.columns.separators import head_of, spans_of
from cognomen.document import Document, Name

_END_OF_NAME = re.compile(r"\.?(?:[,،]| (?:and|&|for|with) |$)")


@dataclass(frozen=True, slots=True)
class Entry:
    """A stretch between separators, and its ``head``, which ends where remarks begin.

    ``names`` lie within it, and ``crossing`` reach beyond it. ``whole`` is the name that fills the head.
    """

    span: slice
    head: slice
    names: Sequence[Name]
    crossing: Sequence[Name]
    whole: Name | None
    affiliation: str | None

    @property
    def is_sure(self) -> bool:
        return self.whole is not None and sureness(self.whole) >= SURE


def entries_in(cell: Document, column: Conventions) -> list[Entry]:
    text = cell.text
    spans = spans_of(text, cell.names, column.certain, column.possible if column.is_list else None)
    entries = [_entry(text, span, cell.names, column) for span in spans]
    # Web of Science brackets all those who share an address: "[Roe, Ida; Li, Bo] Univ Leeds".
    for index in reversed(range(1, len(entries))):
        entry, before = entries[index], entries[index - 1]
        is_bracketed = entry.affiliation and not column.is_addressed
        if is_bracketed and not before.affiliation and "[" not in text[before.span.stop : entry.span.start]:
            entries[index - 1] = replace(before, affiliation=entry.affiliation)
    return entries


def stands_alone(text: str, name: Name, span: slice) -> bool:
    """Whether a likely name is set off on both sides, as it is not in "Ida Roe Trust" or "Friends of Ida Roe"."""
    starts = name.start <= span.start or text.endswith((", ", "، ", ": ", " and ", " & "), 0, name.start)
    return is_likely(name) and starts and bool(_END_OF_NAME.match(text, name.end, span.stop))


def _entry(text: str, span: slice, in_cell: Sequence[Name], column: Conventions) -> Entry:
    span, affiliation = _without_address(text, span, in_cell, column)
    head, found = head_of(text, span), touching(in_cell, span)
    names = [name for name in found if span.start <= name.start + 1 and name.end <= span.stop + 1]
    whole = next((name for name in touching(names, head) if fills(name, text, head)), None)
    crossing = [name for name in (*found[:1], *found[1:][-1:]) if name not in (*names[:1], *names[-1:])]
    return Entry(span, head, names, crossing, whole, affiliation)


def _without_address(text: str, span: slice, names: Sequence[Name], column: Conventions) -> tuple[slice, str | None]:
    """An address follows the name's last comma in a column of such, or the bracket that closes a group of names."""
    name, _, address = text[span].partition("] ")
    if column.is_addressed:
        own_commas = 1 if column.is_inverted else 0
        name = ",".join(text[span].split(",")[: own_commas + 1])
        address = text[span.start + len(name) + 1 : span.stop]
        next_word = slice(span.start + len(name), span.start + len(name) + len(", A"))
        if any(stands_alone(text, other, span) for other in touching(names, next_word)):
            return span, None
    elif not column.is_list or "[" in name or not is_address(address):
        return span, None
    return slice(span.start, span.start + len(name)), address.strip() or None
