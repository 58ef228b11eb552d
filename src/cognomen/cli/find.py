import sys
from dataclasses import replace
from typing import Annotated

import typer

from cognomen import pipeline
from cognomen.cli.common import Failures
from cognomen.cli.groups import with_option_groups
from cognomen.cli.options import Inputs, Model, Output, Threads
from cognomen.exporting import planned, write_export
from cognomen.finder import load
from cognomen.pipeline import Search
from cognomen.progress import counting
from cognomen.readers import Reading
from cognomen.readers.sources import STDIN, refuse_overwriting
from cognomen.writers import FORMATS, Export


@with_option_groups
def find(
    inputs: Inputs = None,
    *,
    format: Annotated[
        str | None,
        typer.Option("--format", "-f", help=f"One of: {', '.join(FORMATS)}. [default: by -o's extension, else table]"),
    ] = None,
    output: Output = None,
    into: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write a copy of this JATS, PubMed or deposit XML with the members in it."),
    ] = None,
    is_replacing: Annotated[
        bool, typer.Option("--replace", help="With --into, also correct its members, and remove those not printed.")
    ] = False,
    compare: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Report how the members in this XML record differ from the printed ones."),
    ] = None,
    search: Search,
    one_record: Annotated[
        bool, typer.Option("--one-record", help="The inputs are one article, given first, and its supplements.")
    ] = False,
    join: Annotated[
        str | None,
        typer.Option(
            metavar="SEP", help='In CSV or XLSX, a row for each input row, its people as "Last, First" joined by SEP.'
        ),
    ] = None,
    fix_case: Annotated[bool, typer.Option("--fix-case", help="Fix names printed in ALL CAPS.")] = False,
    bom: Annotated[bool, typer.Option("--bom", help="Open CSV with the byte-order mark that Excel needs.")] = False,
    model: Model = None,
    threads: Threads = 1,
    reading: Reading,
) -> None:
    """Find and parse the names in text, web pages and archives, XML, PDF, DOCX, spreadsheets, records or JSON Lines."""
    paths, failures = inputs or [STDIN], Failures()
    search = replace(search, one_record=one_record)
    export = Export(format=format, fix_case=fix_case, bom=bom, join=join, replace=is_replacing)
    if output:
        refuse_overwriting(output, [*paths, *filter(None, (into, compare))])
    search, export = planned(search, export, reading.limits, into=into, compare=compare)
    documents = counting(pipeline.run(paths, reading, search, load(model, threads), failures))
    if into and is_replacing:  # the members of an input that failed would be removed
        documents = iter(list(documents))
        failures.exit()
    write_export(failures.unless_nothing_is_read(documents), output or sys.stdout.buffer, export, failures)
    failures.exit()


def register(app: typer.Typer) -> None:
    app.command()(find)
