"""CSV and XLSX: a row for each person, after the columns of the spreadsheet that the document came from."""

import csv
import io
import json
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.writers.exports import Options, one_line, person

COLUMNS = (
    *("source", "position", "text", "first", "middle", "last", "suffix"),
    *("group", "start", "end", "confidence", "page"),
)
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(?:[.,]\d+)?")
_EXCEL_ROWS, _EXCEL_CELL = 1_048_576, 32_767


def csv_file(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    yield "\ufeff".encode() * options.bom
    yield from map(csv_line, _rows(documents, options))


def csv_line(cells: Iterable[object]) -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front."""
    line = io.StringIO()
    csv.writer(line).writerow(f"'{cell}" if _is_formula(cell) else cell for cell in map(_writable, cells))
    return line.getvalue().encode()


def xlsx_file(documents: Iterable[Document], options: Options) -> Iterator[bytes]:
    from lxml.etree import SerialisationError

    try:
        yield _workbook(_rows(documents, options))
    except SerialisationError as error:  # openpyxl writes each sheet to a temporary file, through lxml
        raise OutputError(
            f"cannot write ({error}); free some space there, or set TMPDIR", tempfile.gettempdir()
        ) from error


def _workbook(rows: Iterable[list[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("names")
    sheet.freeze_panes = "A2"
    content = io.BytesIO()
    try:
        for number, row in enumerate(rows, 1):
            if number > _EXCEL_ROWS or any(len(value) > _EXCEL_CELL for value in row if isinstance(value, str)):
                raise OutputError(
                    f"row {number:,} of the output is past Excel's limits of {_EXCEL_ROWS:,} rows "
                    f"and {_EXCEL_CELL:,} characters a cell; write csv instead"
                )
            cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
            for column, (cell, value) in enumerate(zip(cells, row, strict=True), 1):
                if value and isinstance(value, str):
                    cell.data_type = "s"
                if _is_formula(value):
                    cell.quotePrefix = True  # so that it stays text when someone edits it
                if number == 1:
                    cell.font = Font(bold=True)
                    sheet.column_dimensions[get_column_letter(column)].width = 18
            sheet.append(cells)
    finally:
        workbook.save(content)  # which also closes and removes the sheet's temporary file
    return content.getvalue()


def _is_formula(cell: object) -> bool:
    return isinstance(cell, str) and bool(_FORMULA.match(cell)) and not _NEGATIVE_NUMBER.fullmatch(cell)


def _rows(documents: Iterable[Document], options: Options) -> Iterator[list[Any]]:
    """The header, then the rows. They wait in a file, since the last input may still bring new columns."""
    kept: dict[str, None] = {}
    with tempfile.SpooledTemporaryFile(20_000_000, "w+") as waiting:
        for document in documents:
            row = document.fields.get("row")
            row = row if isinstance(row, Mapping) else {}
            kept |= dict.fromkeys(row)
            named = [_named(document, position, options) for position in range(len(document.names))]
            waiting.write(json.dumps([row, named or ([[document.id]] if row else [])], default=str) + "\n")
        waiting.seek(0)
        yield [*(_writable(f"{title} (input)" if title in COLUMNS else title) for title in kept), *COLUMNS]
        for row, named in map(json.loads, waiting):
            for own in named:
                cells = [*(row.get(title) for title in kept), *own, *[None] * (len(COLUMNS) - len(own))]
                yield [_writable(cell) for cell in cells]


def _named(document: Document, position: int, options: Options) -> list[Any]:
    name = document.names[position]
    one = person(name, options)
    return [
        *(document.id, position + 1, one_line(name.text), one.first, one.middle, one.last, one.suffix),
        *(one.group, name.start, name.end, name.confidence, document.page_at(name.start)),
    ]


def _writable(cell: object) -> object:
    return cell if isinstance(cell, int | float) else "" if cell is None else _UNWRITABLE.sub(" ", str(cell))
