from pathlib import Path
from typing import Annotated

import typer

from cognomen.cli.options import MaxDepth, MaxPages, MaxUnpackedMb, Model
from cognomen.extras import needs
from cognomen.readers import Limits

_LIMITS = Limits(file_mb=25, unpacked_mb=100)


def serve(
    store: Annotated[
        Path | None, typer.Argument(metavar="[STORE]", help="Where work is saved. [default: in your settings folder]")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free port.")] = 8765,
    compare: Annotated[
        tuple[Path, Path] | None,
        typer.Option(metavar="A B", help="Merge two annotators' stores into STORE, to settle their disagreements."),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but this machine's needs a token.")] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option("--token", envvar="COGNOMEN_TOKEN", metavar="TEXT", help="What clients must send.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another host name to answer to; needs a token.")
    ] = None,
    model: Model = None,
    max_file_mb: Annotated[
        float, typer.Option(min=0, metavar="MB", help="Largest file or other request.")
    ] = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> None:
    """Serve the review page and the HTTP API."""
    from cognomen.annotation import comparison, merging

    with needs("serve"):
        from cognomen.server import running
        from cognomen.server.guard import Access

    limits = Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth)
    access = Access(host=host, token=token, names=tuple(allow_host or ()), limits=limits)
    if compare:
        if store is None:
            raise typer.BadParameter("--compare needs a STORE to merge into: cognomen serve MERGED --compare A B")
        merging.merge(comparison.compare(*compare), store, {})
    running.serve(store or Path(typer.get_app_dir("cognomen"), "store"), access, port, model)


def register(app: typer.Typer) -> None:
    app.command()(serve)
