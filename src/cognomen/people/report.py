"""A row for each person, as a table for reading, CSV or JSON Lines."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from typing import Any

from cognomen.document import Document, Member, Name
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.graph import graph_writer
from cognomen.people.summary import Summary, summarise
from cognomen.records import AFFILIATION_KEYS, to_line
from cognomen.terminal import aligned, printable
from cognomen.writers import format_of
from cognomen.writers.sheets import csv_line

FORMAT_VERSION = 1
COLUMNS = ("document", "person", "name", "first", "middle", "last", "suffix", "count", "owner", "ambiguous", "variants")
_OF_A_MEMBER = ("position", "former")


def report(
    documents: Iterator[Document],
    out: Path | None,
    format: str | None,
    *,
    graph: Path | None,
    max_together: int,
    affiliations: bool = False,
    roster: bool = False,
) -> bool:
    """Write the rows to ``out`` or standard output, and the graph if one is wanted; both atomically.

    Without any document nothing is written, and the answer is ``False``.
    """
    format = format or (format_of(out) if out and out.suffix else "table")
    if not format or format not in _WRITERS or (out and out.suffix.lower() == ".gz"):
        raise OutputError("people are written as .csv, .jsonl or .txt; use one of those, or choose with -f", out)
    if out and graph and out.resolve() == graph.resolve():
        raise OutputError("given for both the rows and the graph; name two files", out)
    if not (first := list(islice(documents, 1))):
        return False
    with ExitStack() as stack:
        file = stack.enter_context(replacing(out)) if out else sys.stdout.buffer
        add = stack.enter_context(graph_writer(graph, max_together=max_together)) if graph else None

        def summaries() -> Iterator[Summary]:
            for each in map(summarise, chain(first, documents)):
                if add:
                    add(each)
                yield each

        further = (*AFFILIATION_KEYS * affiliations, *_OF_A_MEMBER * roster)
        file.writelines(_WRITERS[format](summaries(), further))
    return True


def _rows(summary: Summary, further: Sequence[str]) -> Iterator[dict[str, Any]]:
    roster = {member.name.start: member for member in summary.document.roster or ()}
    for number, person in enumerate(summary.people, 1):
        name = person.fullest
        details = _details(person.mentions, summary.document, roster) if further else {}
        yield {
            "document": summary.document.id,
            "person": number,
            "name": clean(name.text),
            **{part: getattr(name, part) for part in ("first", "middle", "last", "suffix")},
            "count": len(person.mentions),
            "owner": person is summary.owner,
            "ambiguous": person.ambiguous,
            "variants": person.variants,
            **{column: details[column] for column in further},
            "mentions": [[mention.start, mention.end] for mention in person.mentions],
        }


def _details(mentions: Sequence[Name], document: Document, roster: Mapping[int, Member]) -> dict[str, Any]:
    """All that the mentions say of a person. Of several entries on the roster, the first present one counts."""
    stated = {key: [getattr(name, key) for name in mentions] for key in AFFILIATION_KEYS}
    stated["affiliation"] = [each for name in mentions for each in document.affiliations_of(name)]
    details = {key: "; ".join(dict.fromkeys(filter(None, values))) or None for key, values in stated.items()}
    entries = (roster[name.start] for name in mentions if name.start in roster)
    member = min(entries, key=lambda entry: entry.former, default=None)
    return details | {key: member and getattr(member, key) for key in _OF_A_MEMBER}


def _jsonl(summaries: Iterable[Summary], further: Sequence[str]) -> Iterator[bytes]:
    return (to_line({"format_version": FORMAT_VERSION} | row) for each in summaries for row in _rows(each, further))


def _csv(summaries: Iterable[Summary], further: Sequence[str]) -> Iterator[bytes]:
    yield csv_line(columns := (*COLUMNS, *further))
    for row in (row for each in summaries for row in _rows(each, further)):
        row["variants"] = " | ".join(row["variants"])
        yield csv_line([row[column] for column in columns])


def _table(summaries: Iterable[Summary], further: Sequence[str]) -> Iterator[bytes]:
    for number, each in enumerate(summaries):
        rows = list(_rows(each, further))
        count = f"{len(rows) or 'no'} {'person' if len(rows) == 1 else 'people'}"
        title = f"{printable(each.document.id) or 'text'}: {count}\n"
        filled = [column for column in further if column != "former" and any(row[column] for row in rows)]
        cells = [["name", "count", "note", "also written", *filled]] if rows else []
        for row in rows:
            note = ", ".join(mark for mark in ("owner", "ambiguous", "former") if row.get(mark))
            others = " | ".join(variant for variant in row["variants"] if clean(variant) != row["name"])
            cells.append([row["name"], str(row["count"]), note, others, *(row[column] or "" for column in filled)])
        yield (("\n" if number else "") + title + aligned(cells)).encode()


_WRITERS = {"table": _table, "csv": _csv, "jsonl": _jsonl}
