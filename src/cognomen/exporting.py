"""The last stage of the pipeline: finished documents are written in a format, or merged into a record."""

import io
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO

from cognomen.document import Document
from cognomen.errors import Notice, Report
from cognomen.files import Upload, output_file
from cognomen.inputs import whole_file
from cognomen.pipeline import Search
from cognomen.readers import Limits
from cognomen.writers import Export, format_of, write_as
from cognomen.writers.pubmed import UNNAMED_GROUP


def write_export(documents: Iterable[Document], out: Path | IO[bytes], export: Export, report: Report) -> None:
    if export.into:
        return _merge(export.into, documents, out, export, report)
    format = export.format or (format_of(out) if isinstance(out, Path) else None)
    if not format and isinstance(out, Path) and out.suffix:
        report(Notice("no format has this extension, so writing a table; choose another with -f", str(out)))
    if format == "pubmed-deposit" and export.investigators:
        documents = _noting_unnamed_groups(documents, report)
    write_as(documents, out, export)


def exported_bytes(documents: Iterable[Document], export: Export, report: Report) -> bytes:
    out = io.BytesIO()
    write_export(documents, out, export, report)
    return out.getvalue()


def merging_into(record: str | Upload, limits: Limits, search: Search, export: Export) -> tuple[Search, Export]:
    """Return the options that put the inputs' members into a record. A record that is unfit is refused now."""
    from cognomen.writers.merge import check_record

    into = whole_file(record, limits)
    is_one_article = check_record(into.content, into.name) == 1
    search = replace(search, investigators=True, one_record=search.one_record or is_one_article)
    return search, replace(export, into=into)


def _merge(
    record: Upload, documents: Iterable[Document], out: Path | IO[bytes], export: Export, report: Report
) -> None:
    from cognomen.writers.merge import merge

    merged = merge(
        record.content, documents, source=record.name, affiliations=export.affiliations, fix_case=export.fix_case
    )
    with output_file(out) if isinstance(out, Path) else nullcontext(out) as file:
        file.write(merged.content)
    for notice in (*merged.notices, Notice(merged.summary, record.name)):
        report(notice)


def _noting_unnamed_groups(documents: Iterable[Document], report: Report) -> Iterator[Document]:
    for document in documents:
        if not all(name.group for name in document.names):
            cause = f"no group name is printed; state it with --group, or replace {UNNAMED_GROUP!r} in the output"
            report(Notice(cause, document.id))
        yield document
