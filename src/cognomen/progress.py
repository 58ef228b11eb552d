"""Progress of long work, on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

_QUIET_SECONDS = 1.0


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Yield a function that advances a bar. The bar shows only on a terminal, and not for quick work."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=total)
    began = monotonic()

    def advance(amount: float) -> None:
        bar.advance(task, amount)
        if monotonic() - began > _QUIET_SECONDS:
            bar.start()

    try:
        yield advance
    finally:
        bar.stop()


def counting(items: Iterable[Item], label: str = "documents") -> Iterator[Item]:
    """Yield the items, and advance a bar for each."""
    with progress(label) as advance:
        for item in items:
            yield item
            advance(1)


def say(message: str) -> None:
    """Print one line on standard error."""
    print(message, file=sys.stderr, flush=True)
