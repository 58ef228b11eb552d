"""From bytes to text: as told, as UTF-8, as declared, or else as chardet guesses."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

import webencodings

from cognomen.errors import InputError, Notice

_DECLARED = re.compile(rb"""<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_DECLARED_WITHIN = 16384  # bytes
# Given any further choice, every detector takes some Western names for it (benchmarks/decoding.py).
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii", "cp1252")
_BINARY = "a binary file, not text; save it as text, HTML, PDF or DOCX"
_REMEDY = "name its --encoding, such as cp1250, cp1251, cp932 or mac-roman, or save it as UTF-8"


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


def _guess(content: bytes) -> str | None:
    import chardet

    found = chardet.detect(content, include_encodings=_CANDIDATES, max_bytes=len(content), no_match_encoding=None)
    return found["encoding"]
