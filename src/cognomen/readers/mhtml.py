"""A web page that a browser saved as a single file."""

import email

from cognomen.errors import InputError


def saved_page(content: bytes) -> tuple[bytes, str | None]:
    """Return the page's HTML and the charset that is declared for it. The pages in its frames are left out."""
    message = email.message_from_bytes(content.removeprefix(b"\xef\xbb\xbf"))
    page = next((part for part in message.walk() if part.get_content_type() == "text/html"), None)
    html = page and page.get_payload(decode=True)
    if not page or not isinstance(html, bytes) or message.defects:
        raise InputError("a damaged or truncated MHTML file; save the page again, or as HTML")
    return html, page.get_content_charset()
