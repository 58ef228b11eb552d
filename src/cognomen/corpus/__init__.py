"""Labelled data, checked as it is read."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.jsonl import json_lines
from cognomen.readers.sources import fail, opened, source_name
from cognomen.records import from_record


def read_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> list[Document]:
    """Return the labelled documents in a file. ``texts`` supplies, by id, the text of records that have none."""
    return [document for _, document in locate_labelled(path, texts=texts)]


def locate_labelled(path: str | Path, *, texts: Mapping[str, str] | None = None) -> Iterator[tuple[str, Document]]:
    """Yield each labelled document with its place, "file, line N", for messages."""
    source = source_name(path)
    with opened(path) as (stream, head):
        for number, record in json_lines(stream, head, source, fail):
            place = f"{source}, line {number}"
            if texts is not None and isinstance(record, dict) and "text" not in record:
                if str(record.get("id")) not in texts:
                    continue
                record["text"] = texts[str(record["id"])]
            try:
                yield place, from_record(record, default_id=f"{source}#{number}")
            except ValueError as error:
                raise InputError(f"{place}: {error}") from error
