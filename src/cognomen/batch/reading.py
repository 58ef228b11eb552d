"""From an item to its documents, through the same readers as ``cognomen find``."""

import io
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cognomen.batch.work import Item, Line, Options, Page, Unreadable, WholeFile
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers import read, read_bytes
from cognomen.readers.jsonl import json_lines
from cognomen.readers.limits import Limits
from cognomen.readers.sources import source_name
from cognomen.records import from_record


def documents_of(
    item: Item,
    options: Options,
    limits: Limits,
    on_failure: Callable[[dict[str, Any]], None],
    *,
    labelled: bool = False,
) -> Iterator[Document]:
    """Yield an item's documents. Whatever cannot be read goes to ``on_failure`` as a line for ``errors.jsonl``.

    If ``labelled``, a JSON line keeps the names that it lists.
    """
    name = f"page{item.extension}" if isinstance(item, Page) else source_name(item.file)

    def fail(error: Exception) -> None:
        cause = str(error).removeprefix(f"{name}, line 1:" if isinstance(item, Line) else name)
        on_failure(item.failure(cause.lstrip(":, ")))

    documents: Iterator[Document] = iter(())
    if isinstance(item, WholeFile):
        documents = read(item.file, on_error=fail, column=options.column, encoding=options.encoding, limits=limits)
    elif isinstance(item, Line):
        documents = _line(item, options, labelled, fail)
    elif isinstance(item, Page):
        documents = _page(item, name, options, limits, fail)
    elif isinstance(item, Unreadable):
        on_failure(item.failure(item.cause))
    try:
        for document in documents:
            yield replace(document, order=options.order) if options.order else document
    except (InputError, ValueError) as error:
        fail(error)


def _line(line: Line, options: Options, labelled: bool, fail: Callable[[InputError], None]) -> Iterator[Document]:
    encoding = None if line.recoded else options.encoding
    for _, record in json_lines(io.BytesIO(line.content), b"", line.file, fail, encoding):
        yield from_record(record, default_id=f"{line.file}#{line.place['line']}", labelled=labelled)


def _page(
    page: Page, name: str, options: Options, limits: Limits, fail: Callable[[InputError], None]
) -> Iterator[Document]:
    from cognomen.batch.warc import body

    address = page.place.get("url") or f"{page.file}#{page.place['record']}"
    content = body(page, limits)
    for each in read_bytes(
        content, name, on_error=fail, encoding=options.encoding, limits=limits, charset=page.charset
    ):
        yield replace(each, id=address + each.id.removeprefix(name), fields={**each.fields, **page.fields})
