"""A web page that a browser saved as a single file."""

import codecs
import email

from cognomen.errors import InputError


def saved_pages(content: bytes) -> list[tuple[bytes, str | None]]:
    """Return the page's HTML and the charset that is declared for it, and then the same of each of its frames."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()
    # MIME says to drop the spaces at a line's end, which would hide its soft break; Python's decoder keeps them.
    message = email.message_from_bytes(b"\n".join(line.rstrip() for line in lines))
    parts = (part for part in message.walk() if part.get_content_type() == "text/html")
    payloads = ((part.get_payload(decode=True), part.get_content_charset()) for part in parts)
    pages = [(html, charset) for html, charset in payloads if isinstance(html, bytes)]
    if not pages or message.defects:
        raise InputError("a damaged or truncated MHTML file; save the page again, or as HTML")
    return pages
