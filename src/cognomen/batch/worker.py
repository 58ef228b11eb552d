"""A spawned worker. It reads a ``Job`` and then lists of items on standard input, and answers each on standard output.

An answer is an ``Outcome``, a ``CognomenError`` that ends the run, or the text of an unforeseen exception. Both ends
of the pipes are this program, so they speak pickle; nothing pickled is ever stored.
"""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Iterator, Sequence
from queue import Empty, Queue
from threading import Thread
from typing import Any

from cognomen.batch.parquet import rows_of
from cognomen.batch.reading import documents_of
from cognomen.batch.work import Item, Job, Outcome, Skipped, WholeFile
from cognomen.columns import with_column_order
from cognomen.document import Document
from cognomen.errors import CognomenError, ModelError
from cognomen.finder import Finder, load
from cognomen.models.bundle import open_bundle
from cognomen.records import to_line, to_record

# A Dask worker may outlive a run that was killed, and must not hold its model for ever.
_IDLE_SECONDS = 120
_GRACE_SECONDS = 10


def work(items: Sequence[Item], job: Job, finder: Finder) -> Outcome:
    outcome = Outcome(skipped=sum(isinstance(item, Skipped) for item in items))

    def documents() -> Iterator[Document]:
        for item in items:
            read = documents_of(item, job.options, job.limits, outcome.errors.append)
            # One item at a time, so that no result depends on what else is in the shard.
            yield from with_column_order(read, finder) if isinstance(item, WholeFile) else read

    for document in finder.pipe(documents(), min_confidence=job.options.min_confidence):
        outcome.rows += rows_of(document) if job.options.format == "parquet" else [to_line(to_record(document))]
        outcome.documents += 1
        outcome.names += len(document.names)
    return outcome


def _load(job: Job) -> Finder:
    bundle = open_bundle(job.model)
    if bundle.fingerprint != job.fingerprint:
        raise ModelError(f"{bundle.folder}: a worker has another model there; install the same on every machine")
    return load(job.model)


def _listen(requests: Queue[Any]) -> None:
    """Pass requests on, and end the process as soon as its parent has gone, even in the middle of one."""
    try:
        # Not sys.stdin, whose lock this thread would still hold when the interpreter shuts down.
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides what Ctrl-C means
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    requests: Queue[Any] = Queue()
    Thread(target=_listen, args=[requests], daemon=True).start()

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    try:
        job = requests.get()
        finder = _load(job)
        answer(None)
        while True:
            items = requests.get(timeout=_IDLE_SECONDS)
            # The parent enforces the limit. This is for an orphan stuck in C code, where no Python thread can run.
            faulthandler.dump_traceback_later(job.timeout + _GRACE_SECONDS, exit=True, file=sys.stderr)
            outcome = work(items, job, finder)
            faulthandler.cancel_dump_traceback_later()
            answer(outcome)
    except Empty:
        return
    except CognomenError as error:
        answer(error)
    except Exception as error:
        answer(f"{type(error).__name__}: {str(error)[:200]}")


if __name__ == "__main__":
    main()
