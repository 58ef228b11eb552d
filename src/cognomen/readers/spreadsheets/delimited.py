"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee

from cognomen.errors import InputError
from cognomen.readers.spreadsheets.sheet import Rows, Sheet, header_with

_DELIMITERS = ",;\t|"
_TRIED_CHARACTERS, _TRIED_ROWS = 200_000, 200  # with each delimiter
_TITLE_ROWS = 5
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")

_TOO_WIDE = "more cells than the header, so a name may be cut; put quotation marks around a cell that holds {!r}"
_LOST_QUOTES = "a quotation mark inside a quoted cell is not doubled, so cells may have run together; double it"
_ROWS_IN_A_CELL = "a quoted cell holds what look like further rows; if its quotation mark is a stray one, remove it"


def delimited_sheet(text: str, titles: Sequence[str]) -> Sheet:
    """Parse with the delimiter that sets the titled columns apart, or else the one that makes the most even rows."""
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    delimiter = max(_DELIMITERS, key=lambda delimiter: _merit(text[:_TRIED_CHARACTERS], delimiter, titles))
    opening = [cells for cells, _ in islice(_records(text, delimiter), _TRIED_ROWS)]
    header = header_with(_filled(opening), titles)
    sheet = Sheet()
    for number, (cells, fault) in enumerate(_records(text, delimiter)):
        if header is not None and len(opening[header]) == 1:  # in a file of one column, a comma is part of the cell
            cells = [delimiter.join(cells)]
        elif header is not None and number > header and any(map(str.strip, cells[len(opening[header]) :])):
            fault = fault or _TOO_WIDE.format(delimiter)
        sheet.add(number, dict(enumerate(cells)), fault)
    return sheet


def _filled(records: Iterable[Sequence[str]]) -> Rows:
    return Sheet(rows=(dict(enumerate(cells)) for cells in records)).rows


def _merit(text: str, delimiter: str, titles: Sequence[str]) -> tuple[bool, int]:
    records = list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), _TRIED_ROWS))
    rows = _filled(records)
    if (header := header_with(rows, titles)) is not None:
        return True, len(records[header])
    widths = [len(records[number]) for number in rows]
    return False, max((widths.count(width) for width in widths[:_TITLE_ROWS] if width > 1), default=0)


def _records(text: str, delimiter: str) -> Iterator[tuple[list[str], str | None]]:
    """Yield each record's cells, and what is doubtful about it.

    Many programs write TSV without any quoting, so there a quotation mark that does not work as one is text.
    """
    lines, copies = tee(line[0] for line in _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=_is_spaced(text, delimiter))
    while True:
        start = reader.line_num
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            own = islice(copies, reader.line_num - start)
            if delimiter == "\t":
                yield from _unquoted(own)
            elif reader.line_num - start > 1 or "end of data" in str(error):
                cause = "a quotation mark opens a cell and is not rightly closed; close it, or remove it"
                raise InputError(cause, place=f"line {start + 1}") from error
            else:
                yield next(csv.reader(list(own), delimiter=delimiter)), _LOST_QUOTES
            continue
        spanned = list(islice(copies, reader.line_num - start))
        if not _are_rows(spanned, delimiter, len(cells)):
            yield cells, None
        elif delimiter == "\t":
            yield from _unquoted(spanned)
        else:
            yield cells, _ROWS_IN_A_CELL


def _is_spaced(text: str, delimiter: str) -> bool:
    """Whether it was typed with a space after each delimiter, which would hide the quotation marks behind that."""
    opening = text[:_TRIED_CHARACTERS].lstrip()
    first = opening.partition("\n")[0]
    is_always_spaced = 0 < first.count(delimiter) == first.count(f"{delimiter} ")
    return is_always_spaced and f'{delimiter} "' in opening and f'{delimiter}"' not in opening


def _unquoted(lines: Iterable[str]) -> Iterator[tuple[list[str], None]]:
    return ((line.rstrip("\r\n").split("\t"), None) for line in lines)


def _are_rows(lines: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether a record has several lines, each of which would make a whole row."""
    if len(lines) == 1:
        return False
    counts = {line.count(delimiter) for line in lines if line.strip()}
    return len(counts) == 1 and min(counts) >= max(width - 1, 1) and (width > 1 or delimiter == "\t")
