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
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_BEYOND_ASCII = re.compile("[\x80-\ud7ff]")
# What pages that declare these really use, as browsers know. Wide encodings cannot be declared in ASCII.
_MEANT = {"ascii": "cp1252", "iso8859-1": "cp1252", "iso8859-9": "cp1254", "gb2312": "gb18030", "euc_kr": "cp949"}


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


def decode(content: bytes, declared: str | None = None, *, encoding: str | None = None) -> str:
    """Decode by byte-order mark, else as UTF-8 if valid, else as declared, else as Windows-1252.

    ``encoding`` overrides all of that. Raises ``ValueError`` with cause and remedy for binary or undecodable content.
    """
    if encoding:
        try:
            return content.decode(encoding).removeprefix("\ufeff")
        except LookupError:
            raise ValueError(f"unknown encoding {encoding!r}; name one such as utf-8, cp1250 or mac-roman") from None
        except UnicodeError:
            raise ValueError(f"not valid {encoding}; name another --encoding, or none") from None
    known = wide_encoding(content)
    for candidate in [known] if known else ["utf-8", _meant(declared), "cp1252"]:
        try:
            text = _mostly_utf8(content) if candidate == "utf-8" else content.decode(candidate)
        except (UnicodeError, LookupError):
            continue
        if "\x00" not in text and len(_CONTROL.findall(text, 0, 8000)) <= 2 + min(len(text), 8000) // 100:
            return text
    if not known and (b"\x00" in content or len(_CONTROL.findall(content[:8000].decode("latin-1"))) > 2):
        raise ValueError("a binary file, not text; save it as text, HTML, PDF or DOCX")
    raise ValueError("not valid UTF-8, UTF-16 or Windows-1252; save it as UTF-8, or name its --encoding")


def _meant(declared: str | None) -> str:
    try:
        name = codecs.lookup((declared or "cp1252").lower().removeprefix("x-")).name
    except (LookupError, ValueError):
        return "cp1252"
    return "cp1252" if name.startswith("utf") else _MEANT.get(name, name)


def _mostly_utf8(content: bytes) -> str:
    """UTF-8 into which a few Windows-1252 characters were pasted is still UTF-8."""
    try:
        return content.decode()
    except UnicodeError:
        text = content.decode(errors="surrogateescape")
        if len(_BEYOND_ASCII.findall(text)) < 2 * len(_STRAY_BYTE.findall(text)):
            raise
        return _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252"), text)
