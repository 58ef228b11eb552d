"""JSON Lines, streamed."""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO

from cognomen.errors import InputError
from cognomen.readers.charsets import decode, wide_encoding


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
