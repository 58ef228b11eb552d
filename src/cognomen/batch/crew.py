"""The shard function, and the worker processes that it keeps between calls.

It runs in a thread of the main process or of a Dask worker, and only waits there: the work is done by a spawned
process, which may crash or be stopped without harm to the pool.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event, Lock, Timer
from typing import Any

from cognomen.batch.work import Item, Job, Outcome
from cognomen.errors import CognomenError

_START_SECONDS = 300
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def run_shard(job: Job, items: Sequence[Item]) -> tuple[bytes, Outcome]:
    """Return a shard's part file and its outcome.

    If the worker crashes or overruns, each item gets a try by itself, so only an item that fails alone is blamed.
    """
    crew = _crew(job)
    try:
        outcome = crew.do(items)
    except _Lost:
        outcome = Outcome()
        for item in items:
            try:
                outcome.add(crew.do([item]))
            except _Lost as lost:
                outcome.errors.append(item.failure(str(lost)))
    if job.options.format == "parquet":
        from cognomen.batch.parquet import encode

        return encode(outcome.rows), replace(outcome, rows=[])
    return b"".join(outcome.rows), replace(outcome, rows=[])


def dismiss(job: Job) -> None:
    """Stop the job's workers that this process started, and let it start no more."""
    _crew(job).dismiss()


class _Lost(Exception):
    """A worker died or was stopped before it answered; the message says which."""


class _Worker:
    def __init__(self, job: Job) -> None:
        try:
            # Not multiprocessing, which the daemonic processes of Dask may not use.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "cognomen.batch.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=job.directory,
                env=os.environ | _ONE_THREAD,
            )
        except OSError as error:
            raise CognomenError(
                f"{job.directory}: cannot start a worker there ({error.strerror}); "
                "every machine must see this folder and the inputs under the same paths"
            ) from error

    def ask(self, request: object, seconds: float) -> Any:
        assert self.process.stdin and self.process.stdout
        overran = Event()

        def stop() -> None:
            overran.set()
            self.process.kill()

        timer = Timer(seconds, stop)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            answer = pickle.load(self.process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            status = self.close()
            if overran.is_set():
                raise _Lost(f"not done within {seconds:g} seconds; split it, or raise --timeout") from None
            raise _Lost(f"crashed its worker ({_ending(status)}); check that it is sound and fits in memory") from None
        finally:
            timer.cancel()
        if isinstance(answer, CognomenError):
            self.close()
            raise answer
        if isinstance(answer, str):
            self.close()
            raise _Lost(f"crashed its worker ({answer}); check that it is sound, and report it if so")
        return answer

    def close(self) -> int:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        return self.process.wait()


class _Crew:
    """One job's workers in this process: as many as threads have asked for at once."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._dismissed = False

    def do(self, items: Sequence[Item]) -> Outcome:
        worker = self._ready()
        outcome: Outcome = self._ask(worker, items, self._job.timeout)
        with self._lock:
            self._busy.discard(worker)
            self._idle.append(worker)
        return outcome

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for worker in self._busy:
                worker.process.kill()
            while self._idle:
                self._idle.pop().close()

    def _ready(self, *, tries: int = 3) -> _Worker:
        with self._lock:
            if self._dismissed:
                raise CognomenError("the run was stopped; give the same command again to resume it")
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().close()
            is_new = not self._idle
            worker = _Worker(self._job) if is_new else self._idle.pop()
            self._busy.add(worker)
        if is_new:
            try:
                self._ask(worker, self._job, _START_SECONDS)
            except _Lost as lost:
                if tries > 1:
                    return self._ready(tries=tries - 1)
                # No input is to blame, so none may be recorded as failed.
                raise CognomenError(
                    f"a worker cannot load the model: it {str(lost).partition(';')[0]}; "
                    f"check that '{sys.executable} -m cognomen find' works on its machine"
                ) from lost
        return worker

    def _ask(self, worker: _Worker, request: object, seconds: float) -> Any:
        try:
            return worker.ask(request, seconds)
        except BaseException:
            with self._lock:
                self._busy.discard(worker)
            raise


_crews: dict[str, _Crew] = {}


def _crew(job: Job) -> _Crew:
    return _crews.setdefault(job.run, _Crew(job))


def _ending(status: int) -> str:
    return f"signal {-status}, {signal.strsignal(-status)}" if status < 0 else f"exit status {status}"
