"""What a cell's entries hold: people with their details, organisations, unread text, and cause to check them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cognomen.columns.entries import Entry
from cognomen.columns.evidence import WORD, is_likely, is_prose, sureness
from cognomen.columns.remarks import Remark, remarks
from cognomen.columns.separators import COMMA
from cognomen.document import Document, Name, Organisation
from cognomen.names.organisations import is_organisation
from cognomen.names.relators import KNOWN_RELATORS, relation_of
from cognomen.names.titles import degree_starts, is_title

_CHECK_BELOW = 0.91  # chosen on the dev split of benchmarks/catalogues.py
_JOINING_WORDS = re.compile(r"(?:[^\w(]++|(?:and|AND|et al)\b)*+")
_BROUGHT_IN = re.compile(r"\b(?:by|for|with|and|behalf of)(?: the)? (?=[A-Z])")
_STATEMENT = re.compile(r"^(?:By\b|\w+ed(?= (?:by|and|for|in|under|with)\b))")
_MOST_RELATORS = 5


def finished(cell: Document, entries: Sequence[Entry]) -> Document:
    """Return the cell with what its entries hold."""
    read = [each for entry in entries for each in _contents(cell.text, entry)]
    relation = _relation_in_title(cell)
    names = tuple(replace(each, relation=each.relation or relation) for each in read if isinstance(each, Name))
    organisations = tuple(
        replace(each, relation=each.relation or relation) for each in read if isinstance(each, Organisation)
    )
    unread = tuple(each for each in read if isinstance(each, str))
    kept = {name.start for name in names}  # the others were taken for part of a remark
    is_doubtful = (
        any(entry.is_doubted for entry in entries)
        or any(sureness(name) < _CHECK_BELOW or (name.parts and not name.last) for name in names)
        or any(name.start not in kept and is_likely(name) for entry in entries for name in entry.names)
        or any(map(_may_hold_a_name, unread))
        or bool(unread and not names and not organisations)
    )
    return replace(cell, names=names, organisations=organisations, unread=unread, check=cell.check or is_doubtful)


def _relation_in_title(cell: Document) -> str | None:
    """Among several columns, a title such as "Editors" tells their people apart."""
    term = str(cell.fields.get("column", "")).lower().removesuffix("(s)").removesuffix("s")
    return relation_of(term) if term in KNOWN_RELATORS else None


def _contents(text: str, entry: Entry) -> Iterator[Name | Organisation | str]:
    """Yield an entry's people and organisations with their remarks, and the text that is none of those."""
    position, limit = entry.span.start, entry.span.stop
    if entry.is_organisation:
        yield _organisation(text, position, limit)
        return
    for name in entry.names:
        if name.start + 1 < position:  # it is part of a remark on the one before
            continue
        yield from _gap(text, position, name.start)
        own = list(remarks(text, name.end, limit, name.given or name.text))
        position = own[-1].end if own else name.end
        yield _with_details(replace(name, affiliation=entry.affiliation), own)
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


def _gap(text: str, start: int, end: int) -> Iterator[Organisation | str]:
    """A body that a word brings in ("by the", "and") is a contributor. One that follows a name may be an address."""
    body = _BROUGHT_IN.search(text, start, end)
    name = _trimmed(text[body.end() : end]) if body else ""
    if body and " " in name and is_organisation(name) and not is_prose(name):
        yield from _gap(text, start, body.end() - 1)
        yield _organisation(text, body.end(), body.end() + len(name))
    elif (joining := _JOINING_WORDS.match(text, start, end)) and (rest := _trimmed(text[joining.end() : end])):
        yield rest


def _trimmed(text: str) -> str:
    return text.rstrip(" \t\r\n,،;:.&/([]").removesuffix(" and")


def _may_hold_a_name(unread: str) -> bool:
    """Whether a word has a capital, or a script without any, and is no title, degree or opening of "Edited by"."""
    words = WORD.findall(_STATEMENT.sub("", unread))
    return any(not word.islower() and not is_title(word.rstrip(".")) and not degree_starts(word) for word in words)
