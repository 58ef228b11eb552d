from pathlib import Path
from typing import Annotated, Literal

import typer

from cognomen.cli.common import (
    Column,
    Encoding,
    MaxDepth,
    MaxFileMb,
    MaxPages,
    MaxUnpackedMb,
    MinConfidence,
    Model,
    NameOrder,
)
from cognomen.progress import say
from cognomen.readers.limits import MEGABYTE, Limits

_LIMITS = Limits()


def batch(
    inputs: Annotated[
        list[str], typer.Argument(metavar="INPUT...", help="Files, folders, JSON Lines and WARC archives.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to resume.")],
    format: Annotated[Literal["jsonl", "parquet"], typer.Option("--format", "-f", help="Of the parts.")] = "jsonl",
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes. [default: one a core]")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=1e6, metavar="SECONDS", help="Give up a file that takes longer.")
    ] = 120,
    shard_mb: Annotated[
        float | None, typer.Option(min=0.000001, metavar="MB", help="Input for each part. [default: 0.4 to 4]")
    ] = None,
    retry_failed: Annotated[bool, typer.Option("--retry-failed", help="Try what is in errors.jsonl again.")] = False,
    prune: Annotated[bool, typer.Option("--prune", help="Drop the results of files that are no longer given.")] = False,
    column: Column = None,
    order: NameOrder = None,
    encoding: Encoding = None,
    min_confidence: MinConfidence = 0.0,
    model: Model = None,
    max_file_mb: MaxFileMb = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> None:
    """Find the names in a great many documents, on every core or a Dask cluster. Run it again to resume."""
    from cognomen.batch.run import Settings, run_batch, summary
    from cognomen.batch.work import Options

    if workers and scheduler:
        raise typer.BadParameter("give --workers or --scheduler, not both; a cluster has its own workers")
    options = Options(format=format, min_confidence=min_confidence, column=column, encoding=encoding, order=order)
    settings = Settings(
        workers=workers,
        scheduler=scheduler,
        limits=Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth),
        timeout=timeout,
        shard_bytes=round(shard_mb * MEGABYTE) if shard_mb else None,
        retry_failed=retry_failed,
        prune=prune,
    )
    try:
        counts = run_batch(inputs, output, model, options, settings)
    except KeyboardInterrupt:
        say("stopped; give the same command again to resume")
        raise typer.Exit(130) from None
    print(summary(output, counts))
    if counts["errors"]:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command()(batch)
