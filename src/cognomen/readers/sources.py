"""Opening what the user names: files, folders and standard input, gzipped or not."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, NoReturn, cast

from cognomen.errors import InputError

STDIN = "-"
_HEAD = 65536


def files_in(path: str | Path) -> Iterator[str]:
    """Yield the path itself or, for a folder, every file below it that is not hidden, in order of name."""
    if str(path) == STDIN or not Path(path).is_dir():
        yield str(path)
        return
    for file in sorted(Path(path).rglob("*")):
        if not file.is_dir() and not any(part.startswith(".") for part in file.relative_to(path).parts):
            yield str(file)


def source_name(path: str | Path) -> str:
    return "<stdin>" if str(path) == STDIN else str(path)


@contextmanager
def opened(path: str | Path) -> Iterator[tuple[BinaryIO, bytes]]:
    """Yield the unpacked content as a stream, and its first bytes. Failures in reading become ``InputError``."""
    source = source_name(path)
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if str(path) == STDIN else stack.enter_context(Path(path).open("rb"))
            stream, head = _with_head(stream)
            if head.startswith(b"\x1f\x8b"):
                stream, head = _with_head(cast(BinaryIO, gzip.GzipFile(fileobj=stream)))
            yield stream, head
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{source}: damaged or truncated gzip data; fetch or pack the file again") from error
    except UnicodeError as error:
        raise InputError(f"{source}: not valid UTF-16; save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"{source}: {error.strerror or error}; check the path and its permissions") from error


def fail(error: InputError) -> NoReturn:
    """The error handler for callers who want the first problem raised."""
    raise error


def _with_head(stream: BinaryIO) -> tuple[BinaryIO, bytes]:
    head = stream.read(_HEAD)
    return io.BufferedReader(_Rejoined(head, stream)), head


class _Rejoined(io.RawIOBase):
    """A stream's first bytes put back in front of it, since a pipe cannot be rewound."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "bytearray | memoryview") -> int:  # type: ignore[override]
        chunk = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)
