"""A column of authors: a sample of its cells shows their conventions, and each is then read in that light."""

from collections.abc import Sequence
from dataclasses import replace

from cognomen.columns.contents import finished
from cognomen.columns.conventions import conventions_of
from cognomen.columns.entries import entries_in
from cognomen.columns.order import Find, found_in_order
from cognomen.columns.readings import reading_of
from cognomen.document import Document


def read_cells(cells: Sequence[Document], find: Find, parse: Find | None) -> list[Document]:
    """Return each cell with its names, their details, its organisations, the unread text and its doubts.

    A cell goes one way: its names are found, it is cut into entries, those are parsed, and each is then decided once.
    ``parse`` takes each document for one name; a model that does not divide names has none.
    """
    columns = [conventions_of(cell.column, find) for cell in cells]
    columns = columns if parse else [replace(column, is_list=False) for column in columns]
    cells = found_in_order(cells, [column.majority for column in columns], find)
    entries = [entries_in(cell, column) for cell, column in zip(cells, columns, strict=True)]
    heads = [
        Document(cell.text[entry.head] if column.is_list and not entry.is_sure else "", order=cell.order)
        for cell, column, own in zip(cells, columns, entries, strict=True)
        for entry in own
    ]
    parsed = iter((parse or find)(heads))
    return [
        finished(cell, [reading_of(cell.text, entry, next(parsed), column) for entry in own], column)
        for cell, column, own in zip(cells, columns, entries, strict=True)
    ]
