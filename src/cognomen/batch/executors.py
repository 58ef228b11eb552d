"""Where the shard function runs: a local pool or a Dask cluster."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from cognomen.batch.crew import dismiss, run_shard
from cognomen.batch.work import Item, Job, Outcome
from cognomen.errors import CognomenError
from cognomen.extras import needs
from cognomen.progress import say

Pending = Future[tuple[bytes, Outcome]]


class Pool(NamedTuple):
    """``submit`` starts the shard function on some items; ``size`` tells how many shards can run at once just now."""

    submit: Callable[[Sequence[Item]], Pending]
    size: Callable[[], int]


def cores() -> int:
    """The cores that this process may use, which under Slurm or taskset are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(job: Job, workers: int) -> Iterator[Pool]:
    """Each thread of the pool looks after one spawned process."""
    with ThreadPoolExecutor(workers) as executor:
        try:
            yield Pool(lambda items: executor.submit(run_shard, job, items), lambda: workers)
        finally:
            dismiss(job)


@contextmanager
def dask_pool(job: Job, address: str) -> Iterator[Pool]:
    with needs("cluster"):
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port

    # What Dask would log with a traceback, up to the end of this process, reaches the user as one line instead.
    logging.disable(logging.ERROR)
    try:
        get_address_host_port(address)  # a Client given a malformed address takes a minute to close
        client = Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise CognomenError(
            f"{address}: cannot reach a Dask scheduler ({error}); start one, or check the address (tcp://HOST:PORT)"
        ) from error

    def submit(items: Sequence[Item]) -> Pending:
        # Dask's own get_executor() leaves a future pending for ever if the connection drops while it is fetched.
        pending = Pending()

        def fetch(future: Any) -> None:
            try:
                pending.set_result(future.result())
            except BaseException as error:
                pending.set_exception(error if isinstance(error, Exception) else ConnectionError("cancelled"))

        # Without pure=False, Dask would hash every shard to name its task.
        try:
            client.submit(run_shard, job, items, pure=False).add_done_callback(fetch)
        except Exception as error:  # a client that has lost its scheduler raises a bare Exception
            pending.set_exception(error)
        return pending

    def size() -> int:
        if client.status == "running":
            with suppress(OSError):
                return sum(client.nthreads().values())
        raise CognomenError(f"{address}: lost the Dask scheduler; start it and give the same command again to resume")

    try:
        if not size():
            say(f"{address} has no workers yet; waiting for some")
        yield Pool(submit, size)
    finally:
        # Only tidying: workers that are not told go by themselves when idle.
        with suppress(Exception):
            client.run(dismiss, job, on_error="ignore", callback_timeout=5)
        with suppress(Exception):
            client.close(timeout=5)
