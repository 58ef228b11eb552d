"""A row for each person, as a table for reading, CSV or JSON Lines."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.census import Census, census
from cognomen.people.graph import graph_writer
from cognomen.records import to_line
from cognomen.writers import format_of
from cognomen.writers.sheets import csv_line
from cognomen.writers.table import printable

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
        raise OutputError(f"{out}: people are written as .csv, .jsonl or .txt; use one of those, or choose with -f")
    if out and graph and out.resolve() == graph.resolve():
        raise OutputError(f"{out}: given for both the rows and the graph; name two files")
    if not (first := list(islice(documents, 1))):
        return False
    with ExitStack() as stack:
        file = stack.enter_context(replacing(out)) if out else sys.stdout.buffer
        add = stack.enter_context(graph_writer(graph, max_together=max_together)) if graph else None

        def censuses() -> Iterator[Census]:
            for each in map(census, chain(first, documents)):
                if add:
                    add(each)
                yield each

        file.writelines(_WRITERS[format](censuses()))
    return True


def _rows(census: Census) -> Iterator[dict[str, Any]]:
    for number, person in enumerate(census.people, 1):
        name = person.fullest
        yield {
            "document": census.document.id,
            "person": number,
            "name": clean(name.text),
            **{part: getattr(name, part) for part in ("first", "middle", "last", "suffix")},
            "count": len(person.mentions),
            "owner": person is census.owner,
            "ambiguous": person.ambiguous,
            "variants": person.variants,
            "mentions": [[mention.start, mention.end] for mention in person.mentions],
        }


def _jsonl(censuses: Iterable[Census]) -> Iterator[bytes]:
    return (to_line({"format_version": FORMAT_VERSION} | row) for each in censuses for row in _rows(each))


def _csv(censuses: Iterable[Census]) -> Iterator[bytes]:
    yield csv_line(COLUMNS)
    for row in chain.from_iterable(map(_rows, censuses)):
        row["variants"] = " | ".join(row["variants"])
        yield csv_line([row[column] for column in COLUMNS])


def _table(censuses: Iterable[Census]) -> Iterator[bytes]:
    for number, each in enumerate(censuses):
        count = len(each.people)
        lines = [f"{printable(each.document.id) or 'text'}: {count or 'no'} {'person' if count == 1 else 'people'}"]
        cells = [["name", "count", "note", "also written"]] * bool(count)
        for person, row in zip(each.people, _rows(each), strict=True):
            note = ", ".join(mark for mark in ("owner", "ambiguous") if row[mark])
            others = (variant for variant in person.variants if clean(variant) != row["name"])
            cells.append([printable(cell) for cell in (row["name"], str(row["count"]), note, " | ".join(others))])
        widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        for line in cells:
            padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
            lines.append("  ".join(padded).rstrip())
        yield ("\n" * (number > 0) + "\n".join(lines) + "\n").encode()


_WRITERS: dict[str | None, Callable[[Iterable[Census]], Iterator[bytes]]] = {
    "table": _table,
    "csv": _csv,
    "jsonl": _jsonl,
}
