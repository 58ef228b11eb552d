"""CSV and TSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice

from cognomen.errors import InputError, Notice
from cognomen.readers.spreadsheets.sheet import Sheet, filled, header_with

_DELIMITERS = ",;\t|"
_TRIED_CHARACTERS, _TRIED_ROWS = 200_000, 200  # with each delimiter
_TITLE_ROWS = 5

_TOO_WIDE = "more cells than the header, so a name may be cut; put quotation marks around a cell that holds {!r}"
_LOST_QUOTES = "a quotation mark inside a quoted cell is not doubled, so cells may have run together; double it"
_ROWS_IN_A_CELL = "a quoted cell holds what look like further rows; if its quotation mark is a stray one, remove it"


def delimited_sheet(text: str, titles: Sequence[str]) -> Sheet:
    """Parse with the delimiter that sets the titled columns apart, or else the one that makes the most even rows."""
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    delimiter = max(_DELIMITERS, key=lambda delimiter: _merit(text[:_TRIED_CHARACTERS], delimiter, titles))
    lines = list(io.StringIO(text, newline=""))
    parsed = list(_records(lines, delimiter))
    records = [cells for cells, _ in parsed]
    faults = {number: fault for number, (_, fault) in enumerate(parsed) if fault}
    rows = filled(records)
    header = header_with(rows, titles)
    if header is not None and len(records[header]) == 1:  # in a file of one column, a comma is part of the cell
        rows = filled([delimiter.join(cells)] for cells in records)
    elif header is not None:
        too_wide = (number for number, row in rows.items() if number > header and max(row) >= len(records[header]))
        faults = dict.fromkeys(too_wide, _TOO_WIDE.format(delimiter)) | faults
    return Sheet("", rows, notices=list(_notices(faults)), doubtful=frozenset(faults))


def _merit(text: str, delimiter: str, titles: Sequence[str]) -> tuple[bool, int]:
    rows = filled(records := list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), _TRIED_ROWS)))
    if (header := header_with(rows, titles)) is not None:
        return True, len(records[header])
    widths = [len(records[number]) for number in rows]
    return False, max((widths.count(width) for width in widths[:_TITLE_ROWS] if width > 1), default=0)


def _records(lines: Sequence[str], delimiter: str) -> Iterator[tuple[list[str], str | None]]:
    """Yield each record's cells, and what is doubtful about it.

    Many programs write TSV without any quoting, so there a quotation mark that does not work as one is text.
    """
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error as error:
            if delimiter == "\t":
                yield from _unquoted(lines[start : reader.line_num])
            elif reader.line_num - start > 1 or "end of data" in str(error):
                cause = "a quotation mark opens a cell and is not rightly closed; close it, or remove it"
                raise InputError(cause, place=f"line {start + 1}") from error
            else:
                yield next(csv.reader([lines[start]], delimiter=delimiter)), _LOST_QUOTES
            continue
        own = lines[start : reader.line_num]
        if not _are_rows(own, delimiter, len(cells)):
            yield cells, None
        elif delimiter == "\t":
            yield from _unquoted(own)
        else:
            yield cells, _ROWS_IN_A_CELL


def _unquoted(lines: Sequence[str]) -> Iterator[tuple[list[str], None]]:
    return ((line.rstrip("\r\n").split("\t"), None) for line in lines)


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether a record has several lines, each of which would make a whole row."""
    if len(lines) == 1:
        return False
    counts = {line.count(delimiter) for line in lines if line.strip()}
    return len(counts) == 1 and min(counts) >= max(width - 1, 1) and (width > 1 or delimiter == "\t")


def _notices(faults: dict[int, str]) -> Iterator[Notice]:
    for cause in dict.fromkeys(faults.values()):
        first, *others = sorted(number for number, fault in faults.items() if fault == cause)
        yield Notice(cause, place=f"row {first + 1}" + (f" and {len(others):,} more" if others else ""))
