"""From the sheets of a database's export to its records."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cognomen.readers.bibliographic.record import Record
from cognomen.readers.bibliographic.tables import recognised
from cognomen.readers.options import Reading
from cognomen.readers.spreadsheets.documents import sheet_documents
from cognomen.readers.spreadsheets.sheet import Sheet, value_of

_EARLY_ROWS = 20  # within which a header is looked for, since titles and notes may stand above it
_EARLY_CHARACTERS = 20_000
_LEFT_OUT = "sheet {!r} is left out, as it is no export that cognomen knows; to read it, name its --column"
_NO_WORK = "has no title, venue or DOI, so it is left out; if it is a work, give it one"


def known_titles(text: str) -> Sequence[str]:
    """The titles by which a delimited text is known as an export, if it is one."""
    rows = (re.split("[,;\t|]", line) for line in text[:_EARLY_CHARACTERS].splitlines())
    return _titles(row for row in rows if len(row) > 1 and any(row))


def export_records(sheets: Sequence[Sheet]) -> Iterator[Record] | None:
    """A record for each row, or ``None`` if no sheet has a known header."""
    titled = [
        (sheet, _titles([str(value_of(cell)) for cell in row.values()] for row in sheet.rows.values()))
        for sheet in sheets
    ]
    if not any(titles for _, titles in titled):
        return None
    left_out = [_LEFT_OUT.format(sheet.title) for sheet, titles in titled if not titles and len(sheet.rows) > 1]
    records = (record for sheet, titles in titled if titles for record in _records(sheet, titles))
    return (
        replace(record, notices=[*record.notices, *left_out]) if not number else record
        for number, record in enumerate(records)
    )


def _titles(rows: Iterable[Iterable[str]]) -> Sequence[str]:
    return next((known.titles for row in islice(rows, _EARLY_ROWS) if (known := recognised(row))), ())


def _records(sheet: Sheet, titles: Sequence[str]) -> Iterator[Record]:
    """Where exports were joined, each further header holds for the rows below it."""
    header: Sequence[str] = ()
    notices: list[str] = []
    last = None
    for cell in sheet_documents([sheet], "", Reading(column=titles)):
        notices += (": ".join(filter(None, (notice.place, notice.cause))) for notice in cell.notices)
        if cell.row is None or cell.row is last:  # a row comes once for each of the titles
            continue
        last, values = cell.row, [str(value) for value in cell.row.values()]
        if recognised(values):
            header = values
        elif known := recognised(header or cell.row):
            record = known.layout.record(dict(zip(header or cell.row, values, strict=True)))
            if not (record.title or record.venue or record.doi):  # such as a total or a note
                record = Record((), notices=[f"row {cell.id.removeprefix('#').partition(':')[0]}: {_NO_WORK}"])
            yield replace(record, notices=[*notices, *record.notices])
            notices = []
    if last is None:
        yield Record((), notices=["an export with a header but no rows; export it again"])
