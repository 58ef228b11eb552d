from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.common import Failures
from cognomen.cli.groups import Flags
from cognomen.cli.options import Inputs, Model, NameOrder, ReadingFlags, Scheduler
from cognomen.errors import InputError, Notice
from cognomen.network.building import Linking, network_of
from cognomen.network.folder import check_folder
from cognomen.network.outputs import TableFormat, outputs
from cognomen.network.reading import NetworkInputs, remark
from cognomen.network.tables import Row
from cognomen.pipeline import Search
from cognomen.readers.sources import STDIN
from cognomen.terminal import complain, counted

_MOST_NOTICES = 5
_LINKING = Flags(
    Linking(),
    min_confidence=typer.Option(min=0, max=1, help="Leave out less certain links between names."),
    corrections=typer.Option(metavar="FILE", help="A table of who is, and who is not, one person."),
    max_authors=typer.Option(min=2, metavar="N", help="Draw no edges for a work with more authors."),
    scheduler=Scheduler,
)


def network(
    inputs: Inputs = None,
    *,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A folder. An earlier network in it is replaced.")
    ],
    format: Annotated[TableFormat, typer.Option("--format", "-f", help="Of the tables.")] = "csv",
    linking: Annotated[Linking, _LINKING],
    min_name_confidence: Annotated[float, typer.Option(min=0, max=1, help="Leave out less certain names.")] = 0.0,
    order: NameOrder = None,
    model: Model = None,
    reading: ReadingFlags,
) -> None:
    """Link people across documents, and write who wrote what with whom: tables, GraphML and a page to look at."""
    paths, failures = inputs or [STDIN], Failures()
    search = Search(order=order, min_confidence=min_name_confidence)
    check_folder(output, outputs(format), linking.files(paths))
    notices: dict[Notice, None] = {}

    def report(problem: InputError | Notice) -> None:
        if isinstance(problem, Notice):
            notices[problem] = None
        else:
            failures(problem)

    built, pages = network_of(NetworkInputs(paths, reading, search, model), linking, report), output / f"pages.{format}"
    for notice in _shown(notices, built.pages, pages):
        failures(notice)
    if built.counts["documents"]:
        built.write(output, format)
        totals, _, gaps = built.summary().partition("\n")
        print(f"{totals}; open {output / 'network.html'}")
        if gaps:
            print(f"{gaps}; see {pages}")
    elif not failures.count:
        complain("the inputs hold no documents, so nothing was written")
    failures.exit()


def _shown(notices: Collection[Notice], pages: list[Row], table: Path) -> list[Notice]:
    """All notices, but of those that stand beside a document in the table of pages only the first few."""
    in_table = {each for page in pages if page["kind"] for each in page["notices"]}
    left_out = set([notice for notice in notices if remark(notice) in in_table][_MOST_NOTICES:])
    more = [Notice(f"{counted(len(left_out), 'more notice')} about documents; see {table}")] if left_out else []
    return [*(notice for notice in notices if notice not in left_out), *more]
