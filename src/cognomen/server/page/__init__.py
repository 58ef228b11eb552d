"""The routes behind the review page, which share the server's one store. They are not public."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from anyio import from_thread
from fastapi import Depends, Request

from cognomen.annotation.store import Store
from cognomen.corpus.store_format import Entry
from cognomen.errors import OutputError
from cognomen.server import jobs
from cognomen.server.workers import run


async def _store(request: Request) -> Any:
    return request.app.state.store


SharedStore = Annotated[Store, Depends(_store)]


def with_doubts_raised(entries: Sequence[Entry], store: Store, request: Request) -> list[Entry]:
    """Return the entries, after searching those that need it. Call it from a route's thread."""
    waiting = {each.key: each.text for each in entries if not (each.annotation.searched or each.annotation.reviewed)}
    if waiting:
        with suppress(OutputError):  # a store that cannot be written still opens
            from_thread.run(run, request, partial(jobs.raise_doubts, store.path, list(waiting)), list(waiting.values()))
    return [store.entry(entry.key) if entry.key in waiting else entry for entry in entries]
