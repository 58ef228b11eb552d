"""JSON Lines, streamed."""

import io
import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from cognomen import records
from cognomen.errors import InputError, Notice
from cognomen.readers.decoding import decode, wide_encoding
from cognomen.readers.items import Item, Line, Unreadable
from cognomen.readers.limits import MEGABYTE, Limits


def lines(stream: BinaryIO, head: bytes, name: str, limits: Limits) -> Iterator[Item]:
    """Yield each line that is not blank. None longer than the limit for a file is ever held in memory."""
    encoding = wide_encoding(head)
    text: Any = io.TextIOWrapper(stream, encoding) if encoding else stream
    longest = int(min(limits.file_mb * MEGABYTE, 2**62)) + 1

    def read() -> bytes:
        try:
            line: str | bytes = text.readline(longest)
        except UnicodeError:
            raise InputError(f"not valid {encoding}, so the rest cannot be read; save it as UTF-8", name) from None
        return line.encode() if isinstance(line, str) else line

    for number, line in enumerate(iter(read, b""), 1):
        if line.isspace():
            continue
        try:
            limits.check_file(len(line))
        except InputError as error:
            while line and not line.endswith(b"\n"):
                line = read()
            yield Unreadable(name, {"line": number}, error.cause)
        else:
            yield Line(name, {"line": number}, line, recoded=bool(encoding))


def json_values(line: Line, encoding: str | None = None) -> Iterator[tuple[Any, Notice | None]]:
    """Yield the line's value and any notice of its encoding, unless it is blank once decoded."""
    try:
        text, notice = decode(line.content, encoding=None if line.recoded else encoding)
        if text.strip():
            yield json.loads(text), notice
    except json.JSONDecodeError as error:
        cause = f"broken JSON ({error.msg} at column {error.colno}); put one whole object on each line"
        raise line.error(cause) from error
    except InputError as error:
        raise line.error(error.cause) from error
    except (ValueError, RecursionError) as error:
        raise line.error(str(error)) from error


def lists_names(line: Line) -> bool:
    """Whether a line is cognomen's own output or labelled data, rather than a record with some "names" of its own."""
    try:
        record = json.loads(line.content)
        return records.lists_names(record) and bool(record["names"] or "format_version" in record)
    except (ValueError, RecursionError):
        return False
