from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.common import Failures
from cognomen.cli.groups import Flags
from cognomen.cli.options import Inputs, Model, NameOrder, ReadingFlags, Scheduler
from cognomen.network.building import network_of
from cognomen.network.folder import check_folder
from cognomen.network.options import Linking, TableFormat
from cognomen.network.outputs import outputs
from cognomen.network.reading import NetworkInputs
from cognomen.pipeline import Search
from cognomen.readers.sources import STDIN
from cognomen.terminal import complain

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
    built = network_of(NetworkInputs(paths, reading, search, model), linking, failures)
    if built.counts["documents"]:
        built.write(output, format)
        totals, _, gaps = built.summary().partition("\n")
        print(f"{totals}; open {output / 'network.html'}")
        if gaps:
            print(f"{gaps}; see {output / f'pages.{format}'}")
    elif not failures.count:
        complain("the inputs hold no documents, so nothing was written")
    failures.exit()
