"""Opening what the user names: files, folders and standard input, gzipped or not."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NoReturn, cast

from cognomen.errors import InputError, OutputError
from cognomen.readers.limits import MEGABYTE, Limits

STDIN = "-"
GZIP = b"\x1f\x8b"
_HEAD = 65536
_BROKEN_GZIP = (gzip.BadGzipFile, EOFError, zlib.error)
_BEST_RATIO = 1032  # the most that deflate can compress


def files_in(path: str | Path) -> Iterator[str]:
    """Yield the path itself or, for a folder, every file below it that is not hidden, in order of name."""
    if str(path) == STDIN or not Path(path).is_dir():
        yield str(path)
        return
    for file in sorted(Path(path).rglob("*")):
        # Word and Excel keep a "~$" file beside each open document.
        if not file.is_dir() and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts):
            yield str(file)


def refuse_overwriting(output: Path, inputs: Iterable[str]) -> None:
    """Raise ``OutputError`` if the output is one of the inputs under any name, or a file in one of the folders."""
    if not output.is_file():
        return
    for file in (file for path in inputs for file in files_in(path)):
        with suppress(OSError, ValueError):  # reported when it is read
            status = os.fstat(sys.stdin.fileno()) if file == STDIN else Path(file).stat()
            if os.path.samestat(status, output.stat()):
                raise OutputError(f"{output}: this is also an input, which is never overwritten; name another output")


def source_name(path: str | Path) -> str:
    return "<stdin>" if str(path) == STDIN else str(path)


@contextmanager
def opened(path: str | Path, limits: Limits | None = None) -> Iterator[tuple[BinaryIO, bytes]]:
    """Yield the unpacked content as a stream, and its first bytes. Failures in reading become ``InputError``.

    A file past ``limits`` raises ``ValueError`` before any of it is yielded.
    """
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if str(path) == STDIN else stack.enter_context(Path(path).open("rb"))
            if limits and str(path) != STDIN:
                limits.check_file(Path(path).stat().st_size)
            yield stack.enter_context(unpacked(stream, source_name(path), limits))
    except OSError as error:
        raise InputError(
            f"{source_name(path)}: {error.strerror or error}; check the path and its permissions"
        ) from error


@contextmanager
def unpacked(stream: BinaryIO, source: str, limits: Limits | None) -> Iterator[tuple[BinaryIO, bytes]]:
    """Like :func:`opened` for a stream."""
    try:
        rejoined = _Rejoined(stream, limits)
        if rejoined.head.startswith(GZIP):
            packed: BinaryIO = io.BufferedReader(rejoined)
            if limits:
                packed = io.BytesIO(content := packed.read())
                _check_unpacked(content, limits)
            rejoined = _Rejoined(cast(BinaryIO, gzip.GzipFile(fileobj=packed)), None)
        yield io.BufferedReader(rejoined), rejoined.head
    except _BROKEN_GZIP as error:
        raise InputError(f"{source}: damaged or truncated gzip data; fetch or pack the file again") from error
    except UnicodeError as error:
        raise InputError(f"{source}: not valid UTF-16; save it as UTF-8") from error


def fail(error: InputError) -> NoReturn:
    """The error handler for callers who want the first problem raised."""
    raise error


def _check_unpacked(packed: bytes, limits: Limits) -> None:
    """Unpack once without keeping anything, so that a refusal needs little memory."""
    if len(packed) * _BEST_RATIO <= limits.unpacked_mb * MEGABYTE:
        return
    size, stated, source = 0, int.from_bytes(packed[-4:], "little"), io.BytesIO(packed)
    with suppress(*_BROKEN_GZIP), gzip.GzipFile(fileobj=source) as stream:  # reported when it is read
        while chunk := stream.read(MEGABYTE):
            size += len(chunk)
            # A truncated file states nonsense, so the stated size counts once the rate so far bears it out.
            is_borne_out = size > 20 * MEGABYTE and 0.8 < size * len(packed) / source.tell() / max(stated, 1) < 1.25
            limits.check_unpacked(max(size, stated * is_borne_out))


class _Rejoined(io.RawIOBase):
    """A stream whose first bytes can be looked at, and whose size is checked as it goes: a pipe allows neither."""

    def __init__(self, stream: BinaryIO, limits: Limits | None) -> None:
        self.head = stream.read(_HEAD)
        self._unread, self._rest, self._limits, self._size = io.BytesIO(self.head), stream, limits, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "bytearray | memoryview") -> int:  # type: ignore[override]
        chunk = self._unread.read(len(buffer)) or self._rest.read(len(buffer))
        self._size += len(chunk)
        if self._limits:
            self._limits.check_file(self._size)
        buffer[: len(chunk)] = chunk
        return len(chunk)
