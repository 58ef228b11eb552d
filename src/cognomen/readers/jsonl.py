"""JSON Lines, streamed."""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO

from cognomen.errors import InputError
from cognomen.readers.charsets import decode, wide_encoding
from cognomen.readers.items import Item, Line, Unreadable
from cognomen.readers.limits import MEGABYTE, Limits


def lines(stream: BinaryIO, head: bytes, name: str, limits: Limits) -> Iterator[Item]:
    """Yield each line that is not blank. None longer than the limit for a file is ever held in memory."""
    encoding = wide_encoding(head)
    is_wide = encoding not in (None, "utf-8-sig")
    text: Any = io.TextIOWrapper(stream, encoding) if is_wide else stream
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
        except ValueError as error:
            while line and not line.endswith(b"\n"):
                line = read()
            yield Unreadable(name, {"line": number}, str(error))
        else:
            yield Line(name, {"line": number}, line, is_wide)


def json_values(line: Line, encoding: str | None = None) -> Iterator[Any]:
    """Yield the line's value, unless it holds nothing but a byte-order mark or Unicode spaces."""
    try:
        text = decode(line.content, encoding=None if line.recoded else encoding)
        if text.strip():
            yield json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"broken JSON ({error.msg} at column {error.colno}); put one whole object on each line"
        raise line.error(cause) from error
    except (ValueError, RecursionError) as error:
        raise line.error(str(error)) from error


def lists_names(line: Line) -> bool:
    """Whether a line is cognomen's own output or labelled data, rather than a record with some "names" of its own."""
    try:
        record = json.loads(line.content)
        return all(isinstance(name, dict) and "start" in name for name in record["names"]) and bool(
            record["names"] or "format_version" in record
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return False


def json_lines(
    stream: BinaryIO, head: bytes, source: str, on_error: Callable[[InputError], None], encoding: str | None = None
) -> Iterator[tuple[int, Any]]:
    """Yield each line's number and value. A broken line goes to ``on_error`` and the rest are still read."""
    wide = wide_encoding(head)
    lines: Iterable[str | bytes] = io.TextIOWrapper(stream, wide) if wide and wide != "utf-8-sig" else stream
    for number, line in enumerate(lines, 1):
        try:
            text = decode(line, encoding=encoding) if isinstance(line, bytes) else line
            if not text.strip():
                continue
            value = json.loads(text)
        except json.JSONDecodeError as error:
            cause = f"broken JSON ({error.msg} at column {error.colno}); put one whole object on each line"
            on_error(InputError(f"{source}, line {number}: {cause}"))
        except (ValueError, RecursionError) as error:
            on_error(InputError(f"{source}, line {number}: {error}"))
        else:
            yield number, value
