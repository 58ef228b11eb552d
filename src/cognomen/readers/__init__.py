"""Files in, documents out: an input is split into items, and each item is read by the reader of its format."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.extras import needs
from cognomen.files import Upload
from cognomen.readers.detection import detect
from cognomen.readers.formats import columns_in, read_content
from cognomen.readers.items import Content, Item, Line, Outcome, Page, Unreadable, WholeFile, noting_first
from cognomen.readers.jsonl import json_values, lists_names
from cognomen.readers.limits import Limits
from cognomen.readers.options import Reading
from cognomen.readers.sources import fail, files_in
from cognomen.readers.splitting import items_in, split
from cognomen.records import from_record

__all__ = ["Limits", "Reading", "columns_in", "documents_of", "has_names", "items_in", "read", "read_bytes", "split"]

OnError = Callable[[InputError], None]
_NO_COLUMN = "no table with that column, so --column is ignored and all of it is read"
_TRUNCATED = "the archive holds only part of this page, so names may be missing or cut; crawl it again"


def read(
    path: str | Path,
    *,
    on_error: OnError | None = None,
    on_notice: Callable[[Notice], None] | None = None,
    column: str | Sequence[str] | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    limits: Limits | None = None,
) -> Iterator[Document]:
    """Lazily yield the documents in a file, in a folder's files, or on standard input (``"-"``).

    An unreadable file, line or page raises ``InputError``, unless ``on_error`` takes it; then reading goes on.
    A notice that belongs to no document, such as of a skipped folder, is a warning unless ``on_notice`` takes it.
    ``column``, one title or several, makes a document of each of those cells of a spreadsheet, and ``separator`` states
    what stands between a cell's people. ``encoding`` overrides what is detected or declared.
    """
    reading = Reading(column=column, separator=separator, encoding=encoding, limits=limits or Limits())
    for file in files_in(path, on_notice or _warn):
        yield from documents_of(WholeFile(file, {}), reading, on_error or fail)


def read_bytes(content: bytes, name: str, *, on_error: OnError = fail, **options: Any) -> Iterator[Document]:
    """Like :func:`read` for content in memory, with the options of a :class:`Reading`."""
    reading = Reading(**options)
    for item in items_in(Upload(name, content), reading.limits):
        yield from documents_of(item, reading, on_error)


def documents_of(item: Item, reading: Reading, on_error: OnError, *, labelled: bool = False) -> Iterator[Document]:
    """Lazily yield an item's documents. If ``labelled``, they keep the names that the item lists."""
    for each in items_in(item.file, reading.limits) if isinstance(item, WholeFile) else [item]:
        # A reader need not name the source in an error or notice; that is done here.
        for outcome in _outcomes(each, reading, labelled):
            if isinstance(outcome, InputError):
                on_error(InputError(outcome.cause, each.file, each.where or outcome.place))
            else:
                notices = tuple(replace(notice, source=notice.source or outcome.id) for notice in outcome.notices)
                yield replace(outcome, notices=notices) if notices else outcome


def has_names(item: Item) -> bool:
    """Whether an item comes with its names: as cognomen's own results, or as labelled data."""
    if isinstance(item, Content):
        return detect(item.content, item.file) == "parquet"
    return isinstance(item, Line) and lists_names(item)


def _outcomes(item: Item, reading: Reading, labelled: bool) -> Iterator[Outcome]:
    """An error that ends a reader is its last outcome. An item's documents are all rows of a column, or none is."""
    outcomes = _read(item, reading, labelled)
    try:
        if first := next(outcomes, None):
            is_ignored = reading.column and not (isinstance(first, Document) and first.column)
            yield from noting_first(chain([first], outcomes), Notice(_NO_COLUMN, item.file) if is_ignored else None)
    except InputError as error:
        yield error
    except ValueError as error:
        yield InputError(str(error))


def _read(item: Item, reading: Reading, labelled: bool, charset: str | None = None) -> Iterator[Outcome]:
    if isinstance(item, Unreadable):
        yield item.error(item.cause)
    elif isinstance(item, Line):
        for record, notice in json_values(item, reading.encoding):
            document = from_record(record, default_id=f"{item.file}#{item.place['line']}", labelled=labelled)
            yield from noting_first([document], notice and replace(notice, source=item.file))
    elif isinstance(item, Page):
        yield from _page(item, reading)
    elif isinstance(item, Content) and labelled and has_names(item):
        with needs("cluster"):
            from cognomen.readers.parquet import read_parquet
        yield from read_parquet(item.content)
    elif isinstance(item, Content):
        yield from read_content(item.content, item.file, reading, charset)


def _page(page: Page, reading: Reading) -> Iterator[Outcome]:
    """A response is read as a file with the extension of its media type, and its documents go by its address."""
    from cognomen.readers.warc import body

    name, address = f"page{page.extension}", page.place.get("url") or f"{page.file}#{page.place['record']}"
    marks = {"archive": page.file, "date": page.archived} | ({"truncated": page.truncated} if page.truncated else {})
    for item in items_in(Upload(name, body(page, reading.limits)), reading.limits):
        if isinstance(item, Page):
            raise InputError("a web archive within a web archive; unpack the outer one")
        for outcome in _read(item, replace(reading, column=None, separator=None), False, page.charset):
            if isinstance(outcome, InputError):
                yield outcome
                continue
            notices = tuple(replace(notice, source=None) for notice in outcome.notices)
            # A page of JSON Lines may have keys of the same names, which are kept.
            identifier, fields = address + outcome.id.removeprefix(name), {**marks, **outcome.fields}
            document = replace(outcome, id=identifier, fields=fields, notices=notices)
            yield document.noting(_TRUNCATED) if page.truncated else document


def _warn(notice: Notice) -> None:
    warnings.warn(str(notice), stacklevel=4)
