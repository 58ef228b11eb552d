"""A row for each person, as a table for reading, CSV or JSON Lines."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.graph import graph_writer
from cognomen.people.summary import Summary, summarise
from cognomen.records import to_line
from cognomen.terminal import aligned, printable
from cognomen.writers import format_of
from cognomen.writers.sheets import csv_line

FORMAT_VERSION = 1
COLUMNS = ("document", "person", "name", "first", "middle", "last", "suffix", "count", "owner", "ambiguous", "variants")


def report(
    documents: Iterator[Document], out: Path | None, format: str | None, *, graph: Path | None, max_together: int
) -> bool:
    """Write the rows to ``out`` or standard output, and the graph if one is wanted; both atomically.

    Without any document nothing is written, and the answer is ``False``.
    """
    format = format or (format_of(out) if out and out.suffix else "table")
    if format not in _WRITERS or (out and out.suffix.lower() == ".gz"):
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

        file.writelines(_WRITERS[format](summaries()))
    return True


def _rows(summary: Summary) -> Iterator[dict[str, Any]]:
    for number, person in enumerate(summary.people, 1):
        name = person.fullest
        yield {
            "document": summary.document.id,
            "person": number,
            "name": clean(name.text),
            **{part: getattr(name, part) for part in ("first", "middle", "last", "suffix")},
            "count": len(person.mentions),
            "owner": person is summary.owner,
            "ambiguous": person.ambiguous,
            "variants": person.variants,
            "mentions": [[mention.start, mention.end] for mention in person.mentions],
        }


def _jsonl(summaries: Iterable[Summary]) -> Iterator[bytes]:
    return (to_line({"format_version": FORMAT_VERSION} | row) for each in summaries for row in _rows(each))


def _csv(summaries: Iterable[Summary]) -> Iterator[bytes]:
    yield csv_line(COLUMNS)
    for row in chain.from_iterable(map(_rows, summaries)):
        row["variants"] = " | ".join(row["variants"])
        yield csv_line([row[column] for column in COLUMNS])


def _table(summaries: Iterable[Summary]) -> Iterator[bytes]:
    for number, each in enumerate(summaries):
        count = len(each.people)
        title = f"{printable(each.document.id) or 'text'}: {count or 'no'} {'person' if count == 1 else 'people'}\n"
        cells = [["name", "count", "note", "also written"]] if count else []
        for person, row in zip(each.people, _rows(each), strict=True):
            note = ", ".join(mark for mark in ("owner", "ambiguous") if row[mark])
            others = (variant for variant in person.variants if clean(variant) != row["name"])
            cells.append([row["name"], str(row["count"]), note, " | ".join(others)])
        yield (("\n" if number else "") + title + aligned(cells)).encode()


_WRITERS: dict[str | None, Callable[[Iterable[Summary]], Iterator[bytes]]] = {
    "table": _table,
    "csv": _csv,
    "jsonl": _jsonl,
}
