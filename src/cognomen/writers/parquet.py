"""Documents as a table with a row per name: a batch's Parquet parts. Only ``encode`` needs pyarrow."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cognomen.document import Document, Name
from cognomen.records import AFFILIATION_KEYS, DETAILS, to_json
from cognomen.records.names import name_records
from cognomen.records.results import findings, source_record, step_results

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
    **dict.fromkeys((*DETAILS, *AFFILIATION_KEYS), "string"),
    "membership": "float64",
    "document_text": "string",
    "findings": "string",
    "document_details": "string",
    "affiliations": "strings",
    "position": "string",
    "former": "bool",
    "position_probability": "float64",
    "position_evidence": "string",
    "from_year": "int32",
    "to_year": "int32",
}


def rows_of(document: Document, passages: Iterable[Sequence[Name]], *, affiliations: bool) -> list[dict[str, Any]]:
    """A document without names gets one row with none, so that every document is accounted for."""
    shared = {"document": document.id, "fields": _json(document.fields), "findings": _json(findings(document))}
    placed = ((passage, name) for passage, names in enumerate(passages) for name in names)
    records = name_records(document, affiliations=affiliations)
    rows: list[dict[str, Any]] = [
        shared | next(records) | {"mention": mention, "passage": passage, "parts": list(map(tuple, name.parts))}
        for mention, (passage, name) in enumerate(placed)
    ] or [shared]
    rows[0]["document_text"] = document.text
    rows[0]["document_details"] = _json(step_results(document) | source_record(document))
    return rows


def encode(rows: Sequence[dict[str, Any]]) -> bytes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    parts = pa.list_(pa.struct([("start", pa.int64()), ("end", pa.int64()), ("role", pa.string())]))
    lists = {"parts": parts, "strings": pa.list_(pa.string())}
    types = [(name, lists.get(kind) or pa.type_for_alias(kind)) for name, kind in _COLUMNS.items()]
    schema = pa.schema(types, metadata={_VERSION_KEY: str(FORMAT_VERSION)})
    columns = [pa.array([_storable(row.get(column.name)) for row in rows], column.type) for column in schema]
    sink = pa.BufferOutputStream()
    pq.write_table(pa.table(columns, schema=schema), sink)
    return bytes(sink.getvalue())


def _json(record: Mapping[str, Any]) -> str | None:
    return to_json(dict(record)).decode() if record else None


def _storable(value: Any) -> Any:
    """Parquet holds valid UTF-8 only; a lone surrogate becomes a question mark, which keeps the length."""
    if isinstance(value, list):
        return list(map(_storable, value))
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) and not value.isascii() else value
