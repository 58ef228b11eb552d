"""The differences between a record and its inputs, as rows and as a file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent
from typing import Literal, NamedTuple

from cognomen.records import to_line
from cognomen.terminal import counted, printable
from cognomen.writers import Export
from cognomen.writers.merge.articles import Article, Detail
from cognomen.writers.merge.choosing import label
from cognomen.writers.merge.differences import Comparison, Entry, NameKind
from cognomen.writers.sheet_rows import SheetRow
from cognomen.writers.sheets import csv_chunks, xlsx_chunks
from cognomen.writers.table import filled_table

FORMAT_VERSION = 1
FORMATS = ("table", "csv", "xlsx", "jsonl")

Kind = Literal["missing", "unprinted", "repeat"] | NameKind | Detail

_TITLES: dict[Kind, str] = {
    "missing": "printed but missing",
    "unprinted": "there but not printed",
    "spelling": "spelt otherwise",
    "division": "divided otherwise",
    "initials": "printed with initials only",
    "repeat": "printed again",
    "affiliation": "with another affiliation or none",
    "orcid": "without the ORCID",
    "role": "with another role",
}


class Difference(NamedTuple):
    """``printed`` and ``listed`` are the person's name or detail in the input and in the record, or empty.

    ``name`` says whose detail it is. The last five tell of the printed name, if there is one.
    """

    kind: Kind
    article: str
    group: str
    name: str
    printed: str
    listed: str
    source: str | None = None
    page: int | None = None
    start: int | None = None
    end: int | None = None
    doubts: str | None = None


def summary(found: Sequence[Difference], printed: int) -> str:
    counts = Counter(difference.kind for difference in found)
    kinds = ", ".join(f"{counts[kind]:,} {title}" for kind, title in _TITLES.items() if counts[kind])
    return f"compared with {counted(printed, 'printed member')}: {kinds or 'no difference'}"


def differences(article: Article, comparison: Comparison) -> list[Difference]:
    title, found = label(article), []
    for listing in comparison.listings:
        for entry in listing.entries:
            name, place = entry.printed.person.inverted, entry.printed[1:]
            for kind, printed, listed in _of_entry(entry, article):
                found.append(Difference(kind, title, listing.name, name, printed, listed, *place))
    for group, member in comparison.unprinted:
        found.append(Difference("unprinted", title, group, member.person.inverted, "", member.person.inverted))
    return sorted(found, key=lambda difference: list(_TITLES).index(difference.kind))


def report_chunks(found: Sequence[Difference], format: str, export: Export) -> Iterator[bytes]:
    """The differences as a file in one of ``FORMATS``."""
    if format == "table":
        return _table(found)
    if format == "jsonl":
        return (to_line({"format_version": FORMAT_VERSION} | one._asdict()) for one in found)
    rows = (SheetRow(list(cells), {}) for cells in (Difference._fields, *found))
    return csv_chunks(rows, export) if format == "csv" else xlsx_chunks(rows)


def _of_entry(entry: Entry, article: Article) -> Iterator[tuple[Kind, str, str]]:
    if entry.member is None:
        yield "repeat" if entry.is_repeat else "missing", entry.printed.person.inverted, ""
    elif kind := entry.name_difference:
        yield kind, entry.printed.person.inverted, entry.member.person.inverted
    yield from entry.detail_differences(article.details)


def _table(found: Sequence[Difference]) -> Iterator[bytes]:
    """Under each article, a table for each kind. A column that says nothing is left out."""
    for number, (article, its_own) in enumerate(groupby(found, lambda one: one.article)):
        yield ("\n" * (number > 0) + printable(article) + "\n").encode()
        own = list(its_own)
        has_groups = len({one.group for one in own} - {""}) > 1
        for kind, alike in groupby(own, lambda one: one.kind):
            rows = list(alike)
            columns = {
                "name": [one.name * (one.name not in (one.printed, one.listed)) for one in rows],
                "printed": [one.printed for one in rows],
                "in the record": [one.listed for one in rows],
                "page": [str(one.page or "") for one in rows],
                "group": [one.group * has_groups for one in rows],
                "doubts": [one.doubts or "" for one in rows],
            }
            yield f"\n{len(rows):,} {_TITLES[kind]}\n{indent(filled_table(columns), '  ')}".encode()
