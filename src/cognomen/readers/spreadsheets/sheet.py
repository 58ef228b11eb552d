"""A sheet as every format's reader gives it. Only filled cells are held, and rows and columns count from 0."""

import datetime
import pickle
import unicodedata
import zlib
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from cognomen.errors import Notice
from cognomen.readers.runs import Run, split_at, text_of

Value = str | int | float | bool
Calendar = Literal["1900", "1904", "libreoffice"]

_HEADER_ROWS = 50  # how far down a header is looked for
_PACKED_ROWS = 500
_EXACT_INTEGERS = 2**53
_LEAP_DAY = 60  # Excel counts a 29 February 1900, and LibreOffice does not


class Styled(NamedTuple):
    """A value with a number format, or a text with superscripts, which are set apart in ``for_names``.

    A date, time or duration is its ISO text, such as "2020-03-04" or "37:30:00", with a number format.
    """

    value: Value
    number_format: str | None = None
    for_names: str | None = None


Cell = Value | Styled
Row = dict[int, Cell]


class Rows(Mapping[int, Row]):
    """Rows by their numbers, kept compressed: as objects, they take thirty times the size of their file.

    They are added from the top down, and are quick to read in that order. No pack leaves this process.
    """

    def __init__(self, rows: Iterable[tuple[int, Row]] = ()) -> None:
        self._packs: list[bytes] = []
        self._ends: list[int] = []  # for each pack, the number after its last row's
        self._loose: dict[int, Row] = {}
        self._opened: tuple[int, dict[int, Row]] = -1, {}
        self._last = -1
        for number, row in rows:
            self.add(number, row)

    def add(self, number: int, row: Row) -> None:
        if number <= self._last:
            raise ValueError(f"row {number + 1} comes after row {self._last + 1}")
        self._loose[number], self._last = row, number
        if len(self._loose) == _PACKED_ROWS:
            self._packs.append(zlib.compress(pickle.dumps(self._loose), 1))
            self._ends.append(number + 1)
            self._loose = {}

    def __getitem__(self, number: int) -> Row:
        return self._pack(bisect_right(self._ends, number))[number]

    def __iter__(self) -> Iterator[int]:
        return (number for index in range(len(self._packs) + 1) for number in self._pack(index))

    def __len__(self) -> int:
        return len(self._packs) * _PACKED_ROWS + len(self._loose)

    def _pack(self, index: int) -> dict[int, Row]:
        if index == len(self._packs):
            return self._loose
        if self._opened[0] != index:
            self._opened = index, pickle.loads(zlib.decompress(self._packs[index]))
        return self._opened[1]


class Sheet:
    """Filled from the top down. ``heights`` has the rows that each merged cell spans, by its row and column."""

    def __init__(self, title: str = "", rows: Iterable[Mapping[int, Cell]] = ()) -> None:
        self.title, self.rows = title, Rows()
        self.heights: dict[tuple[int, int], int] = {}
        self._faults: dict[str, array[int]] = {}  # each with the rows that have it
        self._formulas: list[tuple[int, int]] = []
        self._doubtful = array("L")
        for number, cells in enumerate(rows):
            self.add(number, cells)

    def add(self, number: int, cells: Mapping[int, Cell | None], fault: str | None = None) -> None:
        """A cell is ``None`` if it has a formula whose value the file does not hold. ``fault`` is a notice's cause."""
        row = {column: cell for column, cell in cells.items() if cell is not None and text_for_names(cell).strip()}
        formulas = [(number, column) for column, cell in cells.items() if cell is None]
        self._formulas += formulas
        if row or formulas:
            self.rows.add(number, row)
        if fault:
            self._faults.setdefault(fault, array("L")).append(number)
        if fault or formulas:
            self._doubtful.append(number)

    def doubts(self, number: int) -> bool:
        """Whether a notice is about that row."""
        index = bisect_right(self._doubtful, number)
        return bool(index) and self._doubtful[index - 1] == number

    def notices(self, source: str) -> Iterator[Notice]:
        for fault, rows in self._faults.items():
            yield Notice(fault, source, f"row {rows[0] + 1}" + (f" and {len(rows) - 1:,} more" if rows[1:] else ""))
        for row, column in self._formulas[:1]:
            from openpyxl.utils import get_column_letter

            others = f", and so have {len(self._formulas) - 1:,} more" if self._formulas[1:] else ""
            cause = f"a formula has no stored value{others}; open the file in a spreadsheet program and save it"
            yield Notice(cause, source, f"cell {self.title}!{get_column_letter(column + 1)}{row + 1}")


def value_of(cell: Cell) -> Value:
    return cell.value if isinstance(cell, Styled) else cell


def text_for_names(cell: Cell) -> str:
    return (cell.for_names or str(cell.value)) if isinstance(cell, Styled) else str(cell)


def text_cell(runs: Sequence[Run]) -> Cell:
    text = "".join(run.text for run in runs)
    if not any(run.raised for run in runs):
        return text
    return Styled(text, for_names="\n".join(map(text_of, split_at(runs, "\n"))))


def number_cell(number: float, number_format: str | None) -> Cell:
    value = int(number) if number.is_integer() and abs(number) < _EXACT_INTEGERS else number
    return value if number_format in (None, "General") else Styled(value, number_format)


def date_cell(moment: datetime.datetime | datetime.time, number_format: str) -> Cell:
    return Styled(str(moment).removesuffix(" 00:00:00"), number_format)


def duration_cell(seconds: float, number_format: str) -> Cell:
    minutes, second = divmod(round(abs(seconds)), 60)
    return Styled(f"{'-' * (seconds < 0)}{minutes // 60:02}:{minutes % 60:02}:{second:02}", number_format)


def serial_cell(number: float, number_format: str | None, calendar: Calendar) -> Cell:
    """Excel stores a date or a duration as a number of days, and only its format tells them apart."""
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    if not number_format or not is_date_format(number_format):
        return number_cell(number, number_format)
    try:
        if is_timedelta_format(number_format):
            return duration_cell(datetime.timedelta(number).total_seconds(), number_format)
        if calendar == "libreoffice" and 1 <= number < _LEAP_DAY:
            return date_cell(WINDOWS_EPOCH + datetime.timedelta(number), number_format)
        return date_cell(from_excel(number, MAC_EPOCH if calendar == "1904" else WINDOWS_EPOCH), number_format)
    except OverflowError:  # outside the years 1 to 9999
        return number_cell(number, number_format)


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
