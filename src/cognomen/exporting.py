"""The last stage of the pipeline: finished documents are written in a format, or set against a record."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import Notice, OptionError, Report
from cognomen.files import Upload
from cognomen.inputs import whole_file
from cognomen.pipeline import Search
from cognomen.readers import Limits
from cognomen.writers import Export, Out, format_of, known_format, write_as

File = str | Upload | None


def planned(
    search: Search, export: Export, limits: Limits, *, into: File = None, compare: File = None
) -> tuple[Search, Export]:
    """Return options that go together: what is searched for is written, and a record asks for a group's members.

    An unknown format, or a record that is unfit, is refused now.
    """
    known_format(export.format or "table")
    steps = {step: getattr(search, step) for step in ("investigators", "affiliations", "works", "roster")}
    into_file, compare_file = (whole_file(record, limits) if record else None for record in (into, compare))
    if record := into_file or compare_file:
        from cognomen.writers.merge import Record

        is_one_article = len(Record(record).articles) == 1
        search = replace(search, investigators=True, one_record=search.one_record or is_one_article)
    return search, replace(export, into=into_file, compare=compare_file, **steps)


def write_export(documents: Iterable[Document], out: Out, export: Export, report: Report) -> None:
    if export.replace and not export.into:
        raise OptionError("--replace changes the members of a record; add --into FILE")
    chosen = export.format or format_of(out)
    if not (chosen or export.into) and isinstance(out, Path) and out.suffix:
        report(Notice("no format has this extension, so writing a table; choose another with -f", str(out)))
    format = chosen or "table"
    if record := export.into or export.compare:
        from cognomen.writers.merge import write_against

        for notice in write_against(record, documents, out, format, export):
            report(notice)
        return
    if format == "pubmed-deposit" and export.investigators:
        documents = _noting_unnamed_groups(documents, report)
    write_as(documents, out, format, export, report)


def exported_bytes(documents: Iterable[Document], export: Export, report: Report) -> bytes:
    out = io.BytesIO()
    write_export(documents, out, export, report)
    return out.getvalue()


def _noting_unnamed_groups(documents: Iterable[Document], report: Report) -> Iterator[Document]:
    from cognomen.writers.pubmed import UNNAMED_GROUP

    for document in documents:
        if not all(name.group for name in document.names):
            cause = f"no group name is printed; state it with --group, or replace {UNNAMED_GROUP!r} in the output"
            report(Notice(cause, document.id))
        yield document
