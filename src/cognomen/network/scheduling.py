"""Where blocks are linked: in this process, or on a Dask cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from cognomen.cluster import dask_client
from cognomen.errors import CognomenError
from cognomen.network.clustering import Block, link_blocks
from cognomen.network.joining import Link
from cognomen.progress import say

_TASK_PROFILES = 2_000
_TASKS_PER_THREAD = 2  # that are sent ahead

BlockLinker = Callable[[Iterable[Block]], Iterator[list[Link]]]


@contextmanager
def block_linker(scheduler: str | None, min_confidence: float) -> Iterator[BlockLinker]:
    """Yield a function that lazily gives the links within blocks. A wrong address fails here, before any work."""
    if scheduler is None:
        yield lambda blocks: (link_blocks(task, min_confidence) for task in _tasks(blocks))
        return
    with dask_client(scheduler) as client:
        yield lambda blocks: _on_cluster(client, scheduler, blocks, min_confidence)


def _on_cluster(client: Any, address: str, blocks: Iterable[Block], min_confidence: float) -> Iterator[list[Link]]:
    pending: deque[Any] = deque()
    try:
        if not client.nthreads():
            say(f"{address} has no workers yet; waiting for some")
        for task in _tasks(blocks):
            # Bound to the function, the blocks are not searched for Dask's own values.
            pending.append(client.submit(partial(link_blocks, task, min_confidence), pure=False))
            while len(pending) > _TASKS_PER_THREAD * sum(client.nthreads().values()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except (OSError, CancelledError, ImportError) as error:
        raise CognomenError(
            f"the Dask cluster failed ({error}); check that it runs, with this release of cognomen on its workers",
            address,
        ) from error


def _tasks(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    task, size = [], 0
    for block in blocks:
        task.append(block)
        size += len(block.profiles)
        if size >= _TASK_PROFILES:
            yield task
            task, size = [], 0
    if task:
        yield task
