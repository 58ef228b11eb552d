"""Documents with names in, files out."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from cognomen.document import Document
from cognomen.errors import OutputError
from cognomen.files import output_file
from cognomen.writers.citations import bibtex, csl, ris
from cognomen.writers.exports import Export as Export
from cognomen.writers.html import html
from cognomen.writers.jats import jats
from cognomen.writers.jsonl import jsonl
from cognomen.writers.medline import medline
from cognomen.writers.pubmed import pubmed, pubmed_deposit
from cognomen.writers.sheets import csv_file, xlsx_file
from cognomen.writers.table import table


@dataclass(frozen=True)
class Format:
    extension: str
    media_type: str
    chunks: Callable[[Iterable[Document], Export], Iterator[bytes]]


FORMATS = {
    "table": Format(".txt", "text/plain", table),
    "jsonl": Format(".jsonl", "application/jsonl", jsonl),
    "csv": Format(".csv", "text/csv", csv_file),
    "xlsx": Format(".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", xlsx_file),
    "medline": Format(".nbib", "text/plain", medline),
    "pubmed": Format(".xml", "application/xml", pubmed),
    "pubmed-deposit": Format(".deposit.xml", "application/xml", pubmed_deposit),
    "jats": Format(".jats.xml", "application/xml", jats),
    "csl": Format(".json", "application/json", csl),
    "bibtex": Format(".bib", "application/x-bibtex", bibtex),
    "ris": Format(".ris", "application/x-research-info-systems", ris),
    "html": Format(".html", "text/html", html),
}
_BY_EXTENSION = {format.extension: name for name, format in FORMATS.items()} | {
    **{".ndjson": "jsonl", ".medline": "medline", ".nxml": "jats", ".jats": "jats"},
    **{".csl": "csl", ".bibtex": "bibtex", ".htm": "html"},
}


def format_of(path: str | Path) -> str | None:
    """The format that a file's extension stands for."""
    name = Path(path).name.lower().removesuffix(".gz")
    return _BY_EXTENSION.get(max((known for known in _BY_EXTENSION if name.endswith(known)), key=len, default=""))


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise OutputError(f"unknown format {format!r}; choose one of {', '.join(FORMATS)}")


def write(documents: Iterable[Document], out: str | Path | IO[Any], format: str | None = None, **options: Any) -> None:
    """Write documents to a path, atomically, or to an open file. By default the path's extension picks the format.

    ``options`` are those of :class:`Export`: ``investigators``, ``affiliations``, ``works``, ``fix_case``, ``bom``
    and ``join``.
    """
    write_as(documents, out, Export(format=format, **options))


def write_as(documents: Iterable[Document], out: str | Path | IO[Any], options: Export) -> None:
    format = options.format or (format_of(out) if isinstance(out, str | Path) else None) or "table"
    check_format(format)
    if options.join is not None and format not in ("csv", "xlsx"):
        raise OutputError("--join makes a spreadsheet; write csv or xlsx")
    chunks = FORMATS[format].chunks(documents, options)
    if isinstance(out, str | Path):
        with output_file(Path(out)) as file:
            file.writelines(chunks)
    elif format == "xlsx" and (isinstance(out, io.TextIOBase) or out.isatty()):
        raise OutputError("xlsx is not text; write it to a file, as with -o names.xlsx")
    elif isinstance(out, io.TextIOBase):
        out.writelines(chunk.decode() for chunk in chunks)
    else:
        out.writelines(chunks)
