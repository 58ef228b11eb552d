"""From bytes to text: as told, as marked, as declared, or else as chardetng guesses."""

import codecs
import json
import re
from contextlib import suppress
from typing import NamedTuple

import chardetng_py
import webencodings

from cognomen.errors import InputError, Notice

# A comment or a script is matched too, so that what stands inside it declares nothing.
_DECLARATION = re.compile(
    rb"""<!--.*?(?:-->|\Z) | <script\b.*?(?:</script|\Z)
    | (?:<\?xml[^<>]+encoding | <meta(?![^<>]*\b(?:name|property)\s*=[^<>]*content)[^<>]+charset)
      \s*=\s*["']?\s*([\w-]+)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_DECLARED_WITHIN = 16384  # bytes
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SHIFT_TO_KANJI = b"\x1b$"  # ISO-2022-JP is valid UTF-8 too
_BINARY = (
    "a binary file, or UTF-16 without a byte-order mark; save it as text, HTML, PDF or DOCX, or add"
    " --encoding utf-16-le"
)
_REMEDY = "name its --encoding, such as cp1252, cp1250, cp932 or mac-roman, or save it as UTF-8"


class Decoded(NamedTuple):
    """``notice`` names the encoding if it was a guess, or did not fit."""

    text: str
    notice: Notice | None = None


def decode(
    content: bytes, declared: str | None = None, *, encoding: str | None = None, markup: bool = False
) -> Decoded:
    """Return the text, or raise ``InputError``.

    ``encoding`` is the user's word. ``declared`` is the sender's, as in HTTP; ``markup`` may also declare its own.
    Valid UTF-8 outweighs a declaration, which is often a server's default.
    """
    if encoding:
        return Decoded(_as_told(content, encoding))
    if content.startswith(_MARKS):
        return _decoded(content, wide_encoding(content) or "utf-8")
    if b"\0" in content:
        raise InputError(_BINARY)
    if _SHIFT_TO_KANJI not in content:
        with suppress(UnicodeError):
            return Decoded(content.decode())
    stated = _codec(declared or "") or _codec(_declared_in(content) if markup else "")
    return _decoded(content, stated or chardetng_py.detect(content, allow_utf8=True), is_guess=not stated)


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file starts in one of them; in any other encoding, ASCII characters are their bytes."""
    encoding = json.detect_encoding(head)
    return None if encoding.startswith("utf-8") else encoding


def _decoded(content: bytes, encoding: str, *, is_guess: bool = False) -> Decoded:
    text = content.decode(_codec(encoding) or encoding, "replace").removeprefix("\ufeff")
    if "\ufffd" in text:
        return Decoded(text, Notice(f"read as {encoding}, with \ufffd for the bytes that do not fit; {_REMEDY}"))
    if is_guess:
        return Decoded(text, Notice(f"not Unicode, so read as {encoding}; if letters look wrong, {_REMEDY}"))
    return Decoded(text)


def _as_told(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(f"unknown encoding {encoding!r}; name one such as utf-8, cp1250 or mac-roman") from None
    except UnicodeError:
        raise InputError(f"not valid {encoding}; name another --encoding, or none") from None


def _declared_in(markup: bytes) -> str:
    return next(filter(None, _DECLARATION.findall(markup, 0, _DECLARED_WITHIN)), b"").decode()


def _codec(label: str) -> str | None:
    """The code page that a label means to a browser, for which Shift_JIS has Windows' letters; or else to Python."""
    with suppress(LookupError, ValueError):
        known = webencodings.lookup(label)
        name: str = (known.codec_info if known else codecs.lookup(label)).name
        b"a".decode(name, "replace")  # "base64" and "idna" are codecs too, but not for this
        return None if name.startswith("utf") else name
    return None
