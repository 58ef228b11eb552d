"""The one way from inputs and options to finished documents: read, find, enrich, write.

Every command and route takes it. An option is a field of ``Reading``, ``Search`` or ``Export``, and whatever the user
must hear of, an input that failed or a notice, goes to one ``Report``.
"""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import IO, NamedTuple

from cognomen.document import Document, Order
from cognomen.errors import InputError, ModelError, Notice, OptionError
from cognomen.files import output_file
from cognomen.finder import Finder, load
from cognomen.investigators import investigators
from cognomen.readers import Limits, documents_of, has_names, items_in
from cognomen.readers import Reading as Reading
from cognomen.readers.batches import parts_of, read_manifest
from cognomen.readers.items import Content, Item, Unreadable
from cognomen.readers.sources import files_in
from cognomen.readers.splitting import items_in_bytes
from cognomen.writers import check_format, format_of, write
from cognomen.writers.pubmed import UNNAMED_GROUP

Report = Callable[[InputError | Notice], None]

_NO_LIST = "no investigator list found; to get every name, leave out --investigators"


class Upload(NamedTuple):
    """A file's name and content, for an input that is not on disk."""

    name: str
    content: bytes


@dataclass(frozen=True, kw_only=True)
class Search:
    """Which names are wanted, and what is to be known of each.

    With ``one_record``, the documents are an article and its supplements, and become one.
    """

    order: Order | None = None
    min_confidence: float = 0.0
    affiliations: bool = False
    investigators: bool = False
    group: str | None = None
    unique: bool = False
    marked_only: bool = False
    one_record: bool = False

    def check(self) -> None:
        """Raise ``OptionError`` for an option that would be passed over."""
        for option in ("group", "unique", "marked_only", "one_record"):
            if getattr(self, option) and not self.investigators:
                raise OptionError(f"--{option.replace('_', '-')} is about a study group's members; add --investigators")

    def over(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Lazily yield each document with the wanted names, and with notices on them."""
        return self.finished(self.named(documents, finder), finder)

    def named(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Take the first step: lazily yield each document with all its names."""
        return finder.pipe(replace(document, order=self.order) if self.order else document for document in documents)

    def finished(self, named: Iterable[Document], finder: Finder) -> Iterator[Document]:
        """Take the other steps, on documents that have their names."""
        self.check()
        if self.one_record:
            return iter([self._record(finder, *documents)] if (documents := list(named)) else [])
        return (self._record(finder, document) for document in named)

    def _record(self, finder: Finder, document: Document, *supplements: Document) -> Document:
        if self.affiliations:  # first, since the names of those who are no members are its context
            from cognomen.affiliations import affiliations

            document, supplements = affiliations(document), tuple(map(affiliations, supplements))
        if self.investigators:
            document = investigators(
                document,
                *supplements,
                group=self.group,
                unique=self.unique,
                marked_only=self.marked_only,
                finder=finder,
            )
            if not document.names and not _is_one_of_many(document):
                document = document.noting(_NO_LIST)
        if self.min_confidence:  # last, since doubtful names are evidence for the other steps too
            sure = (n for n in document.names if n.confidence is None or n.confidence >= self.min_confidence)
            document = replace(document, names=tuple(sure))
        return document


@dataclass(frozen=True, kw_only=True)
class Export:
    """How finished documents are written: in a ``format``, by default that of the extension, or ``into`` a record."""

    format: str | None = None
    investigators: bool = False
    affiliations: bool = False
    fix_case: bool = False
    bom: bool = False
    join: str | None = None
    into: Upload | None = None

    def __post_init__(self) -> None:
        check_format(self.format or "table")
        if self.into and (self.format or self.join):
            raise OptionError("--into keeps the format of its own file; leave out --format and --join")

    def write(self, documents: Iterable[Document], out: Path | IO[bytes], report: Report) -> None:
        if self.into:
            return self._merge(self.into, documents, out, report)
        format = self.format or (format_of(out) if isinstance(out, Path) else None)
        if not format and isinstance(out, Path) and out.suffix:
            report(Notice("no format has this extension, so writing a table; choose another with -f", str(out)))
        if format == "pubmed-deposit" and self.investigators:
            documents = _noting_unnamed_groups(documents, report)
        options = {option: value for option, value in vars(self).items() if option not in ("format", "into")}
        write(documents, out, format, **options)

    def to_bytes(self, documents: Iterable[Document], report: Report) -> bytes:
        out = io.BytesIO()
        self.write(documents, out, report)
        return out.getvalue()

    def _merge(self, record: Upload, documents: Iterable[Document], out: Path | IO[bytes], report: Report) -> None:
        from cognomen.writers.merge import merge

        merged = merge(
            record.content, documents, source=record.name, affiliations=self.affiliations, fix_case=self.fix_case
        )
        with output_file(out) if isinstance(out, Path) else nullcontext(out) as file:
            file.write(merged.content)
        for notice in (*merged.notices, Notice(merged.summary, record.name)):
            report(notice)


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
    has_members = has_records = False
    for document in search.finished(_named(_read(inputs, reading, report, keep_names), search, finder), finder):
        has_members, has_records = has_members or bool(document.names), has_records or _is_one_of_many(document)
        for notice in document.notices:
            report(notice)
        yield document
    if search.investigators and has_records and not has_members:
        report(Notice(_NO_LIST))


def merging_into(record: str | Upload, limits: Limits, search: Search, export: Export) -> tuple[Search, Export]:
    """Return the options that put the inputs' members into a record. A record that is unfit is refused now."""
    from cognomen.writers.merge import check_record

    item = next(_items(record, limits))
    if isinstance(item, Unreadable):
        raise item.error(item.cause)
    into = Upload(item.file, item.content if isinstance(item, Content) else b"")
    is_one_article = check_record(into.content, into.name) == 1
    search = replace(search, investigators=True, one_record=search.one_record or is_one_article)
    return search, replace(export, into=into)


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
        files: Iterable[str | Upload] = [each]
        manifest = None
        if not isinstance(each, Upload):
            manifest = read_manifest(Path(each))
            files = parts_of(Path(each), manifest, report) if manifest else files_in(each, report)
        for item in (item for file in files for item in _items(file, reading.limits)):
            is_named = bool(keep_names or manifest) and has_names(item)
            yield from ((document, is_named) for document in documents_of(item, reading, report, labelled=is_named))


def _items(file: str | Upload, limits: Limits) -> Iterator[Item]:
    return items_in_bytes(file.content, file.name, limits) if isinstance(file, Upload) else items_in(file, limits)


def _named(read: Iterable[tuple[Document, bool]], search: Search, finder: Finder) -> Iterator[Document]:
    for is_named, pairs in groupby(read, itemgetter(1)):
        documents = (document for document, _ in pairs)
        yield from documents if is_named else search.named(documents, finder)


def _is_one_of_many(document: Document) -> bool:
    """Whether it is a row or a bibliographic record, most of which have no investigators."""
    return document.fully_marked or "row" in document.fields


def _noting_unnamed_groups(documents: Iterable[Document], report: Report) -> Iterator[Document]:
    for document in documents:
        if not all(name.group for name in document.names):
            cause = f"no group name is printed; state it with --group, or replace {UNNAMED_GROUP!r} in the output"
            report(Notice(cause, document.id))
        yield document
