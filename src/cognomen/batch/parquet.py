"""Documents as a table with a row per name, and back. Only ``encode`` and ``read_parquet`` need pyarrow."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cognomen.document import Document, Name, Part
from cognomen.errors import InputError
from cognomen.people.passages import passages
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


def rows_of(document: Document) -> list[tuple[Any, ...]]:
    """A document without names gets one row with none, so that every document is accounted for."""
    identifier = _storable(document.id)
    fields = to_line(dict(document.fields)).decode().rstrip() if document.fields else None
    placed = ((passage, name) for passage, names in enumerate(passages(document)) for name in names)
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


def read_parquet(path: Path) -> Iterator[Document]:
    """Yield a part's documents. Their text is blank but for the names, with a line for each passage."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        table = pq.read_table(path)
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"{path}: not readable as Parquet; run the batch again to mend it") from error
    version = (table.schema.metadata or {}).get(_VERSION_KEY, b"")
    if version.isdigit() and int(version) > FORMAT_VERSION:
        raise InputError(f"{path}: format version {int(version)} is too new; upgrade cognomen")
    if not version.isdigit() or not set(table.column_names) >= set(_COLUMNS):
        raise InputError(f"{path}: not a table that 'cognomen batch' wrote; give its parts unchanged")
    rows: list[dict[str, Any]] = []
    for row in table.to_pylist():
        if rows and (not row["mention"] or row["document"] != rows[0]["document"]):
            yield _document(rows)
            rows = []
        rows.append(row)
    if rows:
        yield _document(rows)


def _document(rows: Sequence[dict[str, Any]]) -> Document:
    pieces, names, end, passage = [], [], 0, 0
    for row in rows:
        if row["start"] is None:
            continue
        gap = " " * (row["start"] - end)
        pieces += ["\n" + gap[1:] if gap and row["passage"] != passage else gap, row["text"]]
        parts = tuple(Part(**part) for part in row["parts"])
        names.append(Name(row["start"], row["end"], row["text"], parts, row["confidence"]))
        end, passage = row["end"], row["passage"]
    return Document("".join(pieces), rows[0]["document"], tuple(names))


def _storable(text: str | None) -> str | None:
    """Parquet holds valid UTF-8 only; a lone surrogate becomes a question mark, which keeps the length."""
    return text if text is None or text.isascii() else text.encode("utf-8", "replace").decode()
