"""Files that are tables: the cells of the named columns, or else a known export's records, or else one text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from cognomen.errors import InputError
from cognomen.readers.bibliographic.record import Record, record_documents
from cognomen.readers.bibliographic.tables import recognised
from cognomen.readers.detection import HEAD_BYTES
from cognomen.readers.html import html_tables
from cognomen.readers.items import Outcome
from cognomen.readers.limits import Limits
from cognomen.readers.options import Reading
from cognomen.readers.spreadsheets.delimited import delimited_sheet
from cognomen.readers.spreadsheets.documents import offered, sheet_documents
from cognomen.readers.spreadsheets.sheet import Sheet, header_with, value_of

_TABBED_LINES, _TABS = 3, 3  # a text that opens with so many lines, each with as many tabs and no fewer, is a table
_EARLY_ROWS = 20  # within which a header is looked for, since titles and notes may stand above it
_EARLY_CHARACTERS = 20_000
_LEFT_OUT = "sheet {!r} is left out, as it is no export that cognomen knows; to read it, name its --column"
_NO_WORK = "has no title, venue or DOI, so it is left out; if it is a work, give it one"
_NO_EXPORT = "a table that is no known export; give --column the one with the authors, of: {}"


def read_sheets(sheets: Sequence[Sheet], source: str, reading: Reading) -> Iterator[Outcome]:
    if not reading.column and reading.header and (records := _export_records(sheets)):
        return record_documents(records, source)
    if not reading.column and reading.refuse_tables:
        raise InputError(_NO_EXPORT.format(offered(sheets, header=reading.header)))
    return sheet_documents(sheets, source, reading)


def workbook_sheets(content: bytes, format: str, limits: Limits) -> list[Sheet]:
    """``format`` is "xlsx", "ods" or "xls"."""
    if format == "xlsx":
        from cognomen.readers.spreadsheets.xlsx import xlsx_sheets

        return xlsx_sheets(content)
    if format == "ods":
        from cognomen.readers.spreadsheets.ods import ods_sheets

        return ods_sheets(content, limits)
    from cognomen.readers.spreadsheets.xls import xls_sheets

    return xls_sheets(content)


def text_sheets(text: str, format: str, reading: Reading) -> list[Sheet]:
    """A page's tables, since many systems export a spreadsheet so; or any other text as one delimited table."""
    if format != "html":
        return [delimited_sheet(text, reading.columns or _known_titles(text))]
    return [Sheet(f"table {number}", rows) for number, rows in enumerate(html_tables(text, reading.limits), 1)]


def sheets_if_table(text: str, format: str, reading: Reading) -> list[Sheet] | None:
    """Like :func:`text_sheets`, but ``None`` unless its header or the options say that the text is a table."""
    if format == "html":
        sheets = text_sheets(text, format, reading)
        if reading.column:
            return sheets if any(header_with(sheet.rows, reading.columns) is not None for sheet in sheets) else None
        return sheets if reading.refuse_tables or _export_records(sheets) else None
    is_tabbed = format == "text" and reading.refuse_tables and _is_tabbed(text)
    is_table = format == "csv" or reading.column or is_tabbed or _known_titles(text)
    return text_sheets(text, format, reading) if is_table else None


def _is_tabbed(text: str) -> bool:
    counts = [line.count("\t") for line in text[:HEAD_BYTES].splitlines()[:_TABBED_LINES]]
    return len(counts) == _TABBED_LINES and min(counts) == max(counts) >= _TABS and not text.startswith("\t")


def _known_titles(text: str) -> Sequence[str]:
    """The titles by which a delimited text is known as an export, if it is one."""
    rows = (re.split("[,;\t|]", line) for line in text[:_EARLY_CHARACTERS].splitlines())
    return _titles(row for row in rows if len(row) > 1 and any(row))


def _export_records(sheets: Sequence[Sheet]) -> Iterator[Record] | None:
    """A record for each row, or ``None`` if no sheet has a known header."""
    titled = [
        (sheet, _titles([str(value_of(cell)) for cell in row.values()] for row in sheet.rows.values()))
        for sheet in sheets
    ]
    if not any(titles for _, titles in titled):
        return None
    left_out = [_LEFT_OUT.format(sheet.title) for sheet, titles in titled if not titles and len(sheet.rows) > 1]
    records = (record for sheet, titles in titled if titles for record in _records(sheet, titles))
    return chain((replace(first, notices=[*first.notices, *left_out]) for first in islice(records, 1)), records)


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
