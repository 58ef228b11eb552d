from pathlib import Path
from typing import Annotated, Literal

import typer

from cognomen.cli.groups import with_option_groups
from cognomen.cli.options import Model, Scheduler
from cognomen.pipeline import Search
from cognomen.progress import say
from cognomen.readers import Reading
from cognomen.readers.limits import MEGABYTE


@with_option_groups
def batch(
    inputs: Annotated[
        list[str], typer.Argument(metavar="INPUT...", help="Files, folders, JSON Lines and WARC archives.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to resume.")],
    format: Annotated[Literal["jsonl", "parquet"], typer.Option("--format", "-f", help="Of the parts.")] = "jsonl",
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes. [default: one a core]")] = None,
    scheduler: Scheduler = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=1e6, metavar="SECONDS", help="Give up a file that takes longer.")
    ] = 120,
    shard_mb: Annotated[
        float | None, typer.Option(min=0.000001, metavar="MB", help="Input for each part. [default: 0.4 to 4]")
    ] = None,
    retry_failed: Annotated[bool, typer.Option("--retry-failed", help="Try what is in errors.jsonl again.")] = False,
    prune: Annotated[bool, typer.Option("--prune", help="Drop the results of files that are no longer given.")] = False,
    *,
    search: Search,
    model: Model = None,
    reading: Reading,
) -> None:
    """Find the names in a great many documents, on every core or a Dask cluster. Run it again to resume."""
    from cognomen.batch.run import RunSettings, run_batch, summary

    if workers and scheduler:
        raise typer.BadParameter("give --workers or --scheduler, not both; a cluster has its own workers")
    settings = RunSettings(
        workers=workers,
        scheduler=scheduler,
        timeout=timeout,
        shard_bytes=round(shard_mb * MEGABYTE) if shard_mb else None,
        retry_failed=retry_failed,
        prune=prune,
    )
    try:
        counts = run_batch(inputs, output, reading, search, settings, model=model, format=format)
    except KeyboardInterrupt:
        say("stopped; give the same command again to resume")
        raise typer.Exit(130) from None
    print(summary(output, counts))
    if counts["errors"]:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command()(batch)
