"""A web page that a browser saved as a single file."""

import codecs
import email

from cognomen.errors import InputError


def saved_page(content: bytes) -> tuple[bytes, str | None]:
    """Return the page's HTML and the charset that is declared for it. The pages in its frames are left out."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()
    # MIME says to drop the spaces at a line's end, which would hide its soft break; Python's decoder keeps them.
    message = email.message_from_bytes(b"\n".join(line.rstrip() for line in lines))
    page = next((part for part in message.walk() if part.get_content_type() == "text/html"), None)
    html = page and page.get_payload(decode=True)
    if not page or not isinstance(html, bytes) or message.defects:
        raise InputError("a damaged or truncated MHTML file; save the page again, or as HTML")
    return html, page.get_content_charset()
