import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.common import Failures, Model, Threads
from cognomen.document import Document
from cognomen.finder import load
from cognomen.progress import progress
from cognomen.readers import read
from cognomen.writers import FORMATS, write


def find(
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="[INPUT]...", help="Files or folders; - or none for standard input.")
    ] = None,
    format: Annotated[str | None, typer.Option("--format", "-f", help=f"One of: {', '.join(FORMATS)}.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")] = None,
    min_confidence: Annotated[float, typer.Option(min=0, max=1, help="Leave out less certain names.")] = 0.0,
    model: Model = None,
    threads: Threads = 1,
) -> None:
    """Find and divide the names in text, HTML or JSON Lines."""
    finder, failures = load(model, threads), Failures()

    def documents() -> Iterator[Document]:
        with progress("documents") as advance:
            for path in inputs or ["-"]:
                for document in read(path, on_error=failures):
                    yield document
                    advance(1)

    write(finder.pipe(documents(), min_confidence=min_confidence), output or sys.stdout.buffer, format)
    failures.exit()


def register(app: typer.Typer) -> None:
    app.command()(find)
