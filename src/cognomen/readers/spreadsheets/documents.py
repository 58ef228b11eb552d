"""From sheets to a document for each cell of the named columns or, if none is named, to one text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from cognomen.document import Column, Document
from cognomen.errors import InputError, Notice
from cognomen.readers import grid
from cognomen.readers.draft import as_document
from cognomen.readers.options import Reading
from cognomen.readers.rows import Content, table_lines
from cognomen.readers.runs import Line, Run
from cognomen.readers.spreadsheets.sheet import (
    Cell,
    Row,
    Rows,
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
    """A sheet's header, and its rows with a merged cell on each that it spans. The body starts at row ``start``."""

    sheet: Sheet
    header: Row
    rows: Mapping[int, Row]
    start: int

    def body(self) -> Iterator[tuple[int, Row]]:
        return ((number, row) for number, row in self.rows.items() if number >= self.start)


def sheet_documents(sheets: Sequence[Sheet], source: str, reading: Reading) -> Iterator[Document]:
    """With a column, each document is a cell, and has its whole row by title."""
    if not reading.columns:
        yield replace(as_document(_lines(sheets), source), notices=_notices(sheets, source))
        return
    tables, left_out = [], []
    for sheet in (sheet for sheet in sheets if sheet.rows):
        if not reading.header:
            tables.append(_headless(sheet))
        elif (header := header_with(sheet.rows, reading.columns)) is not None:
            tables.append(_table(sheet, header))
        else:
            left_out.append(sheet)
    for title in reading.columns:
        if (tables or left_out) and all(column_titled(table.header, title) is None for table in tables):
            raise InputError(f"no column {title!r}; give --column one of: {offered(sheets, header=reading.header)}")
    notices = _notices([table.sheet for table in tables], source)
    for sheet in (sheet for sheet in left_out if len(sheet.rows) > 1):
        cause = f"left out, as it has no such column; to read it, choose one of its own too: {offered([sheet])}"
        notices += (Notice(cause, source, f"sheet {sheet.title!r}"),)
    for table in tables:
        prefix = f"{source}#{table.sheet.title}!" if len(tables) > 1 else f"{source}#"
        for document in _cells(table, prefix, reading):
            yield replace(document, notices=notices) if notices else document
            notices = ()


def columns_of(sheets: Sequence[Sheet], *, header: bool = True) -> list[Column]:
    """The columns that one may name. Without a ``header``, they are "column 1", "column 2" and so on."""
    columns: dict[str, Column] = {}
    for sheet in (sheet for sheet in sheets if sheet.rows):
        for table in (_table(sheet, number) for number in _likely_headers(sheet)) if header else [_headless(sheet)]:
            samples = _samples(table, _counts(table))
            for index, cell in table.header.items():
                title = str(value_of(cell)).strip()
                columns.setdefault(title, Column(title, samples.get(index, ())))
    return list(columns.values())


def offered(sheets: Sequence[Sheet], *, header: bool = True) -> str:
    """The columns' titles, for a message."""
    return ", ".join(repr(column.title[:_LONGEST_TITLE]) for column in columns_of(sheets, header=header))


def _likely_headers(sheet: Sheet) -> list[int]:
    """The first row of several cells, and a lone word above that."""
    first, *early = islice(sheet.rows, _TITLE_ROWS)
    wide = next((number for number in (first, *early) if len(sheet.rows[number]) > 1), first)
    is_one_word = len(" ".join(map(text_for_names, sheet.rows[first].values())).split()) == 1
    return [first, wide] if is_one_word and first != wide else [wide]


def _table(sheet: Sheet, header: int) -> _Table:
    rows = _unmerged(sheet)
    # Beside a title that is merged downwards, the lower rows hold further titles.
    start = header + max((sheet.heights.get((header, column), 1) for column in rows[header]), default=1)
    titles = {column: cell for number in range(header, start) for column, cell in rows.get(number, {}).items()}
    return _Table(sheet, titles | rows[header], rows, start)


def _headless(sheet: Sheet) -> _Table:
    table = _Table(sheet, {}, _unmerged(sheet), 0)
    return table._replace(header={**_titles({}, _counts(table))})


