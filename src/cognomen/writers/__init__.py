"""Documents with names in, files out."""

import io
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import IO, Any, NamedTuple

from cognomen.document import Document
from cognomen.errors import Notice, OptionError, OutputError, Report
from cognomen.files import Upload, output_file

Out = str | Path | IO[Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    """How documents are written: in a ``format``, by default that of the extension, or ``into`` a record.

    ``investigators`` writes the names as a study group's members rather than as authors. ``affiliations`` adds each
    name's affiliation, role, degrees and ORCID, where the format has a place for them. ``fix_case`` repairs names
    printed in capitals. ``bom`` opens a CSV file with the byte-order mark that Excel needs. ``join`` gives a
    spreadsheet one row for each document, with its people joined by that separator. ``works`` gives a
    bibliography an entry for each of the documents' works, and ``roster`` gives a table each member's position.
    ``replace`` makes the members of ``into`` exactly the documents' names. With a record to ``compare``, what is
    written is how its members differ from them.
    """

    format: str | None = None
    investigators: bool = False
    affiliations: bool = False
    works: bool = False
    roster: bool = False
    fix_case: bool = False
    bom: bool = False
    join: str | None = None
    into: Upload | None = None
    replace: bool = False
    compare: Upload | None = None

    def __post_init__(self) -> None:
        if self.into and (self.format or self.join):
            raise OptionError("--into keeps the format of its own file; leave out --format and --join")
        if self.compare and (self.into or self.replace or self.join):
            raise OptionError("--compare only reports differences; leave out --into, --replace and --join")


class Format(NamedTuple):
    """``writer`` names a module here and its function from documents to bytes, which only its use imports.

    ``holds`` are the steps, of those that some formats have no place for, whose results it writes.
    """

    extension: str
    media_type: str
    writer: str
    holds: tuple[str, ...] = ()


_BOTH = _WORKS, _ROSTER = "works", "roster"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "table": Format(".txt", "text/plain", "table:table", _BOTH),
    "jsonl": Format(".jsonl", "application/jsonl", "jsonl:jsonl", _BOTH),
    "csv": Format(".csv", "text/csv", "sheets:csv_file", (_ROSTER,)),
    "xlsx": Format(".xlsx", _XLSX, "sheets:xlsx_file", (_ROSTER,)),
    "medline": Format(".nbib", "text/plain", "medline:medline"),
    "pubmed": Format(".xml", "application/xml", "pubmed:pubmed"),
    "pubmed-deposit": Format(".deposit.xml", "application/xml", "pubmed:pubmed_deposit"),
    "jats": Format(".jats.xml", "application/xml", "jats:jats"),
    "csl": Format(".json", "application/json", "citations:csl", (_WORKS,)),
    "bibtex": Format(".bib", "application/x-bibtex", "citations:bibtex", (_WORKS,)),
    "ris": Format(".ris", "application/x-research-info-systems", "citations:ris", (_WORKS,)),
    "html": Format(".html", "text/html", "html:html", _BOTH),
}
_BY_EXTENSION = {format.extension: name for name, format in FORMATS.items()} | {
    **{".ndjson": "jsonl", ".medline": "medline", ".nxml": "jats", ".jats": "jats"},
    **{".csl": "csl", ".bibtex": "bibtex", ".htm": "html"},
}


def format_of(out: Out) -> str | None:
    """The format that a file's extension stands for. An open file has none."""
    name = Path(out).name.lower().removesuffix(".gz") if isinstance(out, str | Path) else ""
    return _BY_EXTENSION.get(max((known for known in _BY_EXTENSION if name.endswith(known)), key=len, default=""))


def known_format(format: str) -> str:
    if format not in FORMATS:
        raise OutputError(f"unknown format {format!r}; choose one of {', '.join(FORMATS)}")
    return format


def write(documents: Iterable[Document], out: Out, format: str | None = None, **options: Any) -> None:
    """Write documents to a path, atomically, or to an open file. By default the path's extension picks the format.

    ``options`` are those of :class:`Export`: ``investigators``, ``affiliations``, ``works``, ``roster``,
    ``fix_case``, ``bom`` and ``join``. One that the format has no place for gives a warning.
    """
    format = known_format(format or format_of(out) or "table")
    write_as(documents, out, format, Export(**options), lambda notice: warnings.warn(str(notice), stacklevel=4))


def write_as(documents: Iterable[Document], out: Out, format: str, options: Export, report: Report) -> None:
    if options.join is not None and format not in ("csv", "xlsx"):
        raise OutputError("--join makes a spreadsheet; write csv or xlsx")
    for cause in _left_out(format, options):
        report(Notice(cause))
    writer = resolve_name(f"{__name__}.{FORMATS[format].writer}")
    write_chunks(writer(documents, options), out, is_xlsx=format == "xlsx")


def _left_out(format: str, options: Export) -> Iterator[str]:
    for step in filter(partial(getattr, options), ("affiliations", *_BOTH)):
        if step in _BOTH and step not in FORMATS[format].holds:
            others = ", ".join(name for name, other in FORMATS.items() if step in other.holds)
            yield f"{format} has no place for what --{step} finds, which is left out; write one of {others}"
        elif options.join is not None:
            yield f"--join writes only names, so what --{step} finds is left out; leave out --join for a row a person"


def write_chunks(chunks: Iterable[bytes], out: Out, *, is_xlsx: bool = False) -> None:
    if isinstance(out, str | Path):
        with output_file(Path(out)) as file:
            file.writelines(chunks)
    elif is_xlsx and (isinstance(out, io.TextIOBase) or out.isatty()):
        raise OutputError("xlsx is not text; write it to a file, as with -o names.xlsx")
    elif isinstance(out, io.TextIOBase):
        out.writelines(chunk.decode() for chunk in chunks)
    else:
        out.writelines(chunks)
        out.flush()  # so that on a terminal the notices come last
