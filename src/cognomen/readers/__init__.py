"""Files in, documents out. The format is told from the content, with the file's name as a second clue."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.charsets import decode, wide_encoding
from cognomen.readers.html import read_html
from cognomen.readers.jsonl import json_lines
from cognomen.readers.limits import Limits
from cognomen.readers.sources import fail, files_in, opened, source_name
from cognomen.records import from_record

_HTML = re.compile(r"\s*<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|title|div|p|table|[uo]l|h\d)[\s>])", re.I)
_JSON_LINES = re.compile(r'\s*\{\s*"')


def read_bytes(
    content: bytes,
    name: str,
    *,
    column: str | None = None,
    encoding: str | None = None,
    limits: Limits | None = None,
    charset: str | None = None,
) -> Iterator[Document]:
    """Like :func:`read` for content in memory. ``charset`` is one that its sender declared, as in HTTP."""
    try:
        is_html = name.endswith((".html", ".htm")) or _HTML.match(content[:2000].decode("latin-1"))
        text = read_html(content) if is_html else decode(content, charset)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from error
    yield Document(text, name)


def read(
    path: str | Path,
    *,
    on_error: Callable[[InputError], None] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    limits: Limits | None = None,
) -> Iterator[Document]:
    """Lazily yield the documents in a file, in a folder's files, or on standard input (``"-"``).

    An unreadable file or line raises ``InputError``, unless ``on_error`` takes it; then reading goes on.
    """
    for file in files_in(path):
        try:
            yield from _read_file(file, on_error or fail)
        except InputError as error:
            (on_error or fail)(error)


def _read_file(path: str, on_error: Callable[[InputError], None]) -> Iterator[Document]:
    source = source_name(path)
    extension = Path(path.lower().removesuffix(".gz")).suffix
    with opened(path) as (stream, head):
        opening = head[:2000].decode(wide_encoding(head) or "latin-1", "ignore")
        if extension in (".jsonl", ".ndjson") or _JSON_LINES.match(opening):
            for number, record in json_lines(stream, head, source, on_error):
                try:
                    yield from_record(record, default_id=f"{source}#{number}", labelled=False)
                except ValueError as error:
                    on_error(InputError(f"{source}, line {number}: {error}"))
            return
        content = stream.read()
    try:
        text = read_html(content) if extension in (".html", ".htm") or _HTML.match(opening) else decode(content)
    except ValueError as error:
        raise InputError(f"{source}: {error}") from error
    yield Document(text, source)
