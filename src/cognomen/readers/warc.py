"""Web archives. Splitting only cuts out the responses, which is quick; they are decompressed when they are read."""

import io
import mimetypes
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from email.message import Message
from typing import Any, BinaryIO

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import BufferedReader, ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed

from cognomen.errors import InputError
from cognomen.readers.items import Item, Page, Skipped, Unreadable
from cognomen.readers.limits import Limits

_EXTENSIONS = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/plain": ".txt",
    "text/markdown": ".md",
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/jats+xml": ".xml",
    "application/tei+xml": ".xml",
    "application/marcxml+xml": ".xml",
    "application/xml": ".xml",
    "text/xml": ".xml",
    "application/x-pdf": ".pdf",
    "application/x-bibtex": ".bib",
    "text/x-bibtex": ".bib",
    "application/x-research-info-systems": ".ris",
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    # Documents too, so they are refused by name and not skipped.
    "application/msword": ".doc",
    "application/rtf": ".rtf",
    "text/rtf": ".rtf",
    "application/vnd.oasis.opendocument.text": ".odt",
}
_ARROW_CODECS = {"br": "brotli", "zstd": "zstd"}
_CHUNK_BYTES = 65536
_PARTIAL_CONTENT = "206"
_FIRST_CHUNK = re.compile(rb"[\da-fA-F]+ *(?:;[^\r\n]*)?\r\n")
_LAST_CHUNK = re.compile(rb"(?m:^)0+ *(?:;[^\r\n]*)?(?:\r\n[\w-]+:[^\r\n]*)*\s*\Z")
_TRAILER_BYTES = 4096
_BOOKKEEPING = ("warcinfo", "request", "metadata")
_CONTENT = ("response", "resource", "conversion")
_UNDECLARED = ("", "application/octet-stream")


def responses(stream: BinaryIO, file: str, limits: Limits) -> Iterator[Item]:
    """Yield an item for each response; requests and the crawler's own notes give none.

    Raises ``InputError`` where the archive cannot be read any further.
    """
    records = WARCIterator(stream, no_record_parse=True)
    records.INC_RECORD = ""  # its warning of a wrong length, which would go straight to standard error
    try:
        for number, record in enumerate(records, 1):
            address = record.rec_headers.get_header("WARC-Target-URI") or ""
            place = {"record": number, "url": address} if address else {"record": number}
            item: Item | None = None
            if not (record.rec_headers.get_header("Content-Length") or "").strip().isdigit():
                raise InputError(f"record {number} has no length, so the archive is cut off or damaged there")
            if record.rec_type not in _BOOKKEEPING and not address.startswith("metadata:"):
                with suppress(EOFError):  # reported below, as a record that ends early
                    http = records.loader.load_http_headers(record.rec_type, address, record.raw_stream, record.length)
                    item = _item(file, place, record, http, limits)
            wrong_lengths = records.err_count
            records.read_to_end()
            if isinstance(item, Page) and records.err_count > wrong_lengths:
                item = replace(item, truncated=item.truncated or "wrong Content-Length")
            if record.raw_stream.limit:
                item = Unreadable(file, place, "the archive ends inside this record; fetch or write it again")
            if item:
                yield item
    except ArchiveLoadFailed as error:
        raise InputError("a damaged WARC record, after which nothing can be read; fetch the archive again") from error


def _item(file: str, place: dict[str, Any], record: Any, http: Any, limits: Limits) -> Item:
    def header(name: str) -> str:
        return ((http.get_header(name) if http else None) or "").strip().lower()

    declared = header("Content-Type") if http else (record.content_type or "").lower()
    media_type = declared.partition(";")[0].strip()
    if media_type in _UNDECLARED:
        media_type = mimetypes.guess_type(place.get("url", "").partition("?")[0])[0] or media_type
    has_content = record.rec_type in _CONTENT and (not http or http.get_statuscode().startswith("2"))
    if not has_content or media_type not in ("", *_EXTENSIONS):
        return Skipped(file, place)
    try:
        limits.check_file(record.length)
    except InputError as error:
        return Unreadable(file, place, error.cause)
    message = Message()
    message["Content-Type"] = declared
    content, is_chunked = record.raw_stream.read(), header("Transfer-Encoding").endswith("chunked")
    return Page(
        file,
        place,
        content,
        _EXTENSIONS.get(media_type, ""),
        message.get_content_charset(),
        header("Content-Encoding") or None,
        is_chunked,
        record.rec_headers.get_header("WARC-Date"),
        record.rec_headers.get_header("WARC-Truncated")
        or ("first segment" if record.rec_headers.get_header("WARC-Segment-Number") else None)
        or _shortfall(content, header, is_partial=bool(http) and http.get_statuscode() == _PARTIAL_CONTENT),
    )


def _shortfall(content: bytes, header: Callable[[str], str], *, is_partial: bool) -> str | None:
    """How a response's own headers show that its body is not the whole page."""
    if is_partial:
        whole = re.fullmatch(r"bytes 0-(\d{1,15})/(\d{1,15})", header("Content-Range"))
        if not whole or not len(content) > int(whole[1]) == int(whole[2]) - 1:
            return "partial content"
    # Some crawlers store the body without its chunks, and keep the header.
    if header("Transfer-Encoding").endswith("chunked") and _FIRST_CHUNK.match(content):
        return None if _last_chunk(content) else "no last chunk"
    length = re.match(r"\d{1,15}", header("Content-Length"))
    return "shorter than Content-Length" if length and len(content) < int(length[0]) else None


def _last_chunk(content: bytes) -> re.Match[bytes] | None:
    return _LAST_CHUNK.search(content, max(0, len(content) - _TRAILER_BYTES)) if _FIRST_CHUNK.match(content) else None


def body(page: Page, limits: Limits) -> bytes:
    """Return a page's content without its transfer and content encodings, or raise ``InputError``."""
    content = page.content
    if page.chunked:
        if last := _last_chunk(content):  # warcio would take a trailer for content
            content = content[: last.start()] + b"0\r\n\r\n"
        content = ChunkedDataReader(io.BytesIO(content)).read()
    for applied in reversed((page.content_encoding or "").split(",")):
        coding = applied.strip().removeprefix("x-")
        if coding not in ("gzip", "deflate", *_ARROW_CODECS):
            continue  # servers also send "identity", "none" or a charset here
        decompressed = bytearray()
        try:
            for chunk in _decompressed(content, coding):
                decompressed += chunk
                limits.check_unpacked(len(decompressed))
        except (EOFError, OSError) as error:
            if not page.truncated or not decompressed:
                raise InputError(f"its {coding} content is damaged or cut off; crawl the page again") from error
        content = bytes(decompressed)
    return content


def _decompressed(content: bytes, coding: str) -> Iterator[bytes]:
    """Raises ``EOFError`` or ``OSError`` after the last chunk that can be had from damaged content."""
    if coding in _ARROW_CODECS:
        import pyarrow as pa  # comes with warcio's extra, and has the codecs that warcio lacks

        stream = pa.CompressedInputStream(pa.BufferReader(content), _ARROW_CODECS[coding])
        yield from iter(lambda: stream.read(_CHUNK_BYTES), b"")
        return
    reader = BufferedReader(io.BytesIO(content), decomp_type=coding)
    yield from iter(lambda: reader.read(_CHUNK_BYTES), b"")
    if not getattr(reader.decompressor, "eof", True):
        raise EOFError
