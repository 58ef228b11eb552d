"""An open input, gzipped or not, to be read either whole or as a stream."""

import gzip
import io
import zlib
from typing import BinaryIO, cast

from cognomen.errors import InputError
from cognomen.readers.detection import HEAD_BYTES
from cognomen.readers.limits import MEGABYTE, Limits

_GZIP = b"\x1f\x8b"


class Opened:
    """``head`` is the start of the decompressed content. ``size`` is the stored size, where that is known."""

    def __init__(self, stored: BinaryIO, name: str, size: int = 0) -> None:
        self.name, self._size = name, size
        self._layers = [_UpToDamage(stored)]
        self._stored = io.BufferedReader(self._layers[0], HEAD_BYTES)
        self.head = self._stored.peek()
        self._is_gzip = self.head.startswith(_GZIP)
        self._unpacked: bytes | None = None  # all of a small gzip file, which then need not be unpacked again
        if self._is_gzip:
            unpacking = _gunzipping(io.BytesIO(self.head))
            start = unpacking.read(MEGABYTE) or b""
            if len(self.head) < HEAD_BYTES and len(start) < MEGABYTE and not unpacking.damage:
                self._unpacked = start
            self.head = start[:HEAD_BYTES]

    @property
    def position(self) -> int:
        """How many stored bytes have been read."""
        return self._layers[0].count

    @property
    def damage(self) -> str | None:
        """Cause and remedy, if the content has ended early."""
        return next((layer.damage for layer in self._layers if layer.damage), None)

    def stream(self) -> BinaryIO:
        """The content up to any damage, which the caller looks for afterwards."""
        return self._decompressing(self._stored) if self._is_gzip else self._stored

    def whole(self, limits: Limits) -> bytes:
        """All of the content, unless it is damaged or past the limits."""
        limits.check_file(self._size)
        gathered = io.BytesIO()
        while chunk := self._stored.read(MEGABYTE):
            gathered.write(chunk)
            limits.check_file(gathered.tell())
        content = gathered.getvalue()
        if self._unpacked is not None:
            limits.check_unpacked(len(content := self._unpacked))
        elif self._is_gzip:
            measured = _gunzipping(io.BytesIO(content))
            while measured.read(MEGABYTE):  # keeping nothing, so that a refusal needs little memory
                limits.check_unpacked(measured.count)
            content = self._decompressing(io.BytesIO(content)).read(measured.count + 1)
        if self.damage:
            raise InputError(self.damage, self.name)
        return content

    def _decompressing(self, compressed: BinaryIO) -> BinaryIO:
        self._layers.append(_gunzipping(compressed))
        return io.BufferedReader(self._layers[-1], HEAD_BYTES)


def _gunzipping(compressed: BinaryIO) -> "_UpToDamage":
    return _UpToDamage(cast(BinaryIO, gzip.GzipFile(fileobj=compressed)))


class _UpToDamage(io.RawIOBase):
    """A stream that ends at any damage and notes it, so that all before it is kept.

    Raising would not do: warcio takes gzip's ``EOFError`` for the proper end of an archive. Reads are never short,
    so that a pipe shows as much of its start as a file does.
    """

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = cast(io.BufferedIOBase, stream)
        self.count = 0
        self.damage: str | None = None
        self._has_ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "bytearray | memoryview") -> int:  # type: ignore[override]
        view, filled = memoryview(buffer), 0
        try:
            while filled < len(view) and not (self._has_ended or self.damage):
                count = self._stream.readinto1(view[filled:])
                filled, self._has_ended = filled + count, not count
        except (gzip.BadGzipFile, EOFError, zlib.error):
            self.damage = "damaged or truncated gzip data, after which nothing can be read; fetch or compress it again"
        except OSError as error:
            self.damage = f"cannot be read to its end ({error.strerror or error}); check the disk, then try again"
        self.count += filled
        return filled
