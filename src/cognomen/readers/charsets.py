"""From bytes to text."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def wide_encoding(head: bytes) -> str | None:
    """The encoding that a byte-order mark, or the zero bytes of unmarked UTF-16, give away."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0:2000:2], head[1:2000:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > 0.6 * len(zeros) and others.count(0) <= 0.02 * len(others):
            return encoding
    return None


def decode(content: bytes, declared: str | None = None) -> str:
    """Decode by byte-order mark, else as UTF-8 if valid, else as declared, else as Windows-1252.

    Raises ``ValueError`` with cause and remedy for binary or undecodable content.
    """
    known = wide_encoding(content)
    for encoding in [known] if known else ["utf-8", *([declared] if declared else []), "cp1252"]:
        try:
            text = content.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if "\x00" not in text and len(_CONTROL.findall(text, 0, 8000)) <= 2 + min(len(text), 8000) // 100:
            return text
    if not known and (b"\x00" in content or len(_CONTROL.findall(content[:8000].decode("latin-1"))) > 2):
        raise ValueError("a binary file, not text; save it as text or HTML")
    raise ValueError("not valid UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
