"""What a CSV or XLSX file holds: the columns of the spreadsheet that a document came from, then cognomen's own."""

import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from cognomen.document import Document, Kind, Name
from cognomen.records import ROSTER_KEYS
from cognomen.writers import Export
from cognomen.writers.doubted import reasons_by_name
from cognomen.writers.people import AUTHOR, DETAILS, one_line, person, stated

COLUMNS = (
    *("source", "position", "text", "first", "middle", "last", "suffix"),
    *("group", "start", "end", "confidence", "page"),
)
_BY_KIND: dict[Kind, tuple[str, ...]] = {
    "page": (),
    "record": ("relation", "organisation", "record_id", "title", "year", "doi", "pmid", "venue", "author_id", "orcid"),
    "cell": ("relation", "organisation", "dates", "fuller_form", "author_id", "orcid"),
}
# Every sheet has a "position" already: the name's place in its document.
_OF_A_MEMBER = {"roster_position" if key == "position" else key: field for key, field in ROSTER_KEYS.items()}
_LAST = ("unread", "doubts", "check")
_MANY_ROWS, _LONG_CELL, _AS_ABOVE = 50, 1000, "[as above]"
_IN_MEMORY = 20_000_000  # characters of the rows that wait for their header

Values = dict[str, Any]
_Entry = tuple[Document, Values, list[Values]]  # a document, the values that all its rows share, and those rows


class SheetRow(NamedTuple):
    """``formats`` has the number formats of kept cells, by their place in ``cells``."""

    cells: list[Any]
    formats: Mapping[int, str]


def sheet_rows(documents: Iterable[Document], options: Export) -> Iterator[SheetRow]:
    """Yield the header, then the rows. They wait in a file, since the last input may still bring new columns."""
    is_joined = options.join is not None
    kept: dict[str, None] = {}
    own = dict.fromkeys(("source",) if is_joined else _for_any_input(options))
    with tempfile.SpooledTemporaryFile(_IN_MEMORY, "w+") as waiting:
        for document, shared, rows in (_by_row if is_joined else _by_person)(documents, options):
            kept |= dict.fromkeys(document.row or ())
            own |= {column: None for row in (shared, *rows) for column in row}
            formats = document.fields.get("formats", {}) if document.kind == "cell" else {}  # of numbers, by title
            waiting.write(json.dumps([document.row or {}, formats, shared, rows], default=str) + "\n")
        columns = [*(column for column in own if column not in _LAST), *(column for column in _LAST if column in own)]
        yield SheetRow(_header(list(kept), columns), {})
        waiting.seek(0)
        for values, formats, shared, rows in map(json.loads, waiting):
            placed = {place: formats[title] for place, title in enumerate(kept) if isinstance(formats.get(title), str)}
            for number, row in enumerate(rows):
                if number == 1 and len(rows) > _MANY_ROWS:
                    values, shared = _to_repeat(values), _to_repeat(shared)
                yield SheetRow([*map(values.get, kept), *map((shared | row).get, columns)], placed)


def _to_repeat(values: Values) -> Values:
    """A cell of 2,000 authors, repeated for each of them, would make the file grow with the square of its input."""
    return {key: _AS_ABOVE if len(str(value)) > _LONG_CELL else value for key, value in values.items()}


def _for_any_input(options: Export) -> tuple[str, ...]:
    asked = (DETAILS, options.affiliations), (("membership",), options.investigators), (_OF_A_MEMBER, options.roster)
    return (*COLUMNS, *(column for columns, is_asked in asked if is_asked for column in columns))


def _header(kept: Sequence[str], own: Sequence[str]) -> list[str]:
    """Of two columns with one title, the input's keeps it, unless it is one of those that every file has."""
    titles = [f"{title} (input)" if title in COLUMNS and title in own else title for title in kept]
    return [*titles, *(f"{column} (found)" if column in titles else column for column in own)]


