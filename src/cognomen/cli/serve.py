from pathlib import Path
from typing import Annotated

import typer

from cognomen.annotation import comparison, merging
from cognomen.cli.options import Model, limit_flags
from cognomen.extras import needs
from cognomen.readers import Limits

_LIMITS = limit_flags(Limits(file_mb=25, unpacked_mb=100), "Largest file or other request.")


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
    *,
    limits: Annotated[Limits, _LIMITS],
) -> None:
    """Serve the review page and the HTTP API."""
    with needs("serve"):
        from cognomen.server import running
        from cognomen.server.guard import Access

    access = Access(host=host, token=token, names=tuple(allow_host or ()), limits=limits)
    if compare:
        if store is None:
            raise typer.BadParameter("--compare needs a STORE to merge into: cognomen serve MERGED --compare A B")
        merging.merge(comparison.compare(*compare), store, {})
    running.serve(store or Path(typer.get_app_dir("cognomen"), "store"), access, port, model)
