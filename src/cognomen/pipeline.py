"""The one way from inputs and options to finished documents: read, find, enrich, write.

Every command and route takes it. An option is a field of ``Reading``, ``Search`` or ``Export``, and whatever the user
must hear of, an input that failed or a notice, goes to one ``Report``.
"""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, NamedTuple

from cognomen.document import Document, Order
from cognomen.errors import InputError, ModelError, Notice
from cognomen.finder import Finder, load
from cognomen.investigators import investigators
from cognomen.readers import Reading as Reading
from cognomen.readers import documents_of, has_names, items_in
from cognomen.readers.batches import parts_of, read_manifest
from cognomen.readers.sources import files_in
from cognomen.readers.splitting import items_in_bytes
from cognomen.writers import check_format, format_of, write
from cognomen.writers.pubmed import UNNAMED_GROUP

Report = Callable[[InputError | Notice], None]


class Upload(NamedTuple):
    """A file's name and content, for an input that is not on disk."""

    name: str
    content: bytes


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


def run(
    inputs: Iterable[str | Upload],
    reading: Reading,
    search: Search,
    finder: Finder,
    report: Report,
    *,
    keep_names: bool = False,
) -> Iterator[Document]:
    """Lazily yield the inputs' finished documents. Their notices are reported, and stay on them too.

    The names in a batch's folder are not found again; with ``keep_names``, nor are those that any input lists.
    """
    for is_named, pairs in groupby(_read(inputs, reading, report, keep_names), itemgetter(1)):
        documents = (document for document, _ in pairs)
        for document in map(search.finished, documents) if is_named else search.over(documents, finder):
            for notice in document.notices:
                report(notice)
            yield document


def documents_in(inputs: Iterable[str | Upload], reading: Reading, report: Report) -> Iterator[Document]:
    """Lazily yield the documents of files, folders, uploads and standard input (``"-"``), before any finding."""
    return (document for document, _ in _read(inputs, reading, report, keep_names=False))


def load_with_parts(model: Path | None) -> Finder:
    """Return a finder for work that needs first and last names."""
    finder = load(model)
    if not finder.has_parts:
        raise ModelError("finds names but does not parse them; use a model that was trained with FML", model)
    return finder


def _read(
    inputs: Iterable[str | Upload], reading: Reading, report: Report, keep_names: bool
) -> Iterator[tuple[Document, bool]]:
    """Yield each document, and whether it has its names already."""
    for each in inputs:
        manifest = None
        if isinstance(each, Upload):
            items = items_in_bytes(each.content, each.name, reading.limits)
        else:
            manifest = read_manifest(Path(each))
            files = parts_of(Path(each), manifest, report) if manifest else files_in(each, report)
            items = (item for file in files for item in items_in(file, reading.limits))
        for item in items:
            is_named = bool(keep_names or manifest) and has_names(item)
            yield from ((document, is_named) for document in documents_of(item, reading, report, labelled=is_named))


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
