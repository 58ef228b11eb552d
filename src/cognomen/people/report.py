"""A row for each person, as a table for reading, CSV or JSON Lines."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from typing import Any

from cognomen.document import Document, Member, Name
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.names.cleaning import clean
from cognomen.people.graph import Rows, graph_writer
from cognomen.people.linking import link
from cognomen.people.owner import page_owner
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
    if format not in ("table", "csv", "jsonl") or (out and out.suffix.lower() == ".gz"):
        raise OutputError("people are written as .csv, .jsonl or .txt; use one of those, or choose with -f", out)
    if out and graph and out.resolve() == graph.resolve():
        raise OutputError("given for both the rows and the graph; name two files", out)
    if not (first := list(islice(documents, 1))):
        return False
    further = (*AFFILIATION_KEYS * affiliations, *_OF_A_MEMBER * roster)
    with ExitStack() as stack:
        file = stack.enter_context(replacing(out)) if out else sys.stdout.buffer
        draw = stack.enter_context(graph_writer(graph, max_together=max_together)) if graph else None
        if format == "csv":
            file.write(csv_line((*COLUMNS, *further)))
        for number, document in enumerate(chain(first, documents)):
            rows = list(_rows(document, further))
            if draw:
                draw(document, rows)
            if format == "table":
                file.write((("\n" if number else "") + _table(document, rows, further)).encode())
            elif format == "csv":
                file.writelines(_csv_line(row, further) for row in rows)
            else:
                file.writelines(to_line({"format_version": FORMAT_VERSION} | row) for row in rows)
    return True


def _rows(document: Document, further: Sequence[str]) -> Iterator[dict[str, Any]]:
    people, roster = link(document), {member.name.start: member for member in document.roster or ()}
    owner = page_owner(document, people)
    for number, person in enumerate(people, 1):
        name = person.fullest
        details = _details(person.mentions, document, roster) if further else {}
        yield {
            "document": document.id,
            "person": number,
            "name": clean(name.text),
            **{part: getattr(name, part) for part in ("first", "middle", "last", "suffix")},
            "count": len(person.mentions),
            "owner": person is owner,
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


def _csv_line(row: dict[str, Any], further: Sequence[str]) -> bytes:
    return csv_line(" | ".join(row[column]) if column == "variants" else row[column] for column in (*COLUMNS, *further))


def _table(document: Document, rows: Rows, further: Sequence[str]) -> str:
    count = f"{len(rows) or 'no'} {'person' if len(rows) == 1 else 'people'}"
    filled = [column for column in further if column != "former" and any(row[column] for row in rows)]
    cells = [["name", "count", "note", "also written", *filled]] if rows else []
    for row in rows:
        note = ", ".join(mark for mark in ("owner", "ambiguous", "former") if row.get(mark))
        others = " | ".join(variant for variant in row["variants"] if clean(variant) != row["name"])
        cells.append([row["name"], str(row["count"]), note, others, *(row[column] or "" for column in filled)])
    return f"{printable(document.id) or 'text'}: {count}\n{aligned(cells)}"
