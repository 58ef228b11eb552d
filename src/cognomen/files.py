"""Writing files so that a failure leaves the earlier content as it was.

What is being written is a hidden draft, which its writer keeps locked. The system drops the lock of a process that
is killed, and that is how the next run tells an abandoned draft from a live one.
"""

import gzip
import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, NamedTuple, cast

from cognomen.errors import OutputError


class Upload(NamedTuple):
    """A file's name and content, for one that is not on disk."""

    name: str
    content: bytes


@contextmanager
def writing(path: Path | str) -> Iterator[None]:
    """Turn a failure of the file system, such as a full disk, into an ``OutputError`` about ``path``."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, RuntimeError) as error:
        failure = error if isinstance(error, OSError) else error.__context__  # as torch.save passes it on
        if not isinstance(failure, OSError):
            raise
        cause = f"cannot write ({failure.strerror or failure}); check the folder, its permissions and the free space"
        raise OutputError(cause, path) from failure


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of ``path`` only if the block ends without an error."""
    with writing(path):
        if path.exists() and not path.is_file():  # a device or a named pipe is written to, not replaced
            with path.open("wb") as out:
                yield out
            return
        target = path.resolve()
        with _draft(target.parent, target.name, lambda new: new.touch(exist_ok=False)) as draft:
            with draft.open("wb") as out:
                yield out
                out.flush()
                os.fsync(out.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)


@contextmanager
def output_file(path: Path) -> Iterator[IO[bytes]]:
    """Like :func:`replacing`, but compress what is written if the name ends in ``.gz``."""
    with replacing(path) as file:
        if path.suffix.lower() != ".gz":
            yield file
            return
        with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as compressed:
            yield cast(IO[bytes], compressed)


def draft_folder(parent: Path, name: str = "") -> AbstractContextManager[Path]:
    """Yield a new hidden folder in ``parent``, and remove it afterwards with whatever is still in it.

    Abandoned drafts of the same ``name`` are cleared first.
    """
    return _draft(parent, name, Path.mkdir)


def clear_drafts(parent: Path, name: str = "") -> None:
    """Remove the drafts of ``name`` that killed runs have left in ``parent``. A live run's are kept."""
    is_draft = re.compile(re.escape(_prefix(name)) + r"[0-9a-f]{8}\.tmp").fullmatch
    with suppress(OSError):  # a folder may take files and yet not be listed
        for draft in (found for found in parent.iterdir() if is_draft(found.name)):
            with _lock(draft, wait=False) as is_abandoned:
                if is_abandoned:
                    _remove(draft)


@contextmanager
def _draft(parent: Path, name: str, create: Callable[[Path], None]) -> Iterator[Path]:
    clear_drafts(parent, name)
    while True:
        create(draft := parent / f"{_prefix(name)}{secrets.token_hex(4)}.tmp")
        with _lock(draft, wait=True):
            if not draft.exists():  # another run cleared it in the moment before it was locked
                continue
            try:
                yield draft
                return
            finally:
                _remove(draft)


def _prefix(name: str) -> str:
    return f".{name[:50]}." if name else "."  # short enough for a file name, at four bytes a character


@contextmanager
def _lock(path: Path, *, wait: bool) -> Iterator[bool]:
    """Yield whether the file or folder is now locked. Where the system has no such locks, it never is."""
    with ExitStack() as held:
        is_locked = False
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                # NFS locks only what is open for writing.
                descriptor = os.open(path, (os.O_RDONLY if path.is_dir() else os.O_RDWR) | os.O_NOFOLLOW)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                is_locked = True
        yield is_locked


def _remove(draft: Path) -> None:
    if draft.is_dir():
        shutil.rmtree(draft, ignore_errors=True)
    else:
        with suppress(OSError):
            draft.unlink()
