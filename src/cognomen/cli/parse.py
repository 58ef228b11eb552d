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
from cognomen.writers import Export, write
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
    parsed = list(zip(strings, load(model).parse_all(strings, order=order), strict=True))
    for text in (text for text, name in parsed if name is None):
        failures(f"{text!r}: no letters, so no name; give one person's name")
    documents = [Document(text, str(number), (name,) if name else ()) for number, (text, name) in enumerate(parsed, 1)]
    if format == "table":
        everyone = Document("", names=tuple(name for _, name in parsed if name))
        sys.stdout.buffer.write(name_table(everyone, Export()).encode())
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
