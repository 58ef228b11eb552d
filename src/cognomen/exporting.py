"""The last stage of the pipeline: finished documents are written in a format, or set against a record."""

import io
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO

from cognomen.document import Document
from cognomen.errors import Notice, OptionError, Report
from cognomen.files import Upload, output_file
from cognomen.inputs import whole_file
from cognomen.pipeline import Search
from cognomen.readers import Limits
from cognomen.writers import Export, format_of, write_as
from cognomen.writers.pubmed import UNNAMED_GROUP


def write_export(documents: Iterable[Document], out: Path | IO[bytes], export: Export, report: Report) -> None:
    if export.into:
        return _merge(export.into, documents, out, export, report)
    if export.replace:
        raise OptionError("--replace changes the members of a record; add --into FILE")
    format = export.format or (format_of(out) if isinstance(out, Path) else None)
    if not format and isinstance(out, Path) and out.suffix:
        report(Notice("no format has this extension, so writing a table; choose another with -f", str(out)))
    if export.compare:
        return _compare(export.compare, documents, out, replace(export, format=format or "table"), report)
    if format == "pubmed-deposit" and export.investigators:
        documents = _noting_unnamed_groups(documents, report)
    write_as(documents, out, export)


def exported_bytes(documents: Iterable[Document], export: Export, report: Report) -> bytes:
    out = io.BytesIO()
    write_export(documents, out, export, report)
    return out.getvalue()


def merging_into(record: str | Upload, limits: Limits, search: Search, export: Export) -> tuple[Search, Export]:
    """Return the options that put the inputs' members into a record. A record that is unfit is refused now."""
    file = whole_file(record, limits)
    return _for_members_of(file, search), replace(export, into=file)


def comparing_with(record: str | Upload, limits: Limits, search: Search, export: Export) -> tuple[Search, Export]:
    """Like :func:`merging_into`, for a report of how the record's members differ from the inputs'."""
    file = whole_file(record, limits)
    return _for_members_of(file, search), replace(export, compare=file)


def _for_members_of(record: Upload, search: Search) -> Search:
    from cognomen.writers.merge import check_record

    is_one_article = check_record(record.content, record.name) == 1
    return replace(search, investigators=True, one_record=search.one_record or is_one_article)


def _merge(
    record: Upload, documents: Iterable[Document], out: Path | IO[bytes], export: Export, report: Report
) -> None:
    from cognomen.writers.merge import merge

    merged = merge(record.content, documents, export, source=record.name)
    _write([merged.content], out)
    for notice in (*merged.notices, Notice(merged.summary, record.name)):
        report(notice)


def _compare(
    record: Upload, documents: Iterable[Document], out: Path | IO[bytes], export: Export, report: Report
) -> None:
    from cognomen.writers.merge import compare
    from cognomen.writers.merge.report import FORMATS, report_chunks

    if export.format not in FORMATS:
        raise OptionError(f"--compare writes no {export.format}; choose one of {', '.join(FORMATS)}")
    if export.format == "xlsx" and not isinstance(out, Path) and out.isatty():
        raise OptionError("xlsx is not text; write it to a file, as with -o differences.xlsx")
    compared = compare(record.content, documents, export, source=record.name)
    _write(report_chunks(compared, export), out)
    for notice in (*compared.notices, Notice(compared.summary, record.name)):
        report(notice)


def _write(chunks: Iterable[bytes], out: Path | IO[bytes]) -> None:
    with output_file(out) if isinstance(out, Path) else nullcontext(out) as file:
        file.writelines(chunks)
        file.flush()  # so that on a terminal the notices come last


def _noting_unnamed_groups(documents: Iterable[Document], report: Report) -> Iterator[Document]:
    for document in documents:
        if not all(name.group for name in document.names):
            cause = f"no group name is printed; state it with --group, or replace {UNNAMED_GROUP!r} in the output"
            report(Notice(cause, document.id))
        yield document
