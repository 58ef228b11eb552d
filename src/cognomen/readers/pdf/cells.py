"""A table's rows, with their wrapped cells whole again. Only the file's own order shows which lines make a cell."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cognomen.readers.grid import Slot
from cognomen.readers.pdf.stretches import Stretch, joined
from cognomen.readers.rows import Table, has_name_columns
from cognomen.readers.runs import Line

_WIDEST_LEADING = 1.6  # in type sizes
_PADDING = 1.5
_OVERLAP = 1.5  # as of a superscript that stands above a subscript

Cell = list[Stretch]


def table_rows(stretches: Sequence[Stretch], margin: float) -> Iterator[list[Stretch]]:
    """Yield each row's cells. Text that has nothing beside it stays in its lines, as it may be prose."""
    rows: list[list[Cell]] = []
    for cell in _cells(sorted(stretches, key=lambda stretch: stretch.number), margin):
        if rows and _is_beside(rows[-1], cell):
            rows[-1].append(cell)
        else:
            rows.append([cell])
    for row in rows:
        yield from [[joined(cell) for cell in row]] if len(row) > 1 else ([line] for line in row[0])


class PrintedTable:
    """Turns rows into lines. A page draws nothing for an empty cell, so only a cell's place tells its column."""

    def __init__(self) -> None:
        self._table = Table()
        self._header: Sequence[Stretch] = ()
        self._has_names = False  # in columns such as "Surname" and "First name"

    def lines(self, cells: Sequence[Stretch]) -> list[Line]:
        has_names = has_name_columns([cell.text for cell in cells])
        is_wider = len(cells) > len(self._header) and not self._has_names
        if has_names or is_wider or all(cell.bold for cell in cells):
            self._header, self._has_names = cells, has_names
        columns = self._columns(cells)
        if not (columns and self._has_names):
            return [Line([cell.runs for cell in cells], "row", columns=columns)]
        return self._table.lines({at: Slot([Line([cell.runs])]) for at, cell in zip(columns, cells, strict=True)})

    def interrupt(self, line: Stretch, *, is_heading: bool) -> None:
        """A heading ends the table, and so does a line that runs across its columns."""
        if is_heading or self._spans(line):
            self._header, self._has_names = (), False

    def _spans(self, cell: Stretch) -> bool:
        return sum(title.left < cell.right and cell.left < title.right for title in self._header) > 1

    def _columns(self, cells: Sequence[Stretch]) -> list[int]:
        """The header's column for each cell, or none if they do not each have their own."""
        columns: list[int] = []
        for cell in cells:
            distances = [max(title.left, cell.left) - min(title.right, cell.right) for title in self._header]
            column = distances.index(min(distances))
            if (columns and column <= columns[-1]) or self._spans(cell):
                return []
            columns.append(column)
        return columns


def _cells(drawn: Sequence[Stretch], margin: float) -> list[Cell]:
    starts = sorted(stretch.left for before, stretch in pairwise(drawn) if stretch.left > before.right)

    def edge(stretch: Stretch) -> float:
        """Where the next column begins."""
        index = bisect_right(starts, stretch.right)
        return starts[index] if index < len(starts) else margin

    cells = [[drawn[0]]]
    for above, line in pairwise(drawn):
        is_below = 0.8 < (line.baseline - above.baseline) / line.size < _WIDEST_LEADING
        is_in_column = is_below and line.left < above.right and edge(line) == edge(above) and line.bold == above.bold
        if is_in_column and not above.has_room_for(line, edge(above) - _PADDING * line.size):
            cells[-1].append(line)
        else:
            cells.append([line])
    return cells


def _is_beside(row: Sequence[Cell], cell: Cell) -> bool:
    slack = 0.55 * cell[0].size
    top, bottom = min(one[0].baseline for one in row[-8:]), max(one[-1].baseline for one in row[-8:])
    is_level = cell[0].baseline < bottom + slack and cell[-1].baseline > top - slack
    return is_level and cell[0].left > max(line.right for line in row[-1]) - _OVERLAP * cell[0].size
