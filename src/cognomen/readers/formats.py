"""From a whole file's content to its documents. A format's reader is imported when it is first met."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pkgutil import resolve_name

from cognomen.document import Column, Document
from cognomen.errors import InputError, Notice
from cognomen.readers.decoding import decode
from cognomen.readers.detection import HEAD_BYTES, detect, fenced_code, holds_records
from cognomen.readers.items import Outcome, noting_first
from cognomen.readers.options import Reading

_REFUSED = {
    "arc": "a web archive in the old ARC format; convert it to WARC",
    "compressed": "compressed as 7z, RAR, bzip2, xz or zstd, or twice; decompress it (only gzip is read as it is)",
    "doc": "an old binary Word or Office file (.doc), or an encrypted one; save it as .docx without a password",
    "empty": "an empty file; fetch or save it again",
    "encrypted-office": "an encrypted Word or Excel file; save a copy without the password",
    "epub": "an EPUB book; unzip it, and give the folder with its XHTML files",
    "iwork": "an Apple Pages, Numbers or Keynote file; export it as DOCX, XLSX or PDF",
    "latex": "LaTeX source; give the PDF that it makes, or its .bib file",
    "odf": "an OpenDocument presentation or drawing; export it as PDF",
    "odt": "an OpenDocument text (.odt); save it as .docx",
    "parquet": "a Parquet table; save it as CSV or, if a batch wrote it, give the batch's folder",
    "picture": "a picture, which needs OCR; make it a PDF with a text layer, with a program such as OCRmyPDF",
    "postscript": "a PostScript file; convert it to PDF",
    "pptx": "a PowerPoint presentation; export it as PDF",
    "rtf": "a Rich Text file (.rtf); save it as .docx",
    "tar": "a tar archive; unpack it, and give the folder",
    "xlsb": "a binary Excel workbook (.xlsb); save it as .xlsx or CSV",
    "zip": "a zip archive that is neither DOCX nor XLSX; unpack it, and give the folder",
}
_WORKBOOKS = ("xlsx", "ods", "xls")
# The module of readers.bibliographic, and its function from a file's text to its records.
_RECORD_FILES = {
    "bibtex": "bibtex:bibtex_records",
    "endnote": "endnote:tagged_records",
    "json": "csl:csl_records",
    "marc-text": "marc:mnemonic_records",
    "medline": "medline:medline_records",
    "refworks": "refworks:refworks_records",
    "ris": "ris:ris_records",
    "web-of-science": "ris:web_of_science_records",
}
_UNKNOWN_TAGS = (
    "seems to hold bibliographic records in a format that cognomen does not know, and was searched as prose; export"
    " them as RIS"
)
_AMONG_PROSE = "has bibliographic records among other text, and was searched as prose; save them in a file of their own"


def read_content(content: bytes, source: str, reading: Reading, charset: str | None = None) -> Iterable[Outcome]:
    """``charset`` is one that the content's sender declared, as in HTTP."""
    format = _format(content, source, reading)
    if format in _WORKBOOKS:
        from cognomen.readers.tabular import read_sheets, workbook_sheets

        return read_sheets(workbook_sheets(content, format, reading.limits), source, reading)
    if format == "docx":
        from cognomen.readers.docx import read_docx

        return [read_docx(content, source)]
    if format == "pdf":
        from cognomen.readers.pdf import read_pdf

        return read_pdf(content, source, reading.limits)
    if format == "marc":
        from cognomen.readers.bibliographic import marc, record

        return record.record_documents(marc.binary_records(content, reading.encoding), source)
    if format == "mhtml":
        return _saved_page(content, source, reading)
    return _encoded(content, charset, format, source, reading)


def columns_in(content: bytes, name: str, reading: Reading) -> list[Column]:
    """Return the columns that a spreadsheet offers. Another file has none, and so has one that cannot be read."""
    from cognomen.readers.spreadsheets.documents import columns_of
    from cognomen.readers.tabular import text_sheets, workbook_sheets

    with suppress(InputError):
        format = _format(content, name, reading)
        if format in _WORKBOOKS:
            return columns_of(workbook_sheets(content, format, reading.limits), header=reading.header)
        if format == "csv" or (format in ("text", "html") and name.lower().endswith(".xls")):
            text = decode(content, encoding=reading.encoding, markup=format == "html").text
            return columns_of(text_sheets(text, format, reading), header=reading.header)
    return []


def _format(content: bytes, source: str, reading: Reading) -> str:
    """Raises ``InputError`` for one that is not read."""
    format = detect(content, source)
    if format in ("zip", "old-office"):
        from cognomen.readers.office import office_format

        format = office_format(content, reading.limits)
    if format in _REFUSED:
        raise InputError(_REFUSED[format])
    return format


def _saved_page(content: bytes, source: str, reading: Reading) -> Iterator[Outcome]:
    from cognomen.readers.mhtml import saved_pages

    page, *frames = saved_pages(content)
    yield from _encoded(*page, "html", source, reading)
    for number, frame in enumerate(frames, 1):
        outcomes = _encoded(*frame, "html", f"{source}#frame{number}", reading)
        yield from (outcome for outcome in outcomes if isinstance(outcome, InputError) or outcome.text)


def _encoded(content: bytes, charset: str | None, format: str, source: str, reading: Reading) -> Iterator[Outcome]:
    text, notice = decode(content, charset, encoding=reading.encoding, markup=format in ("html", "xml"))
    return noting_first(_text(text, format, source, reading), notice and replace(notice, source=source))


def _text(text: str, format: str, source: str, reading: Reading) -> Iterable[Outcome]:
    if code := fenced_code(text):  # as a chat or a wiki hands records out
        inner = detect(code[:HEAD_BYTES].strip().encode(), "").replace("jsonl", "json")
        if inner in (*_RECORD_FILES, "xml", "cff", "csv"):
            text, format = code, inner
        elif format == "csv":
            text = code
    may_be_a_sheet = reading.column or source.lower().endswith(".xls")
    if format in ("csv", "text", "tagged") or (format == "html" and may_be_a_sheet):
        from cognomen.readers.tabular import read_sheets, sheets_if_table

        if (sheets := sheets_if_table(text, format, reading)) is not None:
            return read_sheets(sheets, source, reading)
    if format == "html":
        from cognomen.readers.html import read_html

        return [read_html(text, source, reading.limits)]
    if format in ("xml", "yaml", "cff"):
        from cognomen.readers.trees import read_tree

        return read_tree(text, format, source)
    if format in _RECORD_FILES:
        from cognomen.readers.bibliographic.record import record_documents

        records = resolve_name(f"cognomen.readers.bibliographic.{_RECORD_FILES[format]}")
        return record_documents(records(text), source)
    notice = Notice(_UNKNOWN_TAGS) if format == "tagged" else Notice(_AMONG_PROSE) if holds_records(text) else None
    if format == "markdown":
        from cognomen.readers.markdown import read_markdown

        return noting_first([read_markdown(text, source, reading.limits)], notice)
    return noting_first([Document(text, source)], notice)
