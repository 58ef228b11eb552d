"""Files in, documents out. Libraries that only one format needs are imported when it is met."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.charsets import decode
from cognomen.readers.detection import Kind, detect
from cognomen.readers.html import declared_charset, read_html
from cognomen.readers.jsonl import json_lines
from cognomen.readers.limits import Limits
from cognomen.readers.office import old_office_problem, open_archive
from cognomen.readers.sources import fail, files_in, opened, source_name, unpacked
from cognomen.readers.tables import csv_sheets, read_table, xlsx_sheets
from cognomen.records import from_record

__all__ = ["Limits", "read", "read_bytes"]

_WORD_BODY = re.compile(r"word/document\d*\.xml")


def read(
    path: str | Path,
    *,
    on_error: Callable[[InputError], None] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    limits: Limits | None = None,
) -> Iterator[Document]:
    """Lazily yield the documents in a file, in a folder's files, or on standard input (``"-"``).

    An unreadable file, line or page raises ``InputError``, unless ``on_error`` takes it; then reading goes on.
    ``column`` makes a document of each row of a spreadsheet. ``encoding`` overrides what is detected or declared.
    """
    for file in files_in(path):
        reading = _Reading(source_name(file), on_error or fail, column, encoding, limits or Limits())
        yield from reading.documents(opened(file, reading.limits))


def read_bytes(
    content: bytes,
    name: str,
    *,
    on_error: Callable[[InputError], None] | None = None,
    column: str | None = None,
    encoding: str | None = None,
    limits: Limits | None = None,
    charset: str | None = None,
) -> Iterator[Document]:
    """Like :func:`read` for content in memory. ``charset`` is one that its sender declared, as in HTTP."""
    reading = _Reading(name, on_error or fail, column, encoding, limits or Limits(), charset)
    return reading.documents(unpacked(io.BytesIO(content), name, reading.limits))


@dataclass(frozen=True)
class _Reading:
    """One input and how to read it. The readers raise ``ValueError`` with cause and remedy; the file is named here."""

    source: str
    on_error: Callable[[InputError], None]
    column: str | None
    encoding: str | None
    limits: Limits
    charset: str | None = None

    def documents(self, opening: AbstractContextManager[tuple[BinaryIO, bytes]]) -> Iterator[Document]:
        try:
            with opening as (stream, head):
                kind = detect(head, self.source)
                if kind == "jsonl":
                    yield from self._lines(stream, head)
                    return
                content = stream.read()
            yield from self._whole(content, kind)
        except ValueError as error:
            self.on_error(InputError(f"{self.source}: {error}"))
        except InputError as error:
            self.on_error(error)

    def _lines(self, stream: BinaryIO, head: bytes) -> Iterator[Document]:
        for number, record in json_lines(stream, head, self.source, self.on_error, self.encoding):
            try:
                yield from_record(record, default_id=f"{self.source}#{number}", labelled=False)
            except ValueError as error:
                self.on_error(InputError(f"{self.source}, line {number}: {error}"))

    def _whole(self, content: bytes, kind: Kind) -> Iterator[Document]:
        if kind == "pdf":
            from cognomen.readers.pdf import read_pdf

            yield from read_pdf(content, self.source, self.limits)
        elif kind == "zip":
            yield from self._archive(content)
        elif kind == "old-office":
            raise ValueError(old_office_problem(content))
        elif kind == "rtf":
            raise ValueError("a Rich Text file (.rtf); save it as .docx")
        elif kind == "json":
            raise ValueError('a JSON array or indented JSON; save it as JSON Lines, one {"text": ...} on each line')
        elif kind == "xml":
            from cognomen.readers.jats import read_jats
            from cognomen.readers.xml import parse_xml

            yield read_jats(parse_xml(content, self.source, encoding=self.encoding), self.source)
        else:
            declared = self.charset or (declared_charset(content) if kind == "html" else None)
            yield from self._text(decode(content, declared, encoding=self.encoding), kind)

    def _text(self, text: str, kind: Kind) -> Iterator[Document]:
        if kind == "html":
            yield read_html(text, self.source, self.limits)
        elif kind == "markdown":
            from cognomen.readers.markdown import read_markdown

            yield read_markdown(text, self.source, self.limits)
        elif kind == "csv" or self.column is not None:
            yield from read_table(csv_sheets(text, self.column), self.source, self.column)
        else:
            yield Document(text, self.source)

    def _archive(self, content: bytes) -> Iterator[Document]:
        with open_archive(content, self.limits) as archive:
            if body := next(filter(_WORD_BODY.fullmatch, archive.namelist()), None):
                from cognomen.readers.docx import read_docx

                yield read_docx(archive, body, self.source)
            elif "xl/workbook.xml" in archive.namelist():
                yield from read_table(xlsx_sheets(content), self.source, self.column)
            else:
                raise ValueError("a zip archive that is neither DOCX nor XLSX; unpack it, or save it as one of those")
