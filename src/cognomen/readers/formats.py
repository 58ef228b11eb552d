"""From a whole file's content to its documents. Libraries that only one format needs are imported when it is met."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from zipfile import ZipFile

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.readers.bibliographic.record import record_documents
from cognomen.readers.bibliographic.sheets import known_titles, sheet_records
from cognomen.readers.decoding import decode
from cognomen.readers.detection import detect
from cognomen.readers.html import html_tables, read_html
from cognomen.readers.office import old_office_format, open_archive, word_body, zip_format
from cognomen.readers.options import Reading
from cognomen.readers.spreadsheets.delimited import delimited_sheet
from cognomen.readers.spreadsheets.documents import columns_of, has_column, sheet_documents
from cognomen.readers.spreadsheets.sheet import Sheet, filled
from cognomen.readers.streams import HEAD_BYTES

# A file of many records can have an error in one, and documents after it.
Outcome = Document | InputError

_REFUSED = {
    "arc": "a web archive in the old ARC format; convert it to WARC",
    "compressed": "compressed as 7z, RAR, bzip2, xz or zstd, or twice; decompress it (only gzip is read as it is)",
    "doc": "an old binary Word or Office file (.doc), or an encrypted one; save it as .docx without a password",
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
# The module of readers.bibliographic, and its function from a file's text to its records.
_RECORD_FILES = {
    "bibtex": ("bibtex", "bibtex_records"),
    "endnote": ("endnote", "tagged_records"),
    "json": ("csl", "csl_records"),
    "marc-text": ("marc", "mnemonic_records"),
    "medline": ("medline", "medline_records"),
    "refworks": ("refworks", "refworks_records"),
    "ris": ("ris", "ris_records"),
    "web-of-science": ("web_of_science", "tagged_records"),
}
_UNKNOWN_TAGS = (
    "seems to hold bibliographic records in a format that cognomen does not know, and was searched as prose; export"
    " them as RIS"
)
_TABBED_LINES, _TABS = 3, 3  # a text that opens with so many lines, each with as many tabs and no fewer, is a table
_LONGEST_TITLE = 60  # in a message


def read_content(content: bytes, source: str, reading: Reading, charset: str | None = None) -> Iterator[Outcome]:
    """``charset`` is one that the content's sender declared, as in HTTP."""
    format = detect(content[:HEAD_BYTES], source)
    if format == "old-office":
        format = old_office_format(content)
    if format == "zip":
        return _zipped(content, source, reading)
    if format == "xls":
        return _tables(_xls_sheets(content), source, reading)
    if format in _REFUSED:
        raise InputError(_REFUSED[format])
    if format == "pdf":
        from cognomen.readers.pdf import read_pdf

        return read_pdf(content, source, reading.limits)
    if format == "marc":
        from cognomen.readers.bibliographic.marc import binary_records

        return record_documents(binary_records(content, reading.encoding), source)
    if format == "mhtml":
        return _saved_page(content, source, reading)
    return _encoded(content, charset, format, source, reading)


def sheets_in(content: bytes, source: str, reading: Reading) -> list[Sheet]:
    """Return a spreadsheet's sheets. Another file has none, or raises ``InputError``."""
    format = detect(content[:HEAD_BYTES], source)
    if format == "zip":
        with open_archive(content, reading.limits) as archive:
            return _zipped_sheets(archive, reading)
    if format == "old-office":
        return _xls_sheets(content)
    if format == "csv" or (format in ("text", "html") and source.lower().endswith(".xls")):
        text = decode(content, encoding=reading.encoding, markup=format == "html").text
        return _html_sheets(text, reading) if format == "html" else [delimited_sheet(text, reading.columns)]
    return []


def noting_first(outcomes: Iterable[Outcome], notice: Notice | None) -> Iterator[Outcome]:
    """Put a notice about a whole file on its first document."""
    for outcome in outcomes:
        if notice and isinstance(outcome, Document):
            outcome, notice = replace(outcome, notices=(notice, *outcome.notices)), None
        yield outcome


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


def _text(text: str, format: str, source: str, reading: Reading) -> Iterator[Outcome]:
    titles = (reading.columns or known_titles(text)) if format in ("csv", "text", "tagged") else ()
    if titles or format == "csv" or (format == "text" and reading.refuse_tables and _is_tabbed(text)):
        yield from _tables([delimited_sheet(text, titles)], source, reading)
    elif format in _RECORD_FILES:
        module, function = _RECORD_FILES[format]
        records = getattr(import_module(f"cognomen.readers.bibliographic.{module}"), function)
        yield from record_documents(records(text), source)
    elif format in ("xml", "yaml", "cff"):
        from cognomen.readers.trees import read_tree

        yield from read_tree(text, format, source)
    elif format == "tagged":
        yield Document(text, source, notices=(Notice(_UNKNOWN_TAGS),))
    elif format == "html":
        yield from _html(text, source, reading)
    elif format == "markdown":
        from cognomen.readers.markdown import read_markdown

        yield read_markdown(text, source, reading.limits)
    else:
        yield Document(text, source)


def _is_tabbed(text: str) -> bool:
    counts = [line.count("\t") for line in text[:HEAD_BYTES].splitlines()[:_TABBED_LINES]]
    return len(counts) == _TABBED_LINES and min(counts) == max(counts) >= _TABS and not text.startswith("\t")


def _tables(sheets: Sequence[Sheet], source: str, reading: Reading) -> Iterator[Outcome]:
    """The cells of the named columns, or else a known export's records, or else one text."""
    if not reading.column and reading.header and (records := sheet_records(sheets)):
        return record_documents(records, source)
    if not reading.column and reading.refuse_tables:
        offered = ", ".join(repr(column.title[:_LONGEST_TITLE]) for column in columns_of(sheets, header=reading.header))
        raise InputError(f"a table that is no known export; give --column the one with the authors, of: {offered}")
    return sheet_documents(sheets, source, reading)


def _html(text: str, source: str, reading: Reading) -> Iterable[Outcome]:
    """Many systems export a spreadsheet as a page with a table."""
    if not reading.column and source.lower().endswith(".xls"):
        sheets = _html_sheets(text, reading)
        if reading.refuse_tables or sheet_records(sheets):
            return _tables(sheets, source, reading)
    if reading.column and has_column(sheets := _html_sheets(text, reading), reading.columns):
        return sheet_documents(sheets, source, reading)
    return [read_html(text, source, reading.limits)]


def _zipped(content: bytes, source: str, reading: Reading) -> Iterator[Outcome]:
    with open_archive(content, reading.limits) as archive:
        if body := word_body(archive):
            from cognomen.readers.docx import read_docx

            yield read_docx(archive, body, source)
        else:
            yield from _tables(_zipped_sheets(archive, reading), source, reading)


def _zipped_sheets(archive: ZipFile, reading: Reading) -> list[Sheet]:
    format = zip_format(archive)
    if format == "xlsx":
        from cognomen.readers.spreadsheets.xlsx import xlsx_sheets

        return xlsx_sheets(archive)
    if format == "ods":
        from cognomen.readers.spreadsheets.ods import ods_sheets

        return ods_sheets(archive, reading.limits)
    raise InputError(_REFUSED[format])


def _xls_sheets(content: bytes) -> list[Sheet]:
    from cognomen.readers.spreadsheets.xls import xls_sheets

    return xls_sheets(content)


def _html_sheets(text: str, reading: Reading) -> list[Sheet]:
    return [Sheet(f"table {number}", filled(rows)) for number, rows in enumerate(html_tables(text, reading.limits), 1)]
