from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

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
    complain,
)
from cognomen.document import Document
from cognomen.progress import progress
from cognomen.readers.limits import Limits
from cognomen.readers.sources import STDIN, refuse_overwriting

_LIMITS = Limits()


def people(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[INPUT]...", help="Documents, or a batch's folder; - or none for standard input."),
    ] = None,
    format: Annotated[
        Literal["table", "csv", "jsonl"] | None,
        typer.Option("--format", "-f", help="[default: by -o's extension, else table]"),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")] = None,
    graph: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write who is named with whom, as GraphML.")
    ] = None,
    max_together: Annotated[
        int, typer.Option(min=2, metavar="N", help="Draw no edges for a line that names more people.")
    ] = 200,
    column: Column = None,
    order: NameOrder = None,
    encoding: Encoding = None,
    min_confidence: MinConfidence = 0.0,
    model: Model = None,
    max_file_mb: MaxFileMb = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> None:
    """Link the mentions in each document that are one person, and mark the page's likely owner."""
    from cognomen.batch.results import named_documents
    from cognomen.batch.work import Options
    from cognomen.people.report import report

    paths, failures = inputs or [STDIN], Failures()
    for path in filter(None, (output, graph)):
        refuse_overwriting(path, paths)
    options = Options(min_confidence=min_confidence, column=column, encoding=encoding, order=order)
    limits = Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth)

    def documents() -> Iterator[Document]:
        with progress("documents") as advance:
            for document in named_documents(paths, model=model, options=options, limits=limits, on_error=failures):
                yield document
                advance(1)

    if not report(documents(), output, format, graph=graph, max_together=max_together) and not failures.count:
        complain("the inputs hold no documents, so nothing was written")
    failures.exit()


def register(app: typer.Typer) -> None:
    app.command()(people)
