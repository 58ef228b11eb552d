"""CSV and XLSX files, in which users' text stays text."""

import csv
import datetime
import io
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from lxml.etree import LxmlError

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.writers import Export
from cognomen.writers.sheet_rows import SheetRow, sheet_rows

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?")
_DURATION = re.compile(r"-?(\d{2,9}):(\d\d):(\d\d)")
_EXCEL_ROWS, _EXCEL_CELL = 1_048_576, 32_767
_COLUMN_WIDTH = 18


def csv_file(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    return csv_chunks(sheet_rows(documents, options), options)


def csv_chunks(rows: Iterable[SheetRow], options: Export) -> Iterator[bytes]:
    yield "\ufeff".encode() * options.bom
    for cells, formats in rows:
        yield csv_line(_with_zeros(cell, formats.get(place)) for place, cell in enumerate(cells))


def csv_line(cells: Iterable[object]) -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front. Truth is spelt as in JSON."""
    line = io.StringIO()
    csv.writer(line).writerow([_csv_cell(cell) for cell in cells])
    return line.getvalue().encode()


def xlsx_file(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    return xlsx_chunks(sheet_rows(documents, options))


def xlsx_chunks(rows: Iterator[SheetRow]) -> Iterator[bytes]:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    header = next(rows)  # by which all the inputs have been read
    workbook, content = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet("names")
    sheet.freeze_panes = "A2"
    titles = _xlsx_cells(sheet, header, 1)
    for column, title in enumerate(titles, 1):
        title.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
    try:
        try:
            sheet.append(titles)
            for number, row in enumerate(rows, 2):
                sheet.append(_xlsx_cells(sheet, row, number))
        finally:
            workbook.save(content)  # which also closes and removes the sheet's temporary file
    except (OSError, LxmlError) as error:  # openpyxl writes that file through lxml
        cause = f"cannot write ({error}); free some space there, or set TMPDIR"
        raise OutputError(cause, tempfile.gettempdir()) from error
    yield content.getvalue()


def _xlsx_cells(sheet: Any, row: SheetRow, number: int) -> list[Any]:
    from openpyxl.cell import WriteOnlyCell

    values = list(map(_writable, row.cells))
    if number > _EXCEL_ROWS or any(len(value) > _EXCEL_CELL for value in values if isinstance(value, str)):
        raise OutputError(
            f"row {number:,} of the output is past Excel's limits of {_EXCEL_ROWS:,} rows "
            f"and {_EXCEL_CELL:,} characters a cell; write csv instead"
        )
    cells = []
    for place, value in enumerate(values):
        if place in row.formats:
            value = _dated(value)
        cell = WriteOnlyCell(sheet, None if value == "" else value)
        if place in row.formats:
            cell.number_format = _writable(row.formats[place])
        if value and isinstance(value, str):
            cell.data_type = "s"
        if _is_formula(value):
            cell.quotePrefix = True  # so that it stays text when someone edits it
        cells.append(cell)
    return cells


def _dated(value: object) -> object:
    """Text with a number format was a date, a time or a duration in its workbook."""
    if not isinstance(value, str):
        return value
    for kind in (datetime.datetime, datetime.time):
        with suppress(ValueError):
            return kind.fromisoformat(value).replace(tzinfo=None)
    if duration := _DURATION.fullmatch(value):
        hours, minutes, seconds = map(int, duration.groups())
        return datetime.timedelta(hours=hours, minutes=minutes, seconds=seconds) * (-1 if value[0] == "-" else 1)
    return value


def _with_zeros(cell: object, number_format: str | None) -> object:
    """A number that its workbook shows with leading zeros is a code, of which they are part."""
    if number_format and not number_format.strip("0") and isinstance(cell, int):
        return str(cell).zfill(len(number_format))
    return cell


def _csv_cell(cell: object) -> object:
    if isinstance(cell, bool):
        return str(cell).lower()
    is_plain_text = isinstance(cell, str) and cell[:1].isalnum() and cell.isprintable()
    if is_plain_text or cell is None or isinstance(cell, int | float):
        return cell  # most cells, quickly
    cell = _writable(cell)
    return f"'{cell}" if _is_formula(cell) else cell


def _is_formula(cell: object) -> bool:
    return isinstance(cell, str) and bool(_FORMULA.match(cell)) and not _NEGATIVE_NUMBER.fullmatch(cell)


def _writable(cell: object) -> object:
    return cell if isinstance(cell, int | float) else "" if cell is None else _UNWRITABLE.sub(" ", str(cell))
