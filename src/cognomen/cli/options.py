"""The flags that several commands share, each declared once."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.groups import option_group
from cognomen.document import Order
from cognomen.pipeline import Search
from cognomen.readers import Limits, Reading

Inputs = Annotated[
    list[str] | None,
    typer.Argument(metavar="[INPUT]...", help="Files, folders or a batch's folder; - or none for standard input."),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")]
Model = Annotated[Path | None, typer.Option(metavar="DIR", help="A trained model. [default: the bundled one]")]
Threads = Annotated[int, typer.Option(min=1, metavar="N", help="Threads for the network.")]
NameOrder = Annotated[Order | None, typer.Option(help="How names without a comma or initials are printed.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Override the inputs' encoding.")]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, help="Leave out less certain names.")]
MaxFileMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Largest file.")]
MaxUnpackedMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Most that a file may unpack to.")]
MaxPages = Annotated[int, typer.Option(min=1, metavar="N", help="Most pages in a PDF.")]
MaxDepth = Annotated[int, typer.Option(min=1, metavar="N", help="Deepest nesting of HTML.")]

_LIMITS = Limits()


def _without_logs(address: str | None) -> str | None:
    """What Dask would log with a traceback, up to the end of the process, reaches the user as one line instead."""
    if address:
        logging.disable(logging.ERROR)
    return address


Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", callback=_without_logs, help="Run on this Dask cluster.")
]


@option_group
def _limits(
    max_file_mb: MaxFileMb = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> Limits:
    return Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth)


@option_group
def _reading(
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The column with the names, unless it is a known export; repeatable."),
    ] = None,
    separator: Annotated[
        str | None, typer.Option(metavar="SEP", help="What stands between a cell's people. [default: learnt]")
    ] = None,
    encoding: Encoding = None,
    *,
    limits: Limits,
) -> Reading:
    return Reading(column=column, separator=separator, encoding=encoding, limits=limits)


@option_group
def _search(
    investigators: Annotated[
        bool, typer.Option("--investigators", help="Keep only the members of the article's study group.")
    ] = False,
    group: Annotated[str | None, typer.Option(metavar="NAME", help="State the study group's name.")] = None,
    unique: Annotated[bool, typer.Option("--unique", help="List a member who is printed several times once.")] = False,
    marked_only: Annotated[
        bool, typer.Option("--marked-only", help="Keep only the members that the publisher's XML marks up.")
    ] = False,
    affiliations: Annotated[
        bool, typer.Option("--affiliations", help="Add each name's affiliation, role and degrees.")
    ] = False,
    works: Annotated[
        bool, typer.Option("--works", help="Add the publications that each document lists, with title, year and venue.")
    ] = False,
    roster: Annotated[
        bool, typer.Option("--roster", help="Add the position of each member that a page lists, and whether former.")
    ] = False,
    order: NameOrder = None,
    min_confidence: MinConfidence = 0.0,
) -> Search:
    return Search(
        order=order,
        min_confidence=min_confidence,
        affiliations=affiliations,
        works=works,
        roster=roster,
        investigators=investigators,
        group=group,
        unique=unique,
        marked_only=marked_only,
    )
