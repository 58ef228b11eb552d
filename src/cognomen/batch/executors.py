"""Where the shard function runs: a local pool or a Dask cluster."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from cognomen.batch.worker import Job, Outcome, run_shard, stop_workers
from cognomen.cluster import dask_client
from cognomen.errors import CognomenError
from cognomen.progress import say
from cognomen.readers.items import Item

Pending = Future[tuple[bytes, Outcome]]


class Executor(NamedTuple):
    """``submit`` starts the shard function on some items; ``size`` tells how many shards can run at once just now."""

    submit: Callable[[Sequence[Item]], Pending]
    size: Callable[[], int]


def cores() -> int:
    """The cores that this process may use, which under Slurm or taskset are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_executor(job: Job, workers: int) -> Iterator[Executor]:
    """Each thread of the pool looks after one spawned process."""
    with ThreadPoolExecutor(workers) as executor:
        try:
            yield Executor(lambda items: executor.submit(run_shard, job, items), lambda: workers)
        finally:
            stop_workers(job)


@contextmanager
def dask_executor(job: Job, address: str) -> Iterator[Executor]:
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
        raise CognomenError("lost the Dask scheduler; start it and give the same command again to resume", address)

    with dask_client(address) as client:
        try:
            if not size():
                say(f"{address} has no workers yet; waiting for some")
            yield Executor(submit, size)
        finally:
            with suppress(Exception):  # only tidying: workers that are not told go by themselves when idle
                client.run(stop_workers, job, on_error="ignore", callback_timeout=5)
