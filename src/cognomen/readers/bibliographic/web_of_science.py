"""Web of Science's two exports: tagged plain text, and a tab-delimited table with the same tags."""

from collections.abc import Iterator

import rispy

from cognomen.errors import InputError
from cognomen.readers.bibliographic.credits import credits_in, organisation
from cognomen.readers.bibliographic.record import AUTHOR, EDITOR, Credit, Record
from cognomen.readers.bibliographic.ris import Entry, entries, first_of
from cognomen.readers.bibliographic.tagged import lines_of

_NAMES = ("AF", "AU", "BF", "BA", "BE", "CA", "GP")
_DESCRIPTION = ("UT", "TI", "PY", "DI", "PM")


def tagged_records(text: str) -> Iterator[Record | InputError]:
    for entry in entries(lines_of(text), rispy.WokParser, (*_NAMES, *_DESCRIPTION)):
        yield entry if isinstance(entry, InputError) else _record(entry)


def table_records(text: str) -> Iterator[Record]:
    """The table has no quoting."""
    header, *rows = (line.split("\t") for line in lines_of(text) if line)
    for row in rows:
        if row != header:  # which each of several joined exports has
            cells = zip(header, row, strict=False)
            yield _record({tag: cell.split("; ") if tag in _NAMES else [cell] for tag, cell in cells if cell})


def _record(entry: Entry) -> Record:
    def people(relation: str, *forms: str) -> list[Credit]:
        names = next((entry[tag] for tag in forms if any(entry.get(tag, ()))), ())
        return [credit for name in names for credit in credits_in(name, relation)]

    authors = people(AUTHOR, "AF", "AU")
    book_authors = [credit for credit in people(AUTHOR, "BF", "BA") if credit not in authors]
    bodies = [organisation(name, AUTHOR) for name in dict.fromkeys([*entry.get("CA", ()), *entry.get("GP", ())])]
    credits = [*authors, *book_authors, *bodies, *people(EDITOR, "BE")]
    return Record(credits, *(first_of(entry, tag) for tag in _DESCRIPTION))