def _unmerged(sheet: Sheet) -> Mapping[int, Row]:
    if not sheet.heights:
        return sheet.rows
    resolved = zip(_numbers(sheet), grid.resolved(_spanning(sheet)), strict=True)
    return Rows((n, {at: slot.content for at, slot in slots.items()}) for n, slots in resolved if n in sheet.rows)


def _numbers(sheet: Sheet) -> Iterable[int]:
    """Merged cells span blank rows too."""
    return range(max(sheet.rows, default=-1) + 1) if sheet.heights else sheet.rows


def _spanning(sheet: Sheet) -> Iterator[list[grid.Cell[Cell]]]:
    for number in _numbers(sheet):
        cells = sheet.rows.get(number, {}).items()
        yield [grid.Cell(cell, height=sheet.heights.get((number, at), 1), column=at) for at, cell in cells]


def _cells(table: _Table, prefix: str, reading: Reading) -> Iterator[Document]:
    """Of several columns, a row has a document for each filled cell, and at least one."""
    counts = _counts(table)
    titles = _titles(table.header, counts)
    wanted = [at for title in reading.columns if (at := column_titled(table.header, title)) is not None]
    samples = _samples(table, {at: counts[at] for at in wanted})
    columns = {at: Column(titles[at], samples[at], reading.separator) for at in wanted}
    for number, row in table.body() if columns else ():
        fields, check = _fields(row, titles), table.sheet.doubts(number) or None
        for index in [index for index in columns if index in row] or list(columns)[:1]:
            column, text = columns[index], text_for_names(row.get(index, ""))
            identifier, own = f"{prefix}{number + 1}", fields
            if len(reading.columns) > 1:
                identifier, own = f"{identifier}:{column.title}", fields | {"column": column.title}
            yield Document(text, identifier, fields=own, check=check, column=column, kind="cell")


def _fields(row: Row, titles: Mapping[int, str]) -> dict[str, Any]:
    values = {title: value_of(row.get(index, "")) for index, title in titles.items()}
    formats = {titles[at]: c.number_format for at, c in row.items() if isinstance(c, Styled) and c.number_format}
    return {"row": values, "formats": formats} if formats else {"row": values}


def _titles(header: Row, used: Iterable[int]) -> dict[int, str]:
    """A distinct title for each column in use, even where the header has none or the same twice."""
    indices: dict[str, int] = {}
    for index in sorted({*header, *used}):
        title = str(value_of(header.get(index, ""))).strip() or f"column {index + 1}"
        while title in indices:
            title = f"{title} ({index + 1})"
        indices[title] = index
    return {index: title for title, index in indices.items()}


def _counts(table: _Table) -> Counter[int]:
    """How many cells each column has filled."""
    return Counter(chain.from_iterable(row for _, row in table.body()))


def _samples(table: _Table, counts: Mapping[int, int]) -> dict[int, tuple[str, ...]]:
    """For each column that is counted, cells that are spread evenly over it."""
    samples: dict[int, list[str]] = {index: [] for index in counts}
    passed = dict.fromkeys(counts, 0)
    for _, row in table.body():
        for index in row.keys() & counts.keys():
            if passed[index] == len(samples[index]) * counts[index] // min(counts[index], _SAMPLE):
                samples[index].append(text_for_names(row[index]))
            passed[index] += 1
    return {index: tuple(sample) for index, sample in samples.items()}


def _lines(sheets: Sequence[Sheet]) -> Iterator[Line]:
    for sheet in sheets:
        if len(sheets) > 1 and sheet.rows:
            yield Line([[Run(sheet.title)]], "heading")
        yield from table_lines([_as_lines(cell) for cell in row] for row in _spanning(sheet))


def _as_lines(cell: grid.Cell[Cell]) -> grid.Cell[Content]:
    lines = filter(None, map(str.strip, text_for_names(cell.content).split("\n")))
    return grid.Cell([Line([[Run("; ".join(lines))]])], height=cell.height, column=cell.column)


def _notices(sheets: Sequence[Sheet], source: str) -> tuple[Notice, ...]:
    return tuple(notice for sheet in sheets for notice in sheet.notices(source))
