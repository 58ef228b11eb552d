"""Where the shard function runs: a local pool or a Dask cluster, behind the standard executor interface."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import NamedTuple

from cognomen.batch.crew import dismiss
from cognomen.batch.work import Job
from cognomen.errors import CognomenError
from cognomen.extras import needs
from cognomen.progress import say


class Pool(NamedTuple):
    """``size`` tells how many shards can run at once just now."""

    executor: Executor
    size: Callable[[], int]


def cores() -> int:
    """The cores that this process may use, which under Slurm or taskset are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(job: Job, workers: int) -> Iterator[Pool]:
    """Each thread of the pool looks after one spawned process."""
    with ThreadPoolExecutor(workers) as executor:
        try:
            yield Pool(executor, lambda: workers)
        finally:
            dismiss(job)


@contextmanager
def dask_pool(job: Job, address: str) -> Iterator[Pool]:
    with needs("cluster"):
        from distributed import Client

    # What Dask would log with a traceback reaches the user as one line.
    for library in ("distributed", "tornado", "asyncio"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise CognomenError(
            f"{address}: cannot reach a Dask scheduler ({error}); start one, or check the address (tcp://HOST:PORT)"
        ) from error

    def size() -> int:
        if client.status == "running":
            with suppress(OSError):
                return sum(client.nthreads().values())
        raise CognomenError(f"{address}: lost the Dask scheduler; start it and give the same command again to resume")

    try:
        if not size():
            say(f"{address} has no workers yet; waiting for some")
        # Without pure=False, Dask would hash every shard to name its task.
        yield Pool(client.get_executor(pure=False), size)
    finally:
        # Only tidying: workers that are not told go by themselves when idle.
        with suppress(Exception):
            client.run(dismiss, job, on_error="ignore", callback_timeout=5)
        with suppress(Exception):
            client.close(timeout=5)
