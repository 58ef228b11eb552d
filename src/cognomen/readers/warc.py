"""Web archives. Splitting only cuts out the responses, which is quick; they are decompressed when they are read."""

import io
import mimetypes
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from typing import Any, BinaryIO

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import BufferedReader, ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed

from cognomen.errors import InputError
from cognomen.readers.items import Item, Page, Skipped, Unreadable
from cognomen.readers.limits import MEGABYTE, Limits

_EXTENSIONS = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/plain": ".txt",
    "text/markdown": ".md",
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/jats+xml": ".xml",
}
_BOOKKEEPING = ("warcinfo", "request", "metadata")
_CONTENT = ("response", "resource", "conversion")
_UNDECLARED = ("", "application/octet-stream")


def responses(stream: BinaryIO, file: str, limits: Limits) -> Iterator[Item]:
    """Yield an item for each response; requests and the crawler's own notes give none.

    Raises ``InputError`` where the archive cannot be read any further.
    """
    records = WARCIterator(stream, no_record_parse=True)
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
            records.read_to_end()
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
    except ValueError as error:
        return Unreadable(file, place, str(error))
    message = Message()
    message["Content-Type"] = declared
    fields = {"archive": file, "date": record.rec_headers.get_header("WARC-Date")}
    if reason := record.rec_headers.get_header("WARC-Truncated"):
        fields["truncated"] = reason
    return Page(
        file,
        place,
        record.raw_stream.read(),
        _EXTENSIONS.get(media_type, ""),
        message.get_content_charset(),
        header("Content-Encoding").removeprefix("x-") or None,
        header("Transfer-Encoding") == "chunked",
        fields,
    )


def body(page: Page, limits: Limits) -> bytes:
    """Return a page's content without its transfer and content encodings, or raise ``InputError``."""
    content = ChunkedDataReader(io.BytesIO(page.content)).read() if page.chunked else page.content
    if page.content_encoding not in ("gzip", "deflate", "br", "zstd", "compress"):
        return content
    if page.content_encoding not in BufferedReader.get_supported_decompressors():
        raise InputError(f"packed as {page.content_encoding!r}, which warcio cannot unpack; crawl it with gzip only")
    reader = BufferedReader(io.BytesIO(content), decomp_type=page.content_encoding)
    unpacked = bytearray()
    while chunk := reader.read(MEGABYTE):
        unpacked += chunk
        limits.check_unpacked(len(unpacked))
    if not getattr(reader.decompressor, "eof", True) and "truncated" not in page.fields:
        raise InputError(f"its {page.content_encoding} content is damaged or cut off; crawl the page again")
    return bytes(unpacked)
