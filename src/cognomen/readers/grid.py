"""Tables as grids: the one place where cells that span rows and columns are resolved, for every format."""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_WIDEST = 1000  # as in browsers
_MOST_TALL_CELLS = 200  # beside one another; each costs time on every row that it reaches


class Cell(NamedTuple, Generic[T]):
    """A cell as its format gives it. Without a ``column``, it takes the first that is free after its neighbour."""

    content: T
    width: int = 1
    height: int = 1
    column: int | None = None


class Slot(NamedTuple, Generic[T]):
    """What a row has in a column. ``from_above`` says that the cell began in an earlier row."""

    content: T
    from_above: bool = False


def span(attribute: str | None) -> int:
    """The number of rows or columns that an attribute states, or 1 if it states none."""
    digits = (attribute or "").strip()[:9]
    return max(int(digits), 1) if digits.isdecimal() else 1


def resolved(rows: Iterable[Iterable[Cell[T]]]) -> Iterator[dict[int, Slot[T]]]:
    """Yield each row's slots by column, from the left. A cell is in its first column, on every row that it spans."""
    tall: dict[int, tuple[Cell[T], int]] = {}  # by first column, with the last row reached
    for number, cells in enumerate(rows):
        tall = {column: (cell, last) for column, (cell, last) in tall.items() if last >= number}
        slots = {column: Slot(cell.content, from_above=True) for column, (cell, _) in tall.items()}
        column = 0
        for cell in cells:
            if cell.column is not None:
                column = cell.column
                tall.pop(column, None)
            else:
                while column in tall:
                    column += min(tall[column][0].width, _WIDEST)
            slots[column] = Slot(cell.content)
            if cell.height > 1 and len(tall) < _MOST_TALL_CELLS:
                tall[column] = cell, number + cell.height - 1
            column += min(cell.width, _WIDEST)
        yield dict(sorted(slots.items())) if tall else slots
