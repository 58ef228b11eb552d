import sys
from dataclasses import replace
from typing import Annotated

import typer

from cognomen import pipeline
from cognomen.cli.common import Failures
from cognomen.cli.groups import Flags
from cognomen.cli.options import Inputs, Model, Output, ReadingFlags, SearchFlags
from cognomen.exporting import planned, write_export
from cognomen.finder import load
from cognomen.progress import counting
from cognomen.readers.sources import STDIN, refuse_overwriting
from cognomen.writers import FORMATS, Export

_EXPORT = Flags(
    Export(),
    format=typer.Option(
        "--format", "-f", help=f"One of: {', '.join(FORMATS)}. [default: by -o's extension, else table]"
    ),
    join=typer.Option(
        metavar="SEP", help='In CSV or XLSX, a row for each input row, its people as "Last, First" joined by SEP.'
    ),
    fix_case="Fix names printed in ALL CAPS.",
    bom="Open CSV with the byte-order mark that Excel needs.",
    replace="With --into, also correct its members, and remove those not printed.",
)


def find(
    inputs: Inputs = None,
    *,
    output: Output = None,
    export: Annotated[Export, _EXPORT],
    into: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write a copy of this JATS, PubMed or deposit XML with the members in it."),
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Report how the members in this XML record differ from the printed ones."),
    ] = None,
    search: SearchFlags,
    one_record: Annotated[
        bool, typer.Option("--one-record", help="The inputs are one article, given first, and its supplements.")
    ] = False,
    model: Model = None,
    threads: Annotated[int, typer.Option(min=1, metavar="N", help="Threads for the network.")] = 1,
    reading: ReadingFlags,
) -> None:
    """Find and parse the names in text, web pages and archives, XML, PDF, DOCX, spreadsheets, records or JSON Lines."""
    paths, failures = inputs or [STDIN], Failures()
    if output:
        refuse_overwriting(output, [*paths, *filter(None, (into, compare))])
    search, export = planned(replace(search, one_record=one_record), export, reading.limits, into=into, compare=compare)
    documents = counting(pipeline.run(paths, reading, search, load(model, threads), failures))
    if into and export.replace:  # the members of an input that failed would be removed
        documents = iter(list(documents))
        failures.exit()
    write_export(failures.unless_nothing_is_read(documents), output or sys.stdout.buffer, export, failures)
    failures.exit()
