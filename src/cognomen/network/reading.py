"""The inputs, read into the database with their names, works and rosters."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from pathlib import Path

from cognomen.document import Document
from cognomen.doubts import other_notices
from cognomen.errors import InputError, Notice, Report
from cognomen.network.database import insert, storable
from cognomen.pipeline import Search, load_with_parts, run
from cognomen.progress import counting
from cognomen.readers import Reading
from cognomen.readers.bibliographic.tables import with_author_ids
from cognomen.records import to_line, to_record
from cognomen.rosters import find_roster
from cognomen.works import find_works

_SEVERAL = 3
_TABLE = re.compile(r"\.(?:[ct]sv|xlsx?|ods)(?:\.gz)?\Z", re.IGNORECASE)
_TABLE_AS_TEXT = "a table that was read as running text; give the file itself, with --column if it is no known export"
_NAMES_ONLY = (
    "holds nothing but names, so it lists no works; if it is from a Parquet batch of cognomen 0.1, run that again"
)


@dataclass(frozen=True)
class NetworkInputs:
    """Paths, with how names are found in their files, and documents that have their names.

    ``paths`` are those among the ``given``, which are gone through only once.
    """

    given: Iterable[str | Path | Document]
    reading: Reading = field(default_factory=Reading)
    search: Search = field(default_factory=Search)
    model: Path | None = None
    paths: list[str] = field(default_factory=list, init=False)

    def named(self, report: Report) -> Iterator[Document]:
        for each in self.given:
            if isinstance(each, Document):
                yield each
            else:
                self.paths.append(str(each))
        if self.paths:
            reading = replace(self.reading, refuse_tables=True)
            yield from run(self.paths, reading, self.search, load_with_parts(self.model), report, keep_names=True)


def store(database: sqlite3.Connection, inputs: NetworkInputs, report: Report) -> None:
    """Keep each document, and one that is given twice once. Keep too what is reported of no document."""
    reported: list[InputError | Notice] = []

    def keep_and_report(problem: InputError | Notice) -> None:
        reported.append(problem)
        report(problem)

    def store_problems(document: Document | None = None) -> None:
        others = (each for each in reported if not (document and each in document.notices))
        rows = [(storable(each.source or ""), remark(each), isinstance(each, InputError)) for each in others]
        insert(database, "problems", rows)
        reported.clear()

    has_warned = False
    for given in counting(inputs.named(keep_and_report)):
        store_problems(given)
        if given.kind == "page" and _TABLE.search(given.id):
            keep_and_report(InputError(_TABLE_AS_TEXT, given.id))
            continue
        document = with_author_ids(find_works(given) if given.works is None else given)
        document = find_roster(document) if document.roster is None else document
        if not has_warned and _holds_only_names(document):
            has_warned, document = True, document.noting(_NAMES_ONLY)
        for notice in other_notices(document):  # a roster's doubts are many, and are left to the table of pages
            if notice not in given.notices:
                report(notice)
        line = to_line(to_record(document))
        insert(database, "records", [(storable(document.id), blake2b(line, digest_size=16).digest(), line)])
    store_problems()


def remark(problem: InputError | Notice) -> str:
    """A problem without its source."""
    return storable(str(Notice(problem.cause, place=problem.place)))


def _holds_only_names(document: Document) -> bool:
    if len(document.names) < _SEVERAL or document.kind != "page":
        return False
    ends, starts = [0, *(name.end for name in document.names)], [*(name.start for name in document.names), None]
    return not any(document.text[end:start].strip() for end, start in zip(ends, starts, strict=True))
