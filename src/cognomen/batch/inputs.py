"""The files that a batch is given, and the items that they are streamed into."""

import gzip
import io
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from cognomen.batch.work import Item, Line, Unreadable, WholeFile
from cognomen.errors import InputError
from cognomen.extras import needs
from cognomen.readers.charsets import wide_encoding
from cognomen.readers.detection import detect
from cognomen.readers.limits import MEGABYTE, Limits
from cognomen.readers.sources import GZIP, STDIN, files_in

# Size and time of last change, by which a later run knows a file again without reading it.
Stamp = tuple[int, int]


class Source(NamedTuple):
    name: str
    stamp: Stamp

    @property
    def size(self) -> int:
        return self.stamp[0]


def sources_in(inputs: Sequence[str], *, outside: Path) -> list[Source]:
    """Return each file among the inputs once, however often it is named, but none in the folder ``outside``."""
    output = os.path.realpath(outside) + os.sep
    sources: dict[str, Source] = {}
    for path in inputs:
        if path == STDIN:
            raise InputError("standard input cannot be read again to resume; save it to a file and give that")
        if not Path(path).exists():
            raise InputError(f"{path}: no such file or folder; check the path")
        if (os.path.realpath(path) + os.sep).startswith(output):
            raise InputError(f"{path}: lies in the output folder; choose another folder with -o")
        for name in files_in(str(Path(path))):
            if not (real := os.path.realpath(name)).startswith(output):
                sources.setdefault(real, Source(name, _stamp(name)))
    if not sources:
        raise InputError(f"{inputs[0]}: holds no files; give a folder that does")
    return list(sources.values())


def _stamp(name: str) -> Stamp:
    try:
        status = Path(name).stat()
    except OSError:  # the worker that opens it will say why
        return 0, 0
    return status.st_size, status.st_mtime_ns


def items_of(source: Source, limits: Limits) -> Iterator[tuple[Item, int]]:
    """Yield a file's items, each with how many bytes of the file have been read by then.

    The same file always gives the same items, so that they can be told by their number. What cannot be read is an
    item too.
    """
    name = source.name
    raw = None
    if Path(name).is_file():  # opening a pipe could wait for ever, which only a worker may do
        with suppress(OSError):
            raw = Path(name).open("rb")  # noqa: SIM115
    if raw is None:
        yield WholeFile(name, {}), source.size
        return
    with raw:
        content = _Content(raw)
        stream = io.BufferedReader(content)
        head = stream.peek()
        if head.startswith(b"WARC/"):
            with needs("cluster"):
                from cognomen.batch.warc import archived_items
            items = archived_items(stream, name, limits)
        elif detect(head, name) == "jsonl":
            items = lines(stream, head, name, limits)
        else:
            yield WholeFile(name, {}), source.size
            return
        try:
            for item in items:
                yield item, raw.tell()
        except ValueError as error:
            content.damage = content.damage or str(error)
        if content.damage:
            yield Unreadable(name, {}, content.damage), source.size


def lines(stream: BinaryIO, head: bytes, name: str, limits: Limits) -> Iterator[Item]:
    """Yield each line that is not blank. None longer than the limit for a file is ever held in memory."""
    encoding = wide_encoding(head)
    is_wide = encoding not in (None, "utf-8-sig")
    text: Any = io.TextIOWrapper(stream, encoding) if is_wide else stream
    longest = int(limits.file_mb * MEGABYTE) + 1

    def read() -> bytes:
        try:
            line: str | bytes = text.readline(longest)
        except UnicodeError:
            raise ValueError(f"not valid {encoding}, so the rest cannot be read; save it as UTF-8") from None
        return line.encode() if isinstance(line, str) else line

    for number, line in enumerate(iter(read, b""), 1):
        if line.isspace():
            continue
        try:
            limits.check_file(len(line))
        except ValueError as error:
            while line and not line.endswith(b"\n"):
                line = read()
            yield Unreadable(name, {"line": number}, str(error))
        else:
            yield Line(name, {"line": number}, line, is_wide)


class _Content(io.RawIOBase):
    """A file's content, unpacked if gzipped. It ends at any damage and notes it, so all before that is kept.

    Raising would not do: warcio takes gzip's ``EOFError`` for the proper end of an archive.
    """

    def __init__(self, raw: io.BufferedReader) -> None:
        self._raw = raw
        self._stream: io.BufferedIOBase | None = None
        self.damage: str | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "bytearray | memoryview") -> int:  # type: ignore[override]
        if self.damage:
            return 0
        try:
            if self._stream is None:
                is_packed = self._raw.peek(2).startswith(GZIP)
                self._stream = gzip.GzipFile(fileobj=self._raw) if is_packed else self._raw
            return self._stream.readinto1(buffer)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            self.damage = "damaged or truncated gzip data, after which nothing can be read; fetch or pack it again"
        except OSError as error:
            self.damage = f"cannot be read to its end ({error.strerror or error}); check the disk, then --retry-failed"
        return 0
