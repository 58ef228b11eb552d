from pathlib import Path
from typing import Annotated, Literal

import typer

from cognomen import pipeline
from cognomen.cli.common import Failures
from cognomen.cli.options import Inputs, Model, Output, ReadingFlags, SearchFlags
from cognomen.errors import Notice
from cognomen.people.report import report
from cognomen.progress import counting
from cognomen.readers.sources import STDIN, refuse_overwriting
from cognomen.terminal import complain
from cognomen.works import find_works


def people(
    inputs: Inputs = None,
    format: Annotated[
        Literal["table", "csv", "jsonl"] | None,
        typer.Option("--format", "-f", help="[default: by -o's extension, else table]"),
    ] = None,
    output: Output = None,
    graph: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write who is named with whom, as GraphML.")
    ] = None,
    max_together: Annotated[
        int, typer.Option(min=2, metavar="N", help="Draw no edges for a line that names more people.")
    ] = 200,
    *,
    search: SearchFlags,
    model: Model = None,
    reading: ReadingFlags,
) -> None:
    """Link the mentions in each document that are one person, and mark the page's likely owner."""
    paths, failures = inputs or [STDIN], Failures()
    for path in filter(None, (output, graph)):
        refuse_overwriting(path, paths)
    if search.works:
        failures(Notice("people has no place for what --works finds, which is left out; use 'cognomen find'"))
    found = pipeline.run(paths, reading, search, pipeline.load_with_parts(model), failures, keep_names=True)
    found = (find_works(each) if each.works is None else each for each in found)  # which tell who owns a page
    steps = {"affiliations": search.affiliations, "roster": search.roster}
    is_written = report(counting(found), output, format, graph=graph, max_together=max_together, **steps)
    if not (is_written or failures.count):
        complain("the inputs hold no documents, so nothing was written")
    failures.exit()
