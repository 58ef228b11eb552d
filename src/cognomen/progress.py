"""Progress of long work, and other messages, on standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic
from typing import TypeVar

from cognomen.terminal import escaped

Item = TypeVar("Item")

_QUIET_SECONDS = 1.0
_LOG_SECONDS = 60


def status(counts: str, seconds: float, done: float, left: float | None) -> str:
    """Add to the counts how long the amount ``left`` will take, if ``done`` took ``seconds``."""
    if left is None or not done:
        return counts
    return f"{counts}, {timedelta(seconds=round(seconds * max(left, 0) / done))} left"


@contextmanager
def progress(
    label: str, total: float | None = None, *, start: float = 0, describe: Callable[[float], str] | None = None
) -> Iterator[Callable[[float], None]]:
    """Yield a function that advances a bar from ``start``. The bar shows only on a terminal, and not for quick work.

    ``describe`` words what the seconds so far have achieved; with it, a log gets a line a minute in the bar's place.
    """
    began = logged = monotonic()
    done = 0.0
    bar = None
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn

        columns = label, BarColumn(bar_width=20), TaskProgressColumn(), "{task.description}"
        bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        task = bar.add_task("", total=total, completed=int(start))

    def line() -> str:
        seconds = monotonic() - began
        counts = describe(seconds) if describe else f"{done:,.0f}"
        return status(counts, seconds, done, None if total is None else total - start - done)

    def advance(amount: float) -> None:
        nonlocal done, logged
        done += amount
        if bar:
            bar.update(task, advance=amount, description=line())
            if monotonic() - began > _QUIET_SECONDS:
                bar.start()
        elif describe and monotonic() - logged >= _LOG_SECONDS:
            logged = monotonic()
            say(f"{(start + done) / (total or 1):.0%}: {line()}")

    try:
        yield advance
    finally:
        if bar:
            bar.stop()


def counting(items: Iterable[Item], label: str = "documents") -> Iterator[Item]:
    """Yield the items, and advance a bar for each."""
    with progress(label) as advance:
        for item in items:
            yield item
            advance(1)


def say(message: str) -> None:
    """Print one line on standard error."""
    print(escaped(message), file=sys.stderr, flush=True)
