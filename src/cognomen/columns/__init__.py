"""A column of authors: its cells show how they are laid out, and each is then read in that light."""

from collections.abc import Sequence
from dataclasses import replace

from cognomen.columns.contents import finished
from cognomen.columns.entries import first_reading
from cognomen.columns.layout import layout_of
from cognomen.columns.order import Find, with_order
from cognomen.document import Document


def read_cells(cells: Sequence[Document], find: Find, parse: Find | None) -> list[Document]:
    """Return each cell with its names, their details, its organisations, the unread text and ``check``.

    ``parse`` takes each document for one name; a model that does not divide names has none.
    """
    layouts = [layout_of(cell.column, find) for cell in cells]
    cells = with_order(cells, [layout.majority for layout in layouts], find)
    readings = [
        first_reading(cell.text, found, layout if parse else replace(layout, is_list=False))
        for cell, found, layout in zip(cells, find(cells), layouts, strict=True)
    ]
    heads = [
        Document(cell.text[entry.head], order=cell.order)
        for cell, entries in zip(cells, readings, strict=True)
        for entry in entries
        if entry.is_one_name
    ]
    parsed = iter(parse(heads) if parse else ())
    return [
        finished(cell, [entry.parsed(next(parsed)) if entry.is_one_name else entry for entry in entries])
        for cell, entries in zip(cells, readings, strict=True)
    ]
