import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.common import (
    Column,
    Encoding,
    Failures,
    MaxDepth,
    MaxFileMb,
    MaxPages,
    MaxUnpackedMb,
    MinConfidence,
    Model,
    NameOrder,
    Threads,
    complain,
)
from cognomen.columns import with_column_order
from cognomen.document import Document
from cognomen.finder import load
from cognomen.progress import progress
from cognomen.readers import Limits, read
from cognomen.readers.sources import STDIN, refuse_overwriting
from cognomen.writers import FORMATS, check_format, format_of, write
from cognomen.writers.pubmed import UNNAMED_GROUP

_LIMITS = Limits()


def find(
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="[INPUT]...", help="Files or folders; - or none for standard input.")
    ] = None,
    format: Annotated[
        str | None,
        typer.Option("--format", "-f", help=f"One of: {', '.join(FORMATS)}. [default: by -o's extension, else table]"),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")] = None,
    investigators: Annotated[
        bool, typer.Option("--investigators", help="Keep only the members of the article's study group.")
    ] = False,
    column: Column = None,
    order: NameOrder = None,
    fix_case: Annotated[bool, typer.Option("--fix-case", help="Repair names printed in ALL CAPS.")] = False,
    bom: Annotated[bool, typer.Option("--bom", help="Open CSV with the byte-order mark that Excel needs.")] = False,
    encoding: Encoding = None,
    min_confidence: MinConfidence = 0.0,
    model: Model = None,
    threads: Threads = 1,
    max_file_mb: MaxFileMb = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> None:
    """Find and divide the names in text, HTML, JATS, PDF, DOCX, Markdown, spreadsheets or JSON Lines."""
    paths, failures = inputs or [STDIN], Failures()
    limits = Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth)
    if output:
        refuse_overwriting(output, paths)
        format = format or format_of(output)
        if output.suffix and not format:
            complain(f"{output}: no format has this extension, so writing a table; choose another with -f")
    check_format(format or "table")
    finder = load(model, threads)

    def documents() -> Iterator[Document]:
        with progress("documents") as advance:
            for path in paths:
                for document in read(path, on_error=failures, column=column, encoding=encoding, limits=limits):
                    if blank := document.fields.get("blank_pages"):
                        complain(f"{document.id}: blank pages {blank}; if they should have text, they need OCR")
                    yield replace(document, order=order) if order else document
                    advance(1)

    found = finder.pipe(with_column_order(documents(), finder))
    if investigators:
        found = _members(found, format)
    if min_confidence:  # after locating, for which doubtful names are evidence too
        found = (_confident(document, min_confidence) for document in found)
    first = list(islice(found, 1))
    if first or not failures.count:  # with nothing read, an earlier output stays as it was
        out = output or sys.stdout.buffer
        write(chain(first, found), out, format, investigators=investigators, fix_case=fix_case, bom=bom)
    failures.exit()


def _members(documents: Iterable[Document], format: str | None) -> Iterator[Document]:
    from cognomen.investigators import investigators

    for document in map(investigators, documents):
        if not document.names and "row" not in document.fields:
            complain(f"{document.id}: no investigator list found; to get every name, leave out --investigators")
        if format == "pubmed-deposit" and not all(name.group for name in document.names):
            complain(f"{document.id}: no group name is printed; replace {UNNAMED_GROUP!r} in the output with it")
        yield document


def _confident(document: Document, least: float) -> Document:
    names = (name for name in document.names if name.confidence is None or name.confidence >= least)
    return replace(document, names=tuple(names))


def register(app: typer.Typer) -> None:
    app.command()(find)
