"""Documents with names in, files out."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.files import replacing
from cognomen.records import to_line, to_record
from cognomen.writers.table import table


@dataclass(frozen=True)
class Format:
    extension: str
    media_type: str
    chunks: Callable[[Iterable[Document]], Iterator[bytes]]


FORMATS = {
    "table": Format(".txt", "text/plain", table),
    "jsonl": Format(".jsonl", "application/jsonl", lambda documents: (to_line(to_record(d)) for d in documents)),
}


def write(
    documents: Iterable[Document],
    out: str | Path | IO[Any],
    format: str | None = None,
    *,
    investigators: bool = False,
    fix_case: bool = False,
    bom: bool = False,
) -> None:
    """Write documents to a path, atomically, or to an open file. By default the path's extension picks the format."""
    if format is None:
        format = "jsonl" if isinstance(out, str | Path) and Path(out).suffix == ".jsonl" else "table"
    if format not in FORMATS:
        raise OutputError(f"unknown format {format!r}; choose one of {', '.join(FORMATS)}")
    chunks = FORMATS[format].chunks(documents)
    if isinstance(out, str | Path):
        with replacing(Path(out)) as file:
            file.writelines(chunks)
    elif isinstance(out, io.TextIOBase):
        out.writelines(chunk.decode() for chunk in chunks)
    else:
        out.writelines(chunks)
