"""The one way from inputs and options to finished documents: read, find, enrich, write.

Every command and route takes it. An option is a field of ``Reading``, ``Search`` or ``Export``, and whatever the user
must hear of, an input that failed or a notice, goes to one ``Report``.
"""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, NamedTuple

from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.finder import Finder
from cognomen.investigators import investigators
from cognomen.readers import Limits, read, read_bytes
from cognomen.writers import check_format, format_of, write
from cognomen.writers.pubmed import UNNAMED_GROUP

Report = Callable[[InputError | Notice], None]


class Upload(NamedTuple):
    """A file's name and content, for an input that is not on disk."""

    name: str
    content: bytes


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How files become documents."""

    column: str | None = None
    encoding: str | None = None
    limits: Limits = Limits()  # noqa: RUF009 (frozen)


@dataclass(frozen=True, kw_only=True)
class Search:
    """Which names are wanted, and what is to be known of each."""

    order: Order | None = None
    investigators: bool = False
    min_confidence: float = 0.0

    def over(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Lazily yield each document with the wanted names, and with notices on them."""
        hinted = (replace(document, order=self.order) if self.order else document for document in documents)
        return map(self.finished, finder.pipe(hinted))

    def finished(self, document: Document) -> Document:
        """Take the steps that follow finding, on a document that has its names."""
        if self.investigators:
            document = _members(document)
        if self.min_confidence:  # last, since doubtful names are evidence for the other steps too
            sure = (n for n in document.names if n.confidence is None or n.confidence >= self.min_confidence)
            document = replace(document, names=tuple(sure))
        return document


@dataclass(frozen=True, kw_only=True)
class Export:
    """How finished documents are written. Without a ``format``, the output's extension picks it."""

    format: str | None = None
    investigators: bool = False
    fix_case: bool = False
    bom: bool = False

    def __post_init__(self) -> None:
        check_format(self.format or "table")

    def write(self, documents: Iterable[Document], out: Path | IO[Any], report: Report) -> None:
        format = self.format or (format_of(out) if isinstance(out, Path) else None)
        if not format and isinstance(out, Path) and out.suffix:
            report(Notice("no format has this extension, so writing a table; choose another with -f", str(out)))
        if format == "pubmed-deposit" and self.investigators:
            documents = _noting_unnamed_groups(documents, report)
        write(documents, out, format, investigators=self.investigators, fix_case=self.fix_case, bom=self.bom)

    def to_bytes(self, documents: Iterable[Document], report: Report) -> bytes:
        out = io.BytesIO()
        self.write(documents, out, report)
        return out.getvalue()


def documents_in(inputs: Iterable[str | Upload], reading: Reading, report: Report) -> Iterator[Document]:
    """Lazily yield the documents of files, folders, uploads and standard input (``"-"``), without names."""
    options: dict[str, Any] = {"on_error": report, **vars(reading)}
    for each in inputs:
        found = read_bytes(each.content, each.name, **options) if isinstance(each, Upload) else read(each, **options)
        for document in found:
            if (blank := document.fields.get("blank_pages")) and not document.notices:
                document = document.noting(f"blank pages {blank}; if they should have text, they need OCR")
            yield document


def run(
    inputs: Iterable[str | Upload], reading: Reading, search: Search, finder: Finder, report: Report
) -> Iterator[Document]:
    """Lazily yield the inputs' finished documents. Their notices are reported, and stay on them too."""
    for document in search.over(documents_in(inputs, reading, report), finder):
        for notice in document.notices:
            report(notice)
        yield document


def _members(document: Document) -> Document:
    document = investigators(document)
    if document.names or "row" in document.fields:
        return document
    return document.noting("no investigator list found; to get every name, leave out --investigators")


def _noting_unnamed_groups(documents: Iterable[Document], report: Report) -> Iterator[Document]:
    for document in documents:
        if not all(name.group for name in document.names):
            report(Notice(f"no group name is printed; replace {UNNAMED_GROUP!r} in the output with it", document.id))
        yield document
