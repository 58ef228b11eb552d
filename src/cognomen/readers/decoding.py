"""From bytes to text: as told, as UTF-8, as declared, or else as chardet guesses."""

import codecs
import re
from contextlib import suppress
from typing import Any, NamedTuple

import webencodings

from cognomen.errors import InputError, Notice

_DECLARED = re.compile(rb"""<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_DECLARED_WITHIN = 16384  # bytes
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Given the choice, every detector takes some Western names for another code page (benchmarks/decoding.py). So other
# Latin code pages are never guessed, and other scripts only where there is a run of bytes that could be a word.
_WESTERN = "cp1252"
_OTHER_SCRIPTS = ("cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "big5", "cp949")
_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{4}")
_STRAY_BYTES = "cognomen.stray_bytes"
_BINARY = "a binary file, not text; save it as text, HTML, PDF or DOCX"
_REMEDY = "name its --encoding, such as cp1250, cp1254 or mac-roman, or save it as UTF-8"


class Decoded(NamedTuple):
    """``notice`` names the encoding if it was a guess."""

    text: str
    notice: Notice | None = None


def decode(
    content: bytes, declared: str | None = None, *, encoding: str | None = None, markup: bool = False
) -> Decoded:
    """Return the text, or raise ``InputError``.

    ``encoding`` is the user's word. ``declared`` is the sender's, as in HTTP; ``markup`` may also declare its own.
    """
    if encoding:
        return Decoded(_as_told(content, encoding))
    if markup and not declared and (declaration := _DECLARED.search(content, 0, _DECLARED_WITHIN)):
        declared = declaration[1].decode()
    if b"\0" not in content:  # else it is UTF-16 or binary, whatever it is said to be
        for codec in filter(None, ("utf-8-sig", declared and _codec(declared))):
            with suppress(UnicodeError, LookupError):
                return Decoded(content.decode(codec))
        if _is_damaged_utf8(content):
            cause = (
                "UTF-8 with some invalid bytes, which were read as Windows-1252; if letters look wrong, fix the file"
            )
            return Decoded(content.decode("utf-8-sig", _STRAY_BYTES), Notice(cause))
    guess = _guess(content)
    if guess is None:
        raise InputError(_BINARY if b"\0" in content else f"not UTF-8, UTF-16 or Windows-1252; {_REMEDY}")
    text = content.decode(guess, "replace").removeprefix("\ufeff")
    if "\ufffd" in text:
        return Decoded(text, Notice(f"read as {guess}, with \ufffd for the bytes that do not fit; {_REMEDY}"))
    if guess.lower().startswith(("utf", "ascii")):
        return Decoded(text)
    return Decoded(text, Notice(f"not Unicode, so read as {guess}; if letters look wrong, {_REMEDY}"))


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file starts in one of them; in any other encoding, ASCII characters are their bytes."""
    guess = _guess(head) if b"\0" in head else None
    return guess if guess and guess.lower().startswith(("utf-16", "utf-32")) else None


def _as_told(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(f"unknown encoding {encoding!r}; name one such as utf-8, cp1250 or mac-roman") from None
    except UnicodeError:
        raise InputError(f"not valid {encoding}; name another --encoding, or none") from None


def _codec(label: str) -> str | None:
    """What a label means to a browser, for which Shift_JIS includes Windows' letters; or else to Python."""
    with suppress(LookupError, ValueError):
        known = webencodings.lookup(label)
        name: str = (known.codec_info if known else codecs.lookup(label)).name
        return None if name.startswith("utf") else name  # UTF-8 has been tried, and the others have zero bytes
    return None


def _is_damaged_utf8(content: bytes) -> bool:
    """Whether at least four in five bytes beyond ASCII are sound, as in a page into which something was pasted.

    No detector allows for this: each would garble the whole page for one byte.
    """
    sound, plain = content.decode(errors="ignore").encode(), content.decode("ascii", "ignore")
    return len(sound) - len(plain) >= 4 * (len(content) - len(sound))


def _stray_bytes(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode(_WESTERN, "replace"), error.end


codecs.register_error(_STRAY_BYTES, _stray_bytes)


def _guess(content: bytes) -> str | None:
    import chardet

    candidates = (*_UNICODE, "ascii", _WESTERN, *(_OTHER_SCRIPTS if _OTHER_SCRIPT.search(content) else ()))
    found = chardet.detect(content, include_encodings=candidates, max_bytes=len(content), no_match_encoding=None)
    return found["encoding"]
