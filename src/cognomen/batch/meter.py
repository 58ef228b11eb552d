"""A batch's progress on standard error: a bar on a terminal, and a line a minute in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from cognomen.progress import say

_LOG_SECONDS = 60


def status(documents: int, errors: int, seconds: float, read: int, unread: int) -> str:
    """Say what this run has done; the time left follows from the bytes of input that it has read and has not."""
    left = timedelta(seconds=round(seconds * max(unread, 0) / read)) if read else "?"
    return f"{documents:,} documents, {errors:,} failed, {documents / max(seconds, 1e-3):,.0f}/s, {left} left"


@contextmanager
def meter(total: int, done: int) -> Iterator[Callable[[int, int, int], None]]:
    """Yield a function that takes a finished shard's bytes of input, documents and errors."""
    columns = BarColumn(bar_width=20), TaskProgressColumn(), TextColumn("{task.description}")
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, refresh_per_second=2)
    task = bar.add_task("starting", total=total, completed=done)
    began = logged = monotonic()
    read = documents = errors = 0

    def advance(more_read: int, more_documents: int, more_errors: int) -> None:
        nonlocal read, documents, errors, logged
        read, documents, errors = read + more_read, documents + more_documents, errors + more_errors
        line = status(documents, errors, monotonic() - began, read, total - done - read)
        bar.update(task, advance=more_read, description=line)
        if not sys.stderr.isatty() and monotonic() - logged >= _LOG_SECONDS:
            logged = monotonic()
            say(f"{(done + read) / max(total, 1):.0%}: {line}")

    if sys.stderr.isatty():
        with bar:
            yield advance
    else:
        yield advance
