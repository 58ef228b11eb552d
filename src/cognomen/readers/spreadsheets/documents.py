"""From sheets to a document for each cell of the named columns or, if none is named, to one text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from cognomen.document import Column, Document
from cognomen.errors import InputError, Notice
from cognomen.readers import grid
from cognomen.readers.draft import Draft
from cognomen.readers.options import Reading
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import Line, Run
from cognomen.readers.spreadsheets.sheet import (
    Cell,
    Row,
    Sheet,
    Styled,
    column_titled,
    header_with,
    text_for_names,
    value_of,
)

_SAMPLE = 300  # cells of a column, as evidence for each of them
_TITLE_ROWS = 5  # how far down a header is looked for when no column is named
_LONGEST_TITLE = 60  # in a message


class _Table(NamedTuple):
    """A sheet's header and the rows below it, with a merged cell on each row that it spans."""

    sheet: Sheet
    header: Row
    rows: dict[int, Row]


def sheet_documents(sheets: Sequence[Sheet], source: str, reading: Reading) -> Iterator[Document]:
    """With a column, each document has its whole row, by title, in ``fields["row"]``."""
    if not reading.columns:
        yield _as_text(sheets, source)
        return
    headers = ((sheet, header_with(sheet.rows, reading.columns)) for sheet in sheets)
    tables = [_table(sheet, header) for sheet, header in headers if header is not None]
    for title in reading.columns:
        if any(sheet.rows for sheet in sheets) and all(column_titled(t.header, title) is None for t in tables):
            offered = ", ".join(repr(column.title[:_LONGEST_TITLE]) for column in columns_of(sheets))
            raise InputError(f"no column {title!r}; give --column one of: {offered}")
    notices = _notices([table.sheet for table in tables], source)
    for table in tables:
        prefix = f"{source}#{table.sheet.title}!" if len(tables) > 1 else f"{source}#"
        for document in _cells(table, prefix, reading):
            yield replace(document, notices=notices) if notices else document
            notices = ()


def has_column(sheets: Sequence[Sheet], titles: Sequence[str]) -> bool:
    return any(header_with(sheet.rows, titles) is not None for sheet in sheets)


def columns_of(sheets: Sequence[Sheet]) -> list[Column]:
    """The columns that one may name. A header is the first row of several cells, or a lone word above that."""
    columns: dict[str, Column] = {}
    for sheet in (sheet for sheet in sheets if sheet.rows):
        first, *early = islice(sheet.rows, _TITLE_ROWS)
        wide = next((number for number in (first, *early) if len(sheet.rows[number]) > 1), first)
        is_one_word = len(" ".join(map(text_for_names, sheet.rows[first].values())).split()) == 1
        for table in (_table(sheet, header) for header in dict.fromkeys([first, wide] if is_one_word else [wide])):
            for index, cell in table.header.items():
                title = str(value_of(cell)).strip()
                columns.setdefault(title, Column(title, _sample(table, index)))
    return list(columns.values())


def _table(sheet: Sheet, header: int) -> _Table:
    rows = sheet.rows
    if sheet.heights:
        resolved = zip(_numbers(sheet), grid.resolved(_spanning(sheet)), strict=True)
        rows = {n: {column: slot.content for column, slot in slots.items()} for n, slots in resolved if n in rows}
    # Beside a title that is merged downwards, the lower rows hold further titles.
    last = header + max((sheet.heights.get((header, column), 1) for column in rows[header]), default=1) - 1
    titles = {column: cell for number, row in rows.items() if header <= number <= last for column, cell in row.items()}
    return _Table(sheet, titles | rows[header], {number: row for number, row in rows.items() if number > last})


def _numbers(sheet: Sheet) -> Sequence[int]:
    """Merged cells span blank rows too."""
    return range(max(sheet.rows, default=-1) + 1) if sheet.heights else list(sheet.rows)


def _spanning(sheet: Sheet) -> Iterator[list[grid.Cell[Cell]]]:
    for number in _numbers(sheet):
        cells = sheet.rows.get(number, {}).items()
        yield [grid.Cell(cell, height=sheet.heights.get((number, at), 1), column=at) for at, cell in cells]


def _cells(table: _Table, prefix: str, reading: Reading) -> Iterator[Document]:
    """Of several columns, a row has a document for each filled cell, and at least one."""
    titles = _titles(table)
    wanted = (column_titled(table.header, title) for title in reading.columns)
    columns = {at: Column(titles[at], _sample(table, at), reading.separator) for at in wanted if at is not None}
    for number, row in table.rows.items():
        fields, check = _fields(row, titles), number in table.sheet.doubtful or None
        for index in [index for index in columns if index in row] or list(columns)[:1]:
            column, text = columns[index], text_for_names(row.get(index, ""))
            document = Document(text, f"{prefix}{number + 1}", fields=fields, check=check, column=column, kind="cell")
            if len(reading.columns) > 1:
                document = replace(
                    document, id=f"{document.id}:{column.title}", fields=fields | {"column": column.title}
                )
            yield document


def _fields(row: Row, titles: Mapping[int, str]) -> dict[str, Any]:
    values = {title: value_of(row.get(index, "")) for index, title in titles.items()}
    formats = {titles[at]: c.number_format for at, c in row.items() if isinstance(c, Styled) and c.number_format}
    return {"row": values, "formats": formats} if formats else {"row": values}


def _titles(table: _Table) -> dict[int, str]:
    """A distinct title for each column in use, even where the header has none or the same twice."""
    indices: dict[str, int] = {}
    for index in sorted(set(table.header).union(*table.rows.values())):
        title = str(value_of(table.header.get(index, ""))).strip() or f"column {index + 1}"
        while title in indices:
            title = f"{title} ({index + 1})"
        indices[title] = index
    return {index: title for title, index in indices.items()}


def _sample(table: _Table, index: int) -> tuple[str, ...]:
    cells = [row[index] for row in table.rows.values() if index in row]
    count = min(len(cells), _SAMPLE)
    return tuple(text_for_names(cells[step * len(cells) // count]) for step in range(count))


def _as_text(sheets: Sequence[Sheet], source: str) -> Document:
    draft = Draft()
    for sheet in sheets:
        if len(sheets) > 1 and sheet.rows:
            draft.add(sheet.title, "heading")
        rows = ([_as_lines(cell) for cell in row] for row in _spanning(sheet))
        draft.add_lines(table_lines(rows))
    return replace(draft.document(source), notices=_notices(sheets, source))


def _as_lines(cell: grid.Cell[Cell]) -> grid.Cell[Content]:
    lines = filter(None, map(str.strip, text_for_names(cell.content).split("\n")))
    return grid.Cell([Line([[Run("; ".join(lines))]])], height=cell.height, column=cell.column)


def _notices(sheets: Sequence[Sheet], source: str) -> tuple[Notice, ...]:
    return tuple(replace(notice, source=source) for sheet in sheets for notice in sheet.notices)
