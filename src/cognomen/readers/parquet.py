"""The Parquet parts that a batch writes, read back as documents with their names."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from cognomen.document import Document, Name, Part
from cognomen.errors import InputError, check_version
from cognomen.records import AFFILIATION_KEYS, DETAILS
from cognomen.records.names import read_affiliations, read_roster
from cognomen.records.results import restored

_NEWEST_VERSION = 1
_COLUMNS = {"document", "mention", "passage", "start", "end", "text", "parts", "confidence"}


def read_parquet(content: bytes) -> Iterator[Document]:
    """Yield a part's documents. Where the text is not stored, it is blank but for the names, a line a passage."""
    try:
        # Without Arrow's threads: one that lets go of these bytes while Python exits aborts the process.
        table = pq.ParquetFile(pa.BufferReader(content), pre_buffer=False).read(use_threads=False)
    except (OSError, pa.ArrowException) as error:
        raise InputError("not readable as Parquet; run the batch again to fix it") from error
    version = (table.schema.metadata or {}).get(b"cognomen.format_version", b"")
    if version.isdigit():
        check_version(int(version), _NEWEST_VERSION, "format version")
    if not version.isdigit() or not set(table.column_names) >= _COLUMNS:
        raise InputError("not a table that 'cognomen batch' wrote; give its parts unchanged")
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
        details = {key: row.get(key) for key in (*DETAILS, *AFFILIATION_KEYS)}
        names.append(Name(row["start"], row["end"], row["text"], parts, row["confidence"], **details))
        end, passage = row["end"], row["passage"]
    first = rows[0]
    text = first.get("document_text") or "".join(pieces)
    fields, findings, own = (json.loads(first.get(key) or "{}") for key in ("fields", "findings", "document_details"))
    affiliations, roster = read_affiliations(rows), read_roster(rows, names)
    document = Document(text, first["document"], tuple(names), fields=fields, affiliations=affiliations, roster=roster)
    return restored(document, findings | own)
