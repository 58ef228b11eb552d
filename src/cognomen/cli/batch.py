from pathlib import Path
from typing import Annotated

import typer

from cognomen.batch.run import RunSettings, run_batch, summary
from cognomen.batch.worker import PartFormat
from cognomen.cli.groups import Flags
from cognomen.cli.options import Model, ReadingFlags, Scheduler, SearchFlags
from cognomen.progress import say

_SETTINGS = Flags(
    RunSettings(),
    workers=typer.Option(min=1, metavar="N", help="Processes. [default: one a core]"),
    scheduler=Scheduler,
    timeout=typer.Option(min=0.1, max=1e6, metavar="SECONDS", help="Give up a file that takes longer."),
    shard_mb=typer.Option(min=0.000001, metavar="MB", help="Input for each part. [default: 0.4 to 4]"),
    retry_failed="Try what is in errors.jsonl again.",
    prune="Drop the results of files that are no longer given.",
)


def batch(
    inputs: Annotated[
        list[str], typer.Argument(metavar="INPUT...", help="Files, folders, JSON Lines and WARC archives.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to resume.")],
    format: Annotated[PartFormat, typer.Option("--format", "-f", help="Of the parts.")] = "jsonl",
    *,
    settings: Annotated[RunSettings, _SETTINGS],
    search: SearchFlags,
    model: Model = None,
    reading: ReadingFlags,
) -> None:
    """Find the names in a great many documents, on every core or a Dask cluster. Run it again to resume."""
    if settings.workers and settings.scheduler:
        raise typer.BadParameter("give --workers or --scheduler, not both; a cluster has its own workers")
    try:
        counts = run_batch(inputs, output, reading, search, settings, model=model, format=format)
    except KeyboardInterrupt:
        say("stopped; give the same command again to resume")
        raise typer.Exit(130) from None
    print(summary(output, counts))
    if counts["errors"]:
        raise typer.Exit(1)
