"""Running the model's work away from the event loop, a bounded amount at a time."""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException

from cognomen.errors import CognomenError
from cognomen.finder import Finder, load

Result = TypeVar("Result")

_LARGE = 200_000  # bytes or characters
_PACKED = (b"\x1f\x8b", b"PK")


class Workers:
    """Runs small jobs on threads, and each large one in a process of its own.

    A thread would not do for those: tokenising holds the interpreter's lock for seconds, so that even ``/healthz``
    would wait. A process also gives its memory back, and a reader that crashes takes nothing else with it.
    """

    def __init__(self, model: Path | None) -> None:
        self._model = model
        self._finder = load(model)
        self._threads = CapacityLimiter(2)
        self._processes = CapacityLimiter(1)

    async def run(self, job: Callable[[Finder], Result], *, large: bool = False) -> Result:
        """Return ``job(finder)``. A large job and its result must pickle."""
        if large:
            return await to_thread.run_sync(self._in_process, job, limiter=self._processes)
        return await to_thread.run_sync(job, self._finder, limiter=self._threads)

    def _in_process(self, job: Callable[[Finder], Result]) -> Result:
        context = multiprocessing.get_context("spawn")  # an ONNX session does not survive a fork
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, self._model), daemon=True)
        process.start()
        theirs.close()
        try:
            with ours:
                ours.send(job)
                outcome: Result | CognomenError = ours.recv()
        except (EOFError, ConnectionError):
            cause = "the worker ended without an answer, perhaps for lack of memory; send a smaller input"
            raise HTTPException(500, cause) from None
        finally:
            process.join()
        if isinstance(outcome, CognomenError):
            raise outcome
        return outcome


def is_large(size: int) -> bool:
    return size > _LARGE


def is_large_file(content: bytes) -> bool:
    """Whether a file is large or may unpack to something large. PDFium is, besides, not safe on threads."""
    return is_large(len(content)) or content.startswith(_PACKED) or b"%PDF" in content[:1024]


def _work(connection: Connection, model: Path | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    with connection:
        job = connection.recv()
        try:
            outcome = job(load(model))
        except CognomenError as error:
            outcome = error
        connection.send(outcome)
