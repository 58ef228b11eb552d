"""What a cell's entries hold: people with their details, organisations, and unread text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cognomen.columns.conventions import Conventions
from cognomen.columns.doubts import doubts_of
from cognomen.columns.evidence import is_prose
from cognomen.columns.readings import Reading
from cognomen.columns.remarks import Remark, remarks
from cognomen.columns.separators import COMMA
from cognomen.document import Document, Name, Organisation
from cognomen.doubts import with_doubts
from cognomen.names.organisations import is_organisation
from cognomen.names.relators import KNOWN_RELATORS, relation_of

_JOINING_WORDS = re.compile(r"(?:[^\w(]++|(?:and|AND|et al)\b)*+")
_BROUGHT_IN = re.compile(r"\b(?:by|for|with|and|behalf of)(?: the)? (?=[A-Z])")
_MOST_RELATORS = 5


def finished(cell: Document, readings: Sequence[Reading], column: Conventions) -> Document:
    """Return the cell with what its entries hold, and its doubts."""
    read = [each for reading in readings for each in _contents(cell.text, reading)]
    relation = _relation_in_title(cell)
    unread = [each for each in read if isinstance(each, slice)]
    cell = replace(
        cell,
        names=tuple(replace(n, relation=n.relation or relation) for n in read if isinstance(n, Name)),
        organisations=tuple(replace(o, relation=o.relation or relation) for o in read if isinstance(o, Organisation)),
        unread=tuple(cell.text[span] for span in unread),
    )
    return with_doubts(cell, doubts_of(cell, readings, unread, column))


def _relation_in_title(cell: Document) -> str | None:
    """Among several columns, a title such as "Editors" tells their people apart."""
    title = cell.column.title if cell.column and cell.id.endswith(f":{cell.column.title}") else ""
    term = title.lower().removesuffix("(s)").removesuffix("s")
    return relation_of(term) if term in KNOWN_RELATORS else None


def _contents(text: str, reading: Reading) -> Iterator[Name | Organisation | slice]:
    """Yield an entry's people and organisations with their remarks, and the text that is none of those."""
    position, limit = reading.entry.span.start, reading.entry.span.stop
    if reading.is_organisation:
        yield _organisation(text, position, limit)
        return
    for name in reading.names:
        if name.start + 1 < position:  # it is part of a remark on the one before
            continue
        yield from _gap(text, position, name.start)
        own = list(remarks(text, name.end, limit, name.given or name.text))
        position = own[-1].end if own else name.end
        yield _with_details(replace(name, affiliation=reading.entry.affiliation), own)
    yield from _gap(text, position, limit)


def _with_details(name: Name, own: Sequence[Remark]) -> Name:
    details: dict[str, Any] = {
        kind: "; ".join(remark.value for remark in own if remark.kind == kind)
        for kind in {remark.kind for remark in own} - {"others"}
    }
    return replace(name, **details)


def _organisation(text: str, start: int, end: int) -> Organisation:
    """Its brackets and numbers are part of its name, and a relator is not."""
    relations: list[str] = []
    for comma in list(COMMA.finditer(text, start, end))[::-1][:_MOST_RELATORS]:
        last = next(remarks(text, comma.start(), end, None), None)
        if not last or last.kind != "relation":
            break
        relations, end = [last.value, *relations], comma.start()
    name = text[start:end].rstrip(" }")
    name = name.rstrip(".") if re.search(r"[\w)]{4}\.+$", name[-8:]) or name.endswith("..") else name
    return Organisation(start, start + len(name), name, "; ".join(relations) or None)


def _gap(text: str, start: int, end: int) -> Iterator[Organisation | slice]:
    """A body that a word brings in ("by the", "and") is a contributor. One that follows a name may be an address."""
    body = _BROUGHT_IN.search(text, start, end)
    name = _trimmed(text[body.end() : end]) if body else ""
    if body and " " in name and is_organisation(name) and not is_prose(name):
        yield from _gap(text, start, body.end() - 1)
        yield _organisation(text, body.end(), body.end() + len(name))
    elif (joining := _JOINING_WORDS.match(text, start, end)) and (rest := _trimmed(text[joining.end() : end])):
        if text[end - 2 : end] == ": " and is_organisation(rest) and not is_prose(rest):  # it heads its people
            yield _organisation(text, joining.end(), joining.end() + len(rest))
        else:
            yield slice(joining.end(), joining.end() + len(rest))


def _trimmed(text: str) -> str:
    return text.rstrip(" \t\r\n,،;:.&/([]").removesuffix(" and")
