"""The text layer of a PDF, in reading order."""

import re
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby

import pypdfium2

from cognomen.document import Document
from cognomen.readers.draft import Draft
from cognomen.readers.limits import MEGABYTE, Limits
from cognomen.readers.pdf.glyphs import Stretch, page_stretches
from cognomen.readers.pdf.layout import in_reading_order, without_running_heads
from cognomen.readers.pdf.paragraphs import add_paragraphs

_PDFIUM = threading.Lock()  # the library is not thread-safe
_DAMAGED = "a damaged or truncated PDF; fetch or save it again"
_DEFLATED = re.compile(rb"stream\r?\n(?=[\x08-\x78])")
_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


def read_pdf(content: bytes, source: str, limits: Limits) -> Iterator[Document]:
    """Yield the document, if any page has text; then raise ``ValueError`` if some page has only pictures.

    The numbers of wholly blank pages are put in ``fields["blank_pages"]``.
    """
    if b"%%EOF" not in content.rstrip(b"\0 \r\n")[-4096:]:  # PDFium would mend it, and lose pages without a word
        raise ValueError(_DAMAGED)
    _check_unpacked(content, limits)
    with _PDFIUM:
        pages, blank, pictured = _pages(content, limits)
    bodies = without_running_heads([directions[0] if directions else [] for directions in pages])
    unread = [
        number
        for number, (directions, body) in enumerate(zip(pages, bodies, strict=True), 1)
        if (number not in blank and not directions) or (number in pictured and not _is_legible(body))
    ]
    if len(unread) + len(blank) == len(pages):
        raise ValueError("no page has any text, so it needs OCR; add a text layer with a program such as OCRmyPDF")
    lines = [line for number, body in enumerate(bodies, 1) for line in in_reading_order(body, number)]
    for number, directions in enumerate(pages, 1):  # text that runs sideways comes last, so that it cuts no list
        lines += [line for sideways in directions[1:] for line in in_reading_order(sideways, number)]
    draft = Draft()
    add_paragraphs(draft, lines)
    yield draft.document(source, **({"blank_pages": blank} if blank else {}))
    if unread:
        raise ValueError(
            f"no text on {page_list(unread)}, which needs OCR (the other pages were read); "
            "add a text layer with a program such as OCRmyPDF"
        )


def page_list(numbers: Sequence[int]) -> str:
    """Such as "pages 2, 5-7"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page {ranges}" if len(numbers) == 1 else f"pages {ranges}"


def _pages(content: bytes, limits: Limits) -> tuple[list[list[list[Stretch]]], list[int], set[int]]:
    """Each page's text; the numbers of the pages with nothing on them; those with a picture and hardly any text."""
    pages, blank, pictured = [], [], set()
    try:
        with closing(pypdfium2.PdfDocument(content)) as pdf:
            limits.check_pages(len(pdf))
            for index in range(len(pdf)):
                with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                    pages.append(page_stretches(text.raw))
                    if not pypdfium2.raw.FPDFPage_CountObjects(page.raw):
                        blank.append(index + 1)
                    elif text.count_chars() < 500 and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])):
                        pictured.add(index + 1)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in _LOCKED
        raise ValueError("an encrypted PDF; save a copy without the password" if locked else _DAMAGED) from error
    return pages, blank, pictured


def _is_legible(body: Sequence[Stretch]) -> bool:
    """A scanned page often has a stamp or a number as its only text."""
    return sum(character.isalpha() for stretch in body for character in stretch.text) > 4


def _check_unpacked(content: bytes, limits: Limits) -> None:
    """PDFium unpacks a stream whole, so measure them first. Pictures are never unpacked."""
    size = 0
    for stream in _DEFLATED.finditer(content):
        dictionary = content[max(0, stream.start() - 600) : stream.start()].rpartition(b" obj")[2]
        if re.search(rb"/Subtype\s*/Image", dictionary):
            continue
        inflater, position = zlib.decompressobj(), stream.end()
        with suppress(zlib.error):
            while not inflater.eof and position < len(content):
                size += len(inflater.decompress(content[position : position + MEGABYTE // 250]))
                position += MEGABYTE // 250
                limits.check_unpacked(size)
