"""Running the model's work away from the event loop, a bounded amount at a time, and only while it is wanted."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from anyio import CancelScope, CapacityLimiter, to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from cognomen.files import Upload
from cognomen.finder import Finder, load
from cognomen.isolation import WorkerLost, WorkerPool

Result = TypeVar("Result")

_LARGE = 200_000  # bytes or characters
_ANY_TEXT = 20  # what even an empty one costs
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


async def run(request: Request, job: Callable[[Finder], Result], inputs: Sequence[str | Upload]) -> Result:
    """Return ``job(finder)``, unless the request's client leaves. The request's body must have been read.

    The texts and files that it works on tell whether it is large. Then it and its result must pickle.
    """
    workers: Workers = request.app.state.workers

    async def cancel_on_departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    with CancelScope() as scope:
        watch = asyncio.create_task(cancel_on_departure())
        try:
            return await workers.run(job, large=_are_large(inputs))
        finally:
            watch.cancel()
    raise HTTPException(_CLIENT_GONE, "the client has gone")


async def answer(request: Request, job: Callable[[Finder], bytes], inputs: Sequence[str | Upload]) -> Response:
    """Answer with the JSON that a job returns."""
    return json_response(await run(request, job, inputs))


def json_response(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


def _are_large(inputs: Sequence[str | Upload]) -> bool:
    """A compressed file may expand to something large, and PDFium is not safe on threads."""
    files = [each.content for each in inputs if isinstance(each, Upload)]
    size = sum(map(len, files)) + sum(_ANY_TEXT + len(each) for each in inputs if isinstance(each, str))
    return size > _LARGE or any(file.startswith(_COMPRESSED) or b"%PDF" in file[:1024] for file in files)
