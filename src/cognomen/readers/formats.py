"""From a whole file's content to its documents. Libraries that only one format needs are imported when it is met."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.charsets import decode
from cognomen.readers.detection import Kind, detect
from cognomen.readers.html import declared_charset, read_html
from cognomen.readers.limits import Limits
from cognomen.readers.office import old_office_problem, open_archive
from cognomen.readers.streams import HEAD_BYTES
from cognomen.readers.tables import csv_sheets, read_table, xlsx_sheets

_WORD_BODY = re.compile(r"word/document\d*\.xml")


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How to read: the spreadsheet column with the names, an encoding that overrides any other, and the limits."""

    column: str | None = None
    encoding: str | None = None
    limits: Limits = field(default_factory=Limits)


def read_content(content: bytes, source: str, reading: Reading, charset: str | None = None) -> Iterator[Document]:
    """``charset`` is one that the content's sender declared, as in HTTP."""
    kind = detect(content[:HEAD_BYTES], source)
    if kind == "pdf":
        from cognomen.readers.pdf import read_pdf

        yield from read_pdf(content, source, reading.limits)
    elif kind == "zip":
        yield from _archive(content, source, reading)
    elif kind == "old-office":
        raise InputError(old_office_problem(content))
    elif kind == "parquet":
        raise InputError("a Parquet table; save it as CSV or, if a batch wrote it, give it to 'cognomen people'")
    elif kind == "rtf":
        raise InputError("a Rich Text file (.rtf); save it as .docx")
    elif kind == "json":
        raise InputError('a JSON array or indented JSON; save it as JSON Lines, one {"text": ...} on each line')
    elif kind == "xml":
        from cognomen.readers.jats import read_jats
        from cognomen.readers.xml import parse_xml

        yield from _each(read_jats(parse_xml(content, source, encoding=reading.encoding), source))
    else:
        declared = charset or (declared_charset(content) if kind == "html" else None)
        yield from _text(decode(content, declared, encoding=reading.encoding), kind, source, reading)


def _each(documents: Document | Iterable[Document]) -> Iterable[Document]:
    return [documents] if isinstance(documents, Document) else documents


def _text(text: str, kind: Kind, source: str, reading: Reading) -> Iterator[Document]:
    if kind == "html":
        yield from _each(read_html(text, source, reading.limits))
    elif kind == "markdown":
        from cognomen.readers.markdown import read_markdown

        yield from _each(read_markdown(text, source, reading.limits))
    elif kind == "csv" or reading.column is not None:
        yield from read_table(csv_sheets(text, reading.column), source, reading.column)
    else:
        yield Document(text, source)


def _archive(content: bytes, source: str, reading: Reading) -> Iterator[Document]:
    with open_archive(content, reading.limits) as archive:
        if body := next(filter(_WORD_BODY.fullmatch, archive.namelist()), None):
            from cognomen.readers.docx import read_docx

            yield from _each(read_docx(archive, body, source))
        elif "xl/workbook.xml" in archive.namelist():
            yield from read_table(xlsx_sheets(content), source, reading.column)
        else:
            raise InputError("a zip archive that is neither DOCX nor XLSX; unpack it, or save it as one of those")
