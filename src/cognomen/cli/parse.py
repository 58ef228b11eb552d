import sys
from dataclasses import replace
from typing import Annotated, Literal

import typer

from cognomen.cli.common import Failures
from cognomen.cli.options import Encoding, Model, NameOrder
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.finder import load
from cognomen.readers.decoding import decode
from cognomen.readers.sources import STDIN, source_name
from cognomen.writers import write
from cognomen.writers.table import name_table


def parse(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Without any, a name a line from standard input.")
    ] = None,
    format: Annotated[Literal["table", "jsonl"], typer.Option("--format", "-f", help="How to print.")] = "table",
    order: NameOrder = None,
    encoding: Encoding = None,
    model: Model = None,
) -> None:
    """Parse strings that are known to be one name each."""
    failures = Failures()
    strings = names or _standard_input(encoding, failures)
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


def _standard_input(encoding: str | None, failures: Failures) -> list[str]:
    try:
        text, notice = decode(sys.stdin.buffer.read(), encoding=encoding)
    except InputError as error:
        raise InputError(error.cause, source_name(STDIN)) from error
    if notice:
        failures(replace(notice, source=source_name(STDIN)))
    return [line for line in text.splitlines() if line.strip()]
