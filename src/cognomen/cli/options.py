"""The flags that several commands share, each declared once."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.groups import Flags
from cognomen.document import Order
from cognomen.pipeline import Search
from cognomen.readers import Limits, Reading

Inputs = Annotated[
    list[str] | None,
    typer.Argument(metavar="[INPUT]...", help="Files, folders or a batch's folder; - or none for standard input."),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")]
Model = Annotated[Path | None, typer.Option(metavar="DIR", help="A trained model. [default: the bundled one]")]
NameOrder = Annotated[Order | None, typer.Option(help="How names without a comma or initials are printed.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Override the inputs' encoding.")]


def _without_logs(address: str | None) -> str | None:
    """What Dask would log with a traceback, up to the end of the process, reaches the user as one line instead."""
    if address:
        logging.disable(logging.ERROR)
    return address


Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", callback=_without_logs, help="Run on this Dask cluster.")
]


def limit_flags(defaults: Limits, largest: str) -> Flags:
    return Flags(
        defaults,
        file_mb=typer.Option("--max-file-mb", min=0, metavar="MB", help=largest),
        unpacked_mb=typer.Option("--max-unpacked-mb", min=0, metavar="MB", help="Most that a file may unpack to."),
        pages=typer.Option("--max-pages", min=1, metavar="N", help="Most pages in a PDF."),
        depth=typer.Option("--max-depth", min=1, metavar="N", help="Deepest nesting of HTML."),
    )


_READING = Flags(
    Reading(),
    column=Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The column with the names, unless it is a known export; repeatable."),
    ],
    separator=typer.Option(metavar="SEP", help="What stands between a cell's people. [default: learnt]"),
    encoding=Encoding,
    limits=limit_flags(Limits(), "Largest file."),
)
_SEARCH = Flags(
    Search(),
    investigators="Keep only the members of the article's study group.",
    group=typer.Option(metavar="NAME", help="State the study group's name."),
    unique="List a member who is printed several times once.",
    marked_only="Keep only the members that the publisher's XML marks up.",
    affiliations="Add each name's affiliation, role and degrees.",
    works="Add the publications that each document lists, with title, year and venue.",
    roster="Add the position of each member that a page lists, and whether former.",
    order=NameOrder,
    min_confidence=typer.Option(min=0, max=1, help="Leave out less certain names."),
)
ReadingFlags = Annotated[Reading, _READING]
SearchFlags = Annotated[Search, _SEARCH]
