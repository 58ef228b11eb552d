"""Running the model's work away from the event loop, a bounded amount at a time, and only while it is wanted."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from anyio import CancelScope, CapacityLimiter, to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request

from cognomen.finder import Finder, load
from cognomen.isolation import WorkerLost, WorkerPool

Result = TypeVar("Result")

_LARGE = 200_000  # bytes or characters
_COMPRESSED = (b"\x1f\x8b", b"PK")
_CLIENT_GONE = 499  # nginx's status for this; nobody is there to read it


class Workers:
    """Runs small jobs on threads, and each large one in a process of its own.

    A thread would not do for those: tokenising holds the interpreter's lock for seconds, so that even ``/healthz``
    would wait. A process also gives its memory back, can be stopped, and takes nothing with it if a reader crashes.
    """

    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._finder = load(model)
        self._threads = CapacityLimiter(2)
        self._processes = CapacityLimiter(1)
        self._pools: WeakSet[WorkerPool[Finder]] = WeakSet()

    async def run(self, job: Callable[[Finder], Result], *, large: bool) -> Result:
        """Return ``job(finder)``. Cancelling drops a job that waits and stops a large one; a small one runs out."""
        if not large:
            return await to_thread.run_sync(job, self._finder, limiter=self._threads)
        with closing(WorkerPool(partial(load, self._model))) as pool:
            self._pools.add(pool)
            try:
                return await to_thread.run_sync(pool.run, job, abandon_on_cancel=True, limiter=self._processes)
            except WorkerLost as lost:
                raise HTTPException(500, f"the input {lost}") from None

    def kill(self) -> None:
        """Stop the processes of the large jobs."""
        for pool in self._pools:
            pool.close()


@dataclass(frozen=True)
class RequestWorkers:
    """The workers, for as long as one request's client stays connected."""

    workers: Workers
    request: Request

    async def run(self, job: Callable[[Finder], Result], *, large: bool = False) -> Result:
        """Return ``job(finder)``. A large job and its result must pickle. The request's body must have been read."""
        with CancelScope() as scope:
            watch = asyncio.create_task(self._cancel_on_departure(scope))
            try:
                return await self.workers.run(job, large=large)
            finally:
                watch.cancel()
        raise HTTPException(_CLIENT_GONE, "the client has gone")

    async def _cancel_on_departure(self, scope: CancelScope) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()


def is_large(size: int) -> bool:
    return size > _LARGE


def is_large_file(content: bytes) -> bool:
    """Whether a file is large or may expand to something large. PDFium is, besides, not safe on threads."""
    return is_large(len(content)) or content.startswith(_COMPRESSED) or b"%PDF" in content[:1024]
