"""Why a cell should be looked over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.columns.conventions import Conventions
from cognomen.columns.evidence import LIKELY, WORD, closing_capitals, is_likely, is_prose, shape_of, sureness, touching
from cognomen.columns.readings import Reading
from cognomen.columns.separators import COMMA, spans_separator
from cognomen.document import Document, Doubt, Name
from cognomen.doubts import EVEN_ODDS, reading_doubt
from cognomen.names.organisations import is_organisation
from cognomen.names.titles import degree_starts, is_title

MOST_RISK = 0.276  # by benchmarks/catalogues.py --cross-validate; choose again for a new name model
_NOW_AND_THEN, _SELDOM = 0.2, 0.05  # about how often a sign that is no confidence showed a mistake in real exports
_STATEMENT = re.compile(r"^(?:By\b|\w+ed(?= (?:by|and|for|in|under|with)\b))")


def doubts_of(cell: Document, readings: Sequence[Reading], unread: Sequence[slice], column: Conventions) -> list[Doubt]:
    """``cell`` has its names and organisations. Of two doubts on one range, that of the entry says more."""
    by_range = {(doubt.start, doubt.end): doubt for doubt in _of_contents(cell, readings, unread, column)}
    for doubt in (doubt for reading in readings for doubt in _of_entry(cell.text, reading, column)):
        other = by_range.get((doubt.start, doubt.end), doubt)
        by_range[doubt.start, doubt.end] = replace(doubt, probability=max(doubt.probability, other.probability))
    if cell.check and cell.doubts is None:  # its reader has set that
        return [Doubt(0, len(cell.text), "source", "the row is damaged in the file", EVEN_ODDS), *by_range.values()]
    return list(by_range.values())


def risk_of(name: Name, shapes: frozenset[str], *, is_alone: bool) -> float:
    """What its confidence lacks, doubled for each thing that the export leaves to the model."""
    surname, *given = COMMA.split(name.text)
    is_unusual = bool(shapes) and shape_of(name) not in shapes
    is_divided_for_us = (bool(given) and name.last == surname.strip()) or len(shape_of(name).replace(",", "")) <= 2
    return (1 - sureness(name)) * (1 << sum((is_unusual, is_alone, not given, not is_divided_for_us)))


def _of_entry(text: str, reading: Reading, column: Conventions) -> Iterator[Doubt]:
    """Where the column's conventions and the model disagree."""
    entry, names = reading.entry, reading.names
    start, end, head = entry.head.start, entry.head.stop, text[entry.head]
    found, read = touching(entry.names, entry.head), touching(names, entry.head)
    if reading.is_organisation:
        is_plain = (column.is_of_organisations or is_organisation(head)) and not is_prose(head)
        if likely := tuple(name for name in entry.names if sureness(name) >= LIKELY):
            yield Doubt(start, entry.span.stop, "missed", "taken for an organisation, but has a name", _SELDOM, likely)
        elif not is_plain:
            yield Doubt(start, end, "missed", "taken for an organisation, but perhaps a person", _SELDOM)
        return
    for name in entry.crossing:
        yield Doubt(name.start, name.end, "reading", "perhaps one name across the separator", _SELDOM, (name,))
    for name in entry.names:
        if spans_separator(text, name, column.possible):
            yield Doubt(name.start, name.end, "reading", "perhaps two people", _NOW_AND_THEN)
    if read and not entry.names and not entry.crossing:
        yield Doubt(start, end, "name", "does not look like a person", _NOW_AND_THEN, ())
    elif len(read) == 1 and sum(map(is_likely, found)) > 1:
        yield Doubt(start, end, "reading", "perhaps several people", _SELDOM, tuple(found))
    elif read and found and found[0].start < read[0].start:
        yield Doubt(start, end, "reading", "a word was left out as a title", _SELDOM, tuple(found))


def _of_contents(
    cell: Document, readings: Sequence[Reading], unread: Sequence[slice], column: Conventions
) -> Iterator[Doubt]:
    text, kept = cell.text, {name.start for name in cell.names}
    for name in cell.names:
        yield from _of_capitals(text, name, column)
        if name.parts and not name.last:
            yield reading_doubt(text, name, EVEN_ODDS)
        elif risk_of(name, column.shapes, is_alone=len(cell.names) == 1) > MOST_RISK:
            yield reading_doubt(text, name, 1 - sureness(name))
    for name in (name for reading in readings for name in reading.names if name.start not in kept and is_likely(name)):
        yield Doubt(name.start, name.end, "missed", "taken for a remark, but perhaps a person", _SELDOM, (name,))
    for span in unread:
        if not cell.names and not cell.organisations:
            yield Doubt(span.start, span.stop, "missed", "nobody was found in the cell", _SELDOM)
        elif _may_hold_a_name(text[span]):
            yield Doubt(span.start, span.stop, "missed", "unread text may hold a name", _SELDOM)


def _of_capitals(text: str, name: Name, column: Conventions) -> Iterator[Doubt]:
    """The end of "IDA ROE MA" is a degree, initials or a surname, unless the column's habits say which."""
    if (left_out := closing_capitals(text, name.end)) and left_out not in column.degrees:
        reason = f"'{left_out}' was taken for a degree, but may be part of the name"
        yield Doubt(name.start, name.end + len(f" {left_out}"), "reading", reason, _NOW_AND_THEN)
    rest = name.text.rpartition(" ")[0]
    kept = " " in rest and closing_capitals(name.text, len(rest))
    if kept and (kept in column.degrees or shape_of(name) not in column.shapes):
        yield Doubt(name.start, name.end, "reading", f"'{kept}' may be a degree", _NOW_AND_THEN)


def _may_hold_a_name(unread: str) -> bool:
    """Whether a word has a capital, or a script without any, and is no title, degree or opening of "Edited by"."""
    words = WORD.findall(_STATEMENT.sub("", unread))
    return any(not word.islower() and not is_title(word.rstrip(".")) and not degree_starts(word) for word in words)
