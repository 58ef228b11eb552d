import sys
from dataclasses import replace
from typing import Annotated, Literal

import typer

from cognomen.cli.common import Failures
from cognomen.cli.options import Model
from cognomen.document import Document, Order
from cognomen.errors import InputError
from cognomen.finder import load
from cognomen.readers.charsets import decode
from cognomen.writers import write
from cognomen.writers.table import name_table


def parse(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Without any, a name a line from standard input.")
    ] = None,
    format: Annotated[Literal["table", "jsonl"], typer.Option("--format", "-f", help="How to print.")] = "table",
    order: Annotated[Order | None, typer.Option(help="How names without a comma or initials are printed.")] = None,
    model: Model = None,
) -> None:
    """Divide strings that are known to be one name each."""
    strings, failures = names or _standard_input(), Failures()
    documents = []
    for number, (text, name) in enumerate(zip(strings, load(model).parse_all(strings, order=order), strict=True), 1):
        document = Document(text, str(number))
        documents.append(replace(document, names=(name,)) if name else document)
        if name is None:
            failures(f"{text!r}: no letters, so no name; give one person's name")
    if format == "table":
        sys.stdout.buffer.write(name_table([name for document in documents for name in document.names]).encode())
    else:
        write(documents, sys.stdout.buffer, format)
    failures.exit()


def _standard_input() -> list[str]:
    try:
        return [line for line in decode(sys.stdin.buffer.read()).splitlines() if line.strip()]
    except ValueError as error:
        raise InputError(f"<stdin>: {error}") from error


def register(app: typer.Typer) -> None:
    app.command()(parse)