def _by_person(documents: Iterable[Document], options: Export) -> Iterator[_Entry]:
    """A row for each person and organisation. A cell or record without either keeps one row."""
    for document in documents:
        further = _BY_KIND[document.kind]
        shared = {"source": document.id} | dict.fromkeys(further) | _about(document) | _to_check([document])
        if column := _column(document):
            shared["column"] = column
        wanted = (*_for_any_input(options), *further)
        rows = [
            (name.start, {key: value for key, value in _named(document, name, place, options).items() if key in wanted})
            for place, name in enumerate(document.names, 1)
        ]
        if options.roster:
            for (_, row), member in zip(rows, document.members(), strict=True):
                row |= {column: getattr(member, field) for column, field in _OF_A_MEMBER.items() if member}
        if document.doubts is not None and document.kind != "cell":  # a cell is looked over as a whole
            shared["doubts"] = ""
            for (_, row), own in zip(rows, reasons_by_name(document), strict=True):
                row["doubts"] = own
        rows += [(b.start, {"relation": b.relation, "organisation": one_line(b.text)}) for b in document.organisations]
        if rows or further:
            yield document, shared, [row for _, row in sorted(rows, key=itemgetter(0))] or [{}]


def _named(document: Document, name: Name, position: int, options: Export) -> Values:
    one = person(name, options)
    return {
        "position": position,
        "text": one_line(name.text),
        "page": document.page_at(name.start),
        **{key: getattr(one, key) for key in ("first", "middle", "last", "suffix", "group", *DETAILS)},
        **{key: getattr(name, key) for key in ("start", "end", "confidence", "membership", "relation")},
        **{key: getattr(name, key) for key in ("dates", "fuller_form", "author_id")},
        "orcid": one.orcid or name.orcid,
    }


def _by_row(documents: Iterable[Document], options: Export) -> Iterator[_Entry]:
    """One row for each row of the input, or for any other document."""
    for (source, _), group in groupby(enumerate(documents), lambda numbered: _row_of(*numbered)):
        cells = [document for _, document in group]
        lists = {column: joined for cell in cells for column, joined in _joined(cell, options).items()}
        yield cells[0], {"source": source} | _about(cells[0]) | lists | _to_check(cells), [{}]


def _row_of(number: int, document: Document) -> tuple[str, int | None]:
    """What the cells of one row have in common, and no other documents."""
    if column := _column(document):
        return document.id.removesuffix(f":{column}"), None
    return document.id, number


def _joined(document: Document, options: Export) -> dict[str, str]:
    """The people and organisations as lists: one for each of the input's columns, or each of a record's relations."""
    entries = [
        (name.start, name.relation, person(name, options).inverted or one_line(name.text)) for name in document.names
    ]
    entries += [(body.start, body.relation, one_line(body.text)) for body in document.organisations]
    own = f"people ({column})" if (column := _column(document)) else "people"
    lists: dict[str, list[str]] = {own: []}
    for _, relation, entry in sorted(entries, key=itemgetter(0)):
        is_apart = document.kind == "record" and relation not in (None, AUTHOR)
        lists.setdefault(f"people ({relation})" if is_apart else own, []).append(entry)
    return {column: (options.join or "").join(names) for column, names in lists.items()}


def _about(document: Document) -> Values:
    if document.kind != "record":
        return {}
    return {"record_id" if key == "id" else key: value for key, value in stated(document).items()}


def _to_check(documents: Sequence[Document]) -> Values:
    values: Values = {}
    if any(document.doubts is not None for document in documents):
        reasons = (dict.fromkeys(one_line(doubt.reason) for doubt in each.doubts or ()) for each in documents)
        values["doubts"] = "; ".join(filter(None, map("; ".join, reasons)))
    if any(document.check is not None for document in documents):
        values["check"] = any(document.check for document in documents)
        if documents[0].kind == "cell":
            values["unread"] = " | ".join(one_line(text) for document in documents for text in document.unread)
    return values


def _column(document: Document) -> str | None:
    """The title of a cell's column, where several were read."""
    return document.fields.get("column") if document.kind == "cell" else None
