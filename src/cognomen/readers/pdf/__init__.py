"""The text layer of a PDF, in reading order."""

import re
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from typing import NamedTuple

import pypdfium2

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.draft import as_document
from cognomen.readers.limits import MEGABYTE, Limits
from cognomen.readers.pdf.glyphs import PageText
from cognomen.readers.pdf.layout import in_reading_order
from cognomen.readers.pdf.margins import without_line_numbers, without_running_heads
from cognomen.readers.pdf.paragraphs import as_paragraphs
from cognomen.readers.pdf.stretches import Stretch, page_stretches
from cognomen.readers.runs import Line

_PDFIUM = threading.Lock()  # the library is not thread-safe
_DAMAGED = "a damaged or truncated PDF; fetch or save it again"
_PARTLY_DAMAGED = "some of its data is damaged, so text may be missing or garbled; fetch or save it again"
_OCR = "add a text layer with a program such as OCRmyPDF"
_LOSSES = "a font does not say what some letters or accents are, so they are left out; check names there by eye"
_FEW_CHARACTERS = 500
_TYPED = (pypdfium2.raw.FPDF_ANNOT_WIDGET, pypdfium2.raw.FPDF_ANNOT_FREETEXT)
_DEFLATED = re.compile(rb"(?<!end)stream *(?:\r\n?|\n)(?=[\x08-\x78])")
_SAYS_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode")
_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)


class _Page(NamedTuple):
    directions: list[list[Stretch]]
    is_blank: bool
    is_pictured: bool  # it has a picture and hardly any text
    has_losses: bool


def read_pdf(content: bytes, source: str, limits: Limits) -> Iterator[Document]:
    """Yield the document, if any page has text; then raise ``InputError`` if some page has only pictures.

    The numbers of wholly blank pages are put in ``fields["blank_pages"]``.
    """
    if b"%%EOF" not in content.rstrip(b"\0 \r\n")[-4096:]:  # PDFium would mend it, and lose pages without a word
        raise InputError(_DAMAGED)
    is_sound = _streams_are_sound(content, limits)
    with _PDFIUM:
        pages = dict(enumerate(_pages(content, limits), 1))
    upright = {at: without_line_numbers(page.directions[0]) if page.directions else [] for at, page in pages.items()}
    bodies, heads = without_running_heads(upright)
    blank = [number for number, page in pages.items() if page.is_blank]
    unread = [
        number
        for number, page in pages.items()
        if not (page.is_blank or page.directions) or (page.is_pictured and not _is_legible(bodies[number]))
    ]
    if len(unread) + len(blank) == len(pages):
        raise InputError(f"no page has any text, so it needs OCR; {_OCR}" if is_sound else _DAMAGED)
    lines = [line for number, body in bodies.items() for line in in_reading_order(body, number)]
    for number, page in pages.items():  # text that runs sideways comes last, so that it cuts no list
        lines += [line for sideways in page.directions[1:] for line in in_reading_order(sideways, number)]
    opening = [Line([head.runs], page=number) for number, head in heads]  # where they neither cut nor prolong a list
    document = as_document([*opening, *as_paragraphs(lines)], source, **({"blank_pages": blank} if blank else {}))
    if blank:
        document = document.noting("blank; if there should be text, fetch or save the file again", _page_list(blank))
    if garbled := [number for number, page in pages.items() if page.has_losses]:
        document = document.noting(_LOSSES, _page_list(garbled))
    yield document if is_sound else document.noting(_PARTLY_DAMAGED)
    if unread:
        raise InputError(f"no text on {_page_list(unread)}, which needs OCR (the other pages were read); {_OCR}")


def _page_list(numbers: Sequence[int]) -> str:
    """Such as "pages 2, 5-7"."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page {ranges}" if len(numbers) == 1 else f"pages {ranges}"


def _pages(content: bytes, limits: Limits) -> list[_Page]:
    try:
        with closing(pypdfium2.PdfDocument(content)) as pdf:
            if pdf.get_formtype() == pypdfium2.raw.FORMTYPE_ACRO_FORM:
                pdf.init_forms()  # which draws the fields that the file only gives a value for
            limits.check_pages(len(pdf))
            return [_page(pdf, index) for index in range(len(pdf))]
    except pypdfium2.PdfiumError as error:
        cause = "an encrypted PDF; save a copy without the password" if error.err_code in _LOCKED else _DAMAGED
        raise InputError(cause) from error


def _page(pdf: pypdfium2.PdfDocument, index: int) -> _Page:
    with closing(_with_typed_text(pdf, index)) as page, closing(page.get_textpage()) as text_page:
        text = PageText(text_page.raw, page.get_bbox())
        directions = page_stretches(text)
        is_blank = not pypdfium2.raw.FPDFPage_CountObjects(page.raw)
        is_short = text_page.count_chars() < _FEW_CHARACTERS
        is_pictured = is_short and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        return _Page(directions, is_blank, is_pictured, text.has_losses)


def _with_typed_text(pdf: pypdfium2.PdfDocument, index: int) -> pypdfium2.PdfPage:
    """The page, with what was typed into its form fields and text boxes made part of its own text."""
    page = pdf[index]
    for number in range(pypdfium2.raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = pypdfium2.raw.FPDFPage_GetAnnot(page.raw, number)
        kind = pypdfium2.raw.FPDFAnnot_GetSubtype(annotation)
        pypdfium2.raw.FPDFPage_CloseAnnot(annotation)
        if kind in _TYPED:
            pypdfium2.raw.FPDFPage_Flatten(page.raw, pypdfium2.raw.FLAT_NORMALDISPLAY)
            page.close()
            return pdf[index]
    return page


def _is_legible(body: Sequence[Stretch]) -> bool:
    """A scanned page often has a stamp or a number as its only text."""
    return sum(character.isalpha() for stretch in body for character in stretch.text) > 4


def _streams_are_sound(content: bytes, limits: Limits) -> bool:
    """PDFium unpacks a stream whole, so measure them first. It also stops at damage without a word.

    Pictures are never unpacked, and encrypted streams cannot be judged.
    """
    size, are_sound = 0, True
    for stream in _DEFLATED.finditer(content):
        dictionary = content[max(0, stream.start() - 600) : stream.start()].rpartition(b" obj")[2]
        if re.search(rb"/Subtype\s*/Image", dictionary):
            continue
        inflater, position = zlib.decompressobj(), stream.end()
        try:
            while not inflater.eof and position < len(content):
                size += len(inflater.decompress(content[position : position + MEGABYTE // 250]))
                position += MEGABYTE // 250
                limits.check_unpacked(size)
        except zlib.error:
            are_sound = are_sound and not _SAYS_DEFLATED.search(dictionary)
    return are_sound or b"/Encrypt" in content
