"""The server's one store."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Annotated

from anyio import from_thread
from fastapi import Depends, Request

from cognomen.annotation.store import Store
from cognomen.corpus.store_format import Entry
from cognomen.errors import OutputError
from cognomen.server.page import jobs
from cognomen.server.workers import RequestWorkers, is_large

_store_at = cache(Store)


async def _store(request: Request) -> Store:
    return _store_at(request.app.state.store)


SharedStore = Annotated[Store, Depends(_store)]


def with_doubts_raised(entries: Sequence[Entry], store: Store, workers: RequestWorkers) -> list[Entry]:
    """Return the entries, after searching those that need it. Call it from a route's thread."""
    waiting = {entry.key: entry for entry in entries if not (entry.annotation.searched or entry.annotation.reviewed)}
    if waiting:
        large = is_large(sum(len(entry.text) for entry in waiting.values()))
        with suppress(OutputError):  # a store that cannot be written still opens
            from_thread.run(partial(workers.run, partial(jobs.search, store.path, list(waiting)), large=large))
    return [store.entry(entry.key) if entry.key in waiting else entry for entry in entries]
