"""Web of Science's tagged plain text. Its tags are the columns of the tab-delimited export, so it is read as that."""

from collections.abc import Iterator

import rispy

from cognomen.errors import InputError
from cognomen.readers.bibliographic.record import Record
from cognomen.readers.bibliographic.ris import entries
from cognomen.readers.bibliographic.tables import layouts
from cognomen.readers.bibliographic.tagged import lines_of

_A_NAME_A_LINE = ("AF", "AU", "BF", "BA", "BE", "CA", "GP")


def tagged_records(text: str) -> Iterator[Record | InputError]:
    layout = layouts()["web-of-science"]
    for entry in entries(lines_of(text), rispy.WokParser, layout.columns):
        if isinstance(entry, InputError):
            yield entry
        else:
            yield layout.record({tag: ("; " if tag in _A_NAME_A_LINE else " ").join(entry[tag]) for tag in entry})
