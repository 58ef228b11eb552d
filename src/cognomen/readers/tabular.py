"""Files that are tables: the cells of the named columns, or else a known export's records, or else one text."""

from collections.abc import Iterator, Sequence

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.bibliographic.record import record_documents
from cognomen.readers.bibliographic.sheets import export_records, known_titles
from cognomen.readers.detection import HEAD_BYTES
from cognomen.readers.html import html_tables
from cognomen.readers.limits import Limits
from cognomen.readers.options import Reading
from cognomen.readers.spreadsheets.delimited import delimited_sheet
from cognomen.readers.spreadsheets.documents import offered, sheet_documents
from cognomen.readers.spreadsheets.sheet import Sheet, header_with

_TABBED_LINES, _TABS = 3, 3  # a text that opens with so many lines, each with as many tabs and no fewer, is a table
_NO_EXPORT = "a table that is no known export; give --column the one with the authors, of: {}"


def read_sheets(sheets: Sequence[Sheet], source: str, reading: Reading) -> Iterator[Document | InputError]:
    if not reading.column and reading.header and (records := export_records(sheets)):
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
        return [delimited_sheet(text, reading.columns or known_titles(text))]
    return [Sheet(f"table {number}", rows) for number, rows in enumerate(html_tables(text, reading.limits), 1)]


def sheets_if_table(text: str, format: str, reading: Reading) -> list[Sheet] | None:
    """Like :func:`text_sheets`, but ``None`` unless its header or the options say that the text is a table."""
    if format == "html":
        sheets = text_sheets(text, format, reading)
        if reading.column:
            return sheets if any(header_with(sheet.rows, reading.columns) is not None for sheet in sheets) else None
        return sheets if reading.refuse_tables or export_records(sheets) else None
    is_tabbed = format == "text" and reading.refuse_tables and _is_tabbed(text)
    is_table = format == "csv" or reading.column or is_tabbed or known_titles(text)
    return text_sheets(text, format, reading) if is_table else None


def _is_tabbed(text: str) -> bool:
    counts = [line.count("\t") for line in text[:HEAD_BYTES].splitlines()[:_TABBED_LINES]]
    return len(counts) == _TABBED_LINES and min(counts) == max(counts) >= _TABS and not text.startswith("\t")
