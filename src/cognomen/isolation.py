"""Supervised worker processes, so that no input can crash or hang more than the process that reads it.

A worker calls ``setup()`` once, and then ``job(state)`` with its result for each job. Both ends of the pipes are this
program, so they speak pickle; nothing pickled is ever stored. Pools that build on ``multiprocessing``, such as Pebble,
will not do: a Dask worker may not start them, and their busy processes outlive a parent that is killed.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, Queue
from threading import Lock, Thread, Timer
from time import monotonic
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from cognomen.errors import CognomenError

State = TypeVar("State")
Result = TypeVar("Result")

_SETUP_SECONDS = 300
_SETUP_TRIES = 3
_IDLE_SECONDS = 120  # a Dask worker may outlive a run that was killed, and must not hold its model for ever
_GRACE_SECONDS = 10
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class WorkerLost(Exception):
    """A worker died or was stopped before it answered. ``what`` says which, of the job's input."""

    def __init__(self, what: str, remedy: str) -> None:
        super().__init__(f"{what}; {remedy}")
        self.what = what


class WorkerPool(Generic[State]):
    """As many workers as threads have asked for at once, kept between jobs. Paths count from ``directory``."""

    def __init__(self, setup: Callable[[], State], directory: str | None = None) -> None:
        self._setup, self._directory = setup, directory
        self._lock = Lock()
        self._started: WeakSet[_Worker] = WeakSet()
        self._idle: list[_Worker] = []
        self._is_closed = False

    def run(self, job: Callable[[State], Result], seconds: float | None = None) -> Result:
        """Return the job's result, or raise its ``CognomenError`` or ``WorkerLost``."""
        worker = self._ready()
        result: Result = worker.ask(job, seconds)
        with self._lock:
            if self._is_closed:
                worker.close()
            else:
                self._idle.append(worker)
        return result

    def close(self) -> None:
        """Stop every worker at once, from any thread, and start no more."""
        with self._lock:
            self._is_closed = True
            for worker in self._started:
                worker.process.kill()
            while self._idle:
                self._idle.pop().close()

    def _ready(self) -> "_Worker":
        for _ in range(_SETUP_TRIES):
            with self._lock:
                if self._is_closed:
                    raise CognomenError("the work was stopped; give the same command again")
                while self._idle and self._idle[-1].process.poll() is not None:
                    self._idle.pop().close()
                if self._idle:
                    return self._idle.pop()
                self._started.add(worker := _Worker(self._directory))
            try:
                worker.ask(self._setup, _SETUP_SECONDS)
                return worker
            except WorkerLost as lost:
                what = lost.what
        # No input is to blame, so none may be recorded as failed.
        remedy = f"check that '{sys.executable} -m cognomen find' works on its machine"
        raise CognomenError(f"a worker cannot load the model ({what}); {remedy}")


class _Worker:
    def __init__(self, directory: str | None) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=directory,
                env=os.environ | _ONE_THREAD,
            )
        except OSError as error:
            raise CognomenError(
                f"cannot start a worker ({error.strerror}); "
                "every machine must see this folder and the inputs under the same paths",
                directory,
            ) from error

    def ask(self, request: Callable[..., Any], seconds: float | None) -> Any:
        """Return the answer. A worker that gives none is closed."""
        assert self.process.stdin and self.process.stdout
        deadline, is_sound = monotonic() + (seconds or inf), False
        timer = Timer(seconds or 0, self.process.kill)
        timer.daemon = True
        if seconds:
            timer.start()
        try:
            pickle.dump((request, seconds), self.process.stdin)
            self.process.stdin.flush()
            result, failure = pickle.load(self.process.stdout)
            is_sound = not failure
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            if monotonic() >= deadline:
                raise WorkerLost(f"not done within {seconds:g} seconds", "split it, or raise --timeout") from None
            status = self.close()
            ending = f"signal {-status}, {signal.strsignal(-status)}" if status < 0 else f"exit status {status}"
            raise WorkerLost(f"crashed its worker ({ending})", "check that it is sound and fits in memory") from None
        finally:
            timer.cancel()
            if not is_sound:
                self.close()
        if isinstance(failure, CognomenError):
            raise failure
        if failure:
            raise WorkerLost(f"crashed its worker ({failure})", "check that it is sound, and report it if so")
        return result

    def close(self) -> int:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        return self.process.wait()


def _listen(requests: Queue[Any]) -> None:
    """Pass requests on, and end the process as soon as its parent has gone, even in the middle of one."""
    try:
        # Not sys.stdin, whose lock this thread would still hold when the interpreter shuts down.
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _serve() -> None:
    """The worker's side: answer each request with its result and its failure, one of which is ``None``."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    requests: Queue[Any] = Queue()
    Thread(target=_listen, args=[requests], daemon=True).start()

    def answer(result: object = None, failure: CognomenError | str | None = None) -> None:
        pickle.dump((result, failure), answers)
        answers.flush()

    try:
        setup, _ = requests.get()
        state = setup()
        answer()
        while True:
            job, seconds = requests.get(timeout=_IDLE_SECONDS)
            if seconds:  # the parent enforces the limit; this is for an orphan stuck in C code, where no thread can run
                faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True, file=sys.stderr)
            result = job(state)
            faulthandler.cancel_dump_traceback_later()
            answer(result)
    except Empty:
        return
    except CognomenError as error:
        answer(failure=error)
    except Exception as error:
        answer(failure=f"{type(error).__name__}: {str(error)[:200]}")


if __name__ == "__main__":
    _serve()
