"""Documents as a table with a row per name: a batch's Parquet parts. Only ``encode`` needs pyarrow."""

from collections.abc import Iterable, Sequence
from typing import Any

from cognomen.document import Document, Name
from cognomen.records import to_line

FORMAT_VERSION = 1
_VERSION_KEY = b"cognomen.format_version"
_COLUMNS = {
    "document": "string",
    "mention": "int32",
    "passage": "int32",
    "start": "int64",
    "end": "int64",
    "text": "string",
    "first": "string",
    "middle": "string",
    "last": "string",
    "suffix": "string",
    "confidence": "float64",
    "parts": "parts",
    "fields": "string",
}


def rows_of(document: Document, passages: Iterable[Sequence[Name]]) -> list[tuple[Any, ...]]:
    """A document without names gets one row with none, so that every document is accounted for."""
    identifier = _storable(document.id)
    fields = to_line(dict(document.fields)).decode().rstrip() if document.fields else None
    placed = ((passage, name) for passage, names in enumerate(passages) for name in names)
    rows = [
        (
            *(identifier, mention, passage, name.start, name.end),
            *map(_storable, (name.text, name.first, name.middle, name.last, name.suffix)),
            *(name.confidence, [tuple(part) for part in name.parts], fields),
        )
        for mention, (passage, name) in enumerate(placed)
    ]
    return rows or [(identifier, *[None] * (len(_COLUMNS) - 2), fields)]


def encode(rows: Sequence[tuple[Any, ...]]) -> bytes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    parts = pa.list_(pa.struct([("start", pa.int64()), ("end", pa.int64()), ("role", pa.string())]))
    types = [(name, parts if kind == "parts" else pa.type_for_alias(kind)) for name, kind in _COLUMNS.items()]
    schema = pa.schema(types, metadata={_VERSION_KEY: str(FORMAT_VERSION)})
    columns = [pa.array([row[index] for row in rows], column.type) for index, column in enumerate(schema)]
    sink = pa.BufferOutputStream()
    pq.write_table(pa.table(columns, schema=schema), sink)
    return bytes(sink.getvalue())


def _storable(text: str | None) -> str | None:
    """Parquet holds valid UTF-8 only; a lone surrogate becomes a question mark, which keeps the length."""
    return text if text is None or text.isascii() else text.encode("utf-8", "replace").decode()
