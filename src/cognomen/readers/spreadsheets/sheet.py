"""A sheet as every format's reader gives it. Only filled cells are held, and rows and columns count from 0."""

import datetime
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from cognomen.errors import Notice
from cognomen.readers.runs import Run, text_of

Value = str | int | float | bool

_HEADER_ROWS = 50  # how far down a header is looked for
_EXACT_INTEGERS = 2**53


class Styled(NamedTuple):
    """A value with a number format, or a text with superscripts, which are set apart in ``for_names``.

    A date or time is its ISO text, with a number format.
    """

    value: Value
    number_format: str | None = None
    for_names: str | None = None


Cell = Value | Styled
Row = dict[int, Cell]


@dataclass(frozen=True)
class Sheet:
    """``heights`` has the rows that each merged cell spans, and ``doubtful`` the rows that a notice is about."""

    title: str
    rows: dict[int, Row]
    heights: Mapping[tuple[int, int], int] = field(default_factory=dict)
    notices: Sequence[Notice] = ()
    doubtful: frozenset[int] = frozenset()


def filled(rows: Iterable[Iterable[str]]) -> dict[int, Row]:
    """Return the rows and cells that are not blank."""
    sparse: Iterable[Row] = ({column: text for column, text in enumerate(row) if text.strip()} for row in rows)
    return {number: row for number, row in enumerate(sparse) if row}


def value_of(cell: Cell) -> Value:
    return cell.value if isinstance(cell, Styled) else cell


def text_for_names(cell: Cell) -> str:
    return (cell.for_names or str(cell.value)) if isinstance(cell, Styled) else str(cell)


def text_cell(runs: Sequence[Run]) -> Cell:
    text = "".join(run.text for run in runs)
    if not any(run.raised for run in runs):
        return text
    lines: list[list[Run]] = [[]]
    for run in runs:
        first, *further = (Run(line, run.raised) for line in run.text.split("\n"))
        lines[-1].append(first)
        lines += ([line] for line in further)
    return Styled(text, for_names="\n".join(map(text_of, lines)))


def number_cell(number: float, number_format: str | None) -> Cell:
    value = int(number) if number.is_integer() and abs(number) < _EXACT_INTEGERS else number
    return value if number_format in (None, "General") else Styled(value, number_format)


def date_cell(moment: datetime.datetime | datetime.time, number_format: str) -> Cell:
    return Styled(str(moment).removesuffix(" 00:00:00"), number_format)


def serial_cell(number: float, number_format: str | None, *, from_1904: bool) -> Cell:
    """Excel stores a date as a number of days, and only its format tells the two apart."""
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    if number_format and number >= 0 and is_date_format(number_format) and not is_timedelta_format(number_format):
        try:
            return date_cell(from_excel(number, MAC_EPOCH if from_1904 else WINDOWS_EPOCH), number_format)
        except OverflowError:  # past the year 9999
            pass
    return number_cell(number, number_format)


def uncomputed(title: str, cells: Sequence[tuple[int, int]]) -> list[Notice]:
    """Return the notice, if any, about the formulas whose value the file does not hold."""
    from openpyxl.utils import get_column_letter

    if not cells:
        return []
    row, column = cells[0]
    others = f", and so have {len(cells) - 1:,} more" if len(cells) > 1 else ""
    cause = f"a formula has no stored value{others}; open the file in a spreadsheet program and save it"
    return [Notice(cause, place=f"cell {title}!{get_column_letter(column + 1)}{row + 1}")]


def column_titled(row: Row, title: str) -> int | None:
    """The column with this very title, or else with one that differs only in letter case and spacing."""
    exact = (column for column, cell in row.items() if value_of(cell) == title)
    alike = (column for column, cell in row.items() if _key(str(value_of(cell))) == _key(title))
    return next(exact, next(alike, None))


def header_with(rows: Mapping[int, Row], titles: Sequence[str]) -> int | None:
    """The early row that names most of these columns. One of a single cell comes last: it may be the sheet's title."""
    counts = {
        number: sum(column_titled(row, title) is not None for title in titles)
        for number, row in islice(rows.items(), _HEADER_ROWS)
    }
    named = (number for number, count in counts.items() if count)
    return max(named, key=lambda number: (counts[number], len(rows[number]) > 1), default=None)


def _key(title: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", title).replace("\ufeff", "").casefold().split())
