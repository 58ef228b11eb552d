"""Labelled data, checked as it is read: JSON Lines, CoNLL columns, JATS or TEI markup, or an annotation store."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.charsets import decode, wide_encoding
from cognomen.readers.jsonl import json_lines
from cognomen.readers.sources import fail, opened, source_name
from cognomen.records import from_record

# A CoNLL file may open with the token "<" or "{", but a space and no quotation mark then follow it.
_XML = re.compile(r"\s*<[?!\w]")
_JSON = re.compile(r"\s*(?:$|[{\[](?![ \t]+[\w(-]))")


def read_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> list[Document]:
    """Return the labelled documents in a file. ``texts`` supplies, by id, the text of records that have none."""
    return [document for _, document in locate_labelled(path, texts=texts)]


def locate_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> Iterator[tuple[str, Document]]:
    """Yield each labelled document with its place, "file, line N", for messages. Content decides the format."""
    if Path(path).is_dir():
        from cognomen.corpus.store_format import locate_reviewed

        yield from locate_reviewed(Path(path))
        return
    source = source_name(path)
    with opened(path) as (stream, head):
        opening = head.decode(wide_encoding(head) or "utf-8", "replace")
        if _JSON.match(opening):
            yield from _records(json_lines(stream, head, source, fail), source, texts)
        elif _XML.match(opening):
            from cognomen.corpus.markup import marked_up_documents

            yield from marked_up_documents(stream.read(), source)
        else:
            from cognomen.corpus.conll import conll_documents

            try:
                text = decode(stream.read())
            except ValueError as error:
                raise InputError(f"{source}: {error}") from error
            yield from conll_documents(re.split(r"\r\n?|\n", text), source)


def _records(
    lines: Iterator[tuple[int, Any]], source: str, texts: Mapping[str, str] | None
) -> Iterator[tuple[str, Document]]:
    for number, record in lines:
        place = f"{source}, line {number}"
        if texts is not None and isinstance(record, dict) and "text" not in record:
            if str(record.get("id")) not in texts:
                continue
            record["text"] = texts[str(record["id"])]
        try:
            yield place, from_record(record, default_id=f"{source}#{number}")
        except ValueError as error:
            raise InputError(f"{place}: {error}") from error
