"""CSV, TSV and XLSX: a document for each row of one column or, if none is named, the whole table as one text."""

import csv
import datetime
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from cognomen.document import Column, Document
from cognomen.readers.draft import Draft, plain

Cell = str | int | float | bool
Row = tuple[int, list[Cell]]  # with its number as a spreadsheet shows it
Sheets = Mapping[str, list[Row]]

_DELIMITERS = ",;\t|"
_HEADER_ROWS = 50  # how far down a header is looked for
_SAMPLE = 500  # cells of a column, as evidence for each of them
_ESCAPED = re.compile("_x(00[01][0-9A-F])_")


def csv_sheets(text: str, column: str | None) -> Sheets:
    """Parse with the delimiter that sets the column apart, or else the one that makes the most even rows."""
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))

    def merit(delimiter: str) -> tuple[bool, int]:
        rows = list(islice(_filled(csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=delimiter)), 200))
        header = _header(rows, column)
        if header is not None:
            return True, len(rows[header][1])
        return False, max((_evenness(rows, index) for index in range(min(len(rows), 5))), default=0)

    delimiter = max(_DELIMITERS, key=merit)
    try:
        rows = list(_filled(reader := csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)))
    except csv.Error as error:
        if delimiter != "\t" and "end of data" in str(error):
            raise ValueError(f"a quotation mark is still open at line {reader.line_num}; close or double it") from error
        quote = None if delimiter == "\t" else '"'  # TSV often has no quoting at all
        rows = list(_filled(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, quotechar=quote)))
    header = _header(rows, column)
    if header is not None and len(rows[header][1]) == 1:  # in a file of one column, a comma is part of the cell
        rows = [(number, [delimiter.join(map(str, cells))]) for number, cells in rows]
    return {"": rows}


def xlsx_sheets(content: bytes) -> Sheets:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which do not matter here
            sheets = {}
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # many programs state them wrongly
                sheets[sheet.title] = list(_filled(map(_cell, row) for row in sheet.iter_rows(values_only=True)))
            return sheets
    except Exception as error:  # openpyxl passes on whatever its parts raise
        raise ValueError("a damaged Excel workbook; save it again, or as CSV") from error


def read_table(sheets: Sheets, source: str, column: str | None) -> Iterator[Document]:
    """With a column, each document has its whole row, by header, in ``fields["row"]``."""
    if column is None:
        yield _as_text(sheets, source)
        return
    headers = {title: header for title, rows in sheets.items() if (header := _header(rows, column)) is not None}
    if not headers and any(sheets.values()):
        raise ValueError(f"no column {column!r}; give --column one of: {_column_list(sheets)}")
    for title, header in headers.items():
        rows = sheets[title][header:]
        titles = _titles(rows[0][1], max(len(cells) for _, cells in rows))
        exact = [index for index, cell in enumerate(rows[0][1]) if cell == column]
        wanted = exact[0] if exact else [_key(cell) for cell in rows[0][1]].index(_key(column))
        used = sorted({index for _, cells in rows for index, cell in enumerate(cells) if cell != ""})
        texts = [str(cells[wanted]) if wanted < len(cells) else "" for _, cells in rows[1:]]
        shared = Column(titles[wanted], tuple(texts[:: max(1, len(texts) // _SAMPLE)]))
        for (number, cells), text in zip(rows[1:], texts, strict=True):
            cells = cells + [""] * (len(titles) - len(cells))
            place = f"{title}!{number}" if len(headers) > 1 else number
            row = {titles[index]: cells[index] for index in used}
            yield Document(text, f"{source}#{place}", fields={"row": row}, column=shared)


def _as_text(sheets: Sheets, source: str) -> Document:
    draft = Draft()
    for title, rows in sheets.items():
        if len(sheets) > 1 and rows:
            draft.add(plain(title), "heading")
        for _, cells in rows:
            draft.add_row(plain(re.sub(r"\s*\n\s*", "; ", str(cell))) for cell in cells)
        draft.end_table()
    return draft.document(source)


def _cell(value: object) -> Cell:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        return value
    return "" if value is None else _ESCAPED.sub(lambda code: chr(int(code[1], 16)), str(value))


def _filled(rows: Iterable[Iterable[Cell]]) -> Iterator[Row]:
    """The rows that are not blank, without their trailing blank cells."""
    for number, row in enumerate(rows, 1):
        cells = list(row)
        while cells and not str(cells[-1]).strip():
            cells.pop()
        if cells:
            yield number, cells


def _key(title: Cell) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(title)).replace("\ufeff", "").casefold().split())


def _header(rows: Sequence[Row], column: str | None) -> int | None:
    """The widest early row that names the column; a title above it may be the same word."""
    named = [
        index for index, (_, cells) in enumerate(rows[:_HEADER_ROWS]) if column and _key(column) in map(_key, cells)
    ]
    return max(named, key=lambda index: min(len(rows[index][1]), 2), default=None)


def _evenness(rows: Sequence[Row], index: int) -> int:
    width = len(rows[index][1])
    return sum(len(cells) == width for _, cells in rows[index:]) if width > 1 else 0


def _titles(header: Sequence[Cell], width: int) -> list[str]:
    """A distinct title for each column, even where the header has none or the same twice."""
    titles: dict[str, None] = {}
    for index in range(width):
        title = (str(header[index]).strip() if index < len(header) else "") or f"column {index + 1}"
        titles[f"{title} ({index + 1})" if title in titles else title] = None
    return list(titles)


def _column_list(sheets: Sheets) -> str:
    titles: list[str] = []
    for rows in filter(None, sheets.values()):
        is_header = (cells for _, cells in rows[:5] if sum(cell != "" for cell in cells) > 1)
        header = next(is_header, rows[0][1])
        if header is not rows[0][1] and len(rows[0][1]) == 1 and len(str(rows[0][1][0]).split()) == 1:
            header = [*rows[0][1], *header]  # a lone word may be a title or the only header
        titles += [repr(str(cell).strip()[:60]) for cell in header if str(cell).strip()]
    return ", ".join(dict.fromkeys(titles))
