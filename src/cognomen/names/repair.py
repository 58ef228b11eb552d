"""Undo what typesetting does to a word.

Trained weights depend on every detail here. A better spelling for exports belongs in ``names.cleaning``.
"""

import re
import unicodedata

INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
HYPHENS = "\\-\u2010\u2011"
SPACING_ACCENTS = {
    "\u00b4": "\u0301",
    "`": "\u0300",
    "\u00a8": "\u0308",
    "\u00b8": "\u0327",
    "\u02c6": "\u0302",
    "\u02dc": "\u0303",
    "\u02c7": "\u030c",
    "\u02d8": "\u0306",
    "\u02d9": "\u0307",
    "\u02da": "\u030a",
    "\u02db": "\u0328",
    "\u02dd": "\u030b",
}
# A UTF-8 lead byte and its continuation, as they look when read as Windows-1252.
MOJIBAKE = "(?:[ÃÄÅÈ]|â€|á[º»])[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"

_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_LINE_BREAK = re.compile(rf"(?<=(\w))([{HYPHENS}\u00ad]) *[\r\n]\s*(?=(\w))")
_ACCENT_AS_APOSTROPHE = re.compile("(?<=\\b[ODLNd])[\u00b4`](?=[A-Z])")
_DETACHED_ACCENT = re.compile(f"([^\\W\\d_]?)([{''.join(SPACING_ACCENTS)}])(?=([^\\W\\d_]?))")
_REPAIRABLE_LETTER = re.compile(f"[ﬀ-ﬄ{''.join(SPACING_ACCENTS)}]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\u2010": "-", "\u2011": "-"})


def repaired(text: str) -> str:
    """Return ``text`` in NFC, without line-break hyphens, invisible characters, odd spaces or detached accents."""
    if text.isalpha() and not _REPAIRABLE_LETTER.search(text):  # most words, quickly
        return unicodedata.normalize("NFC", text)
    text = _LINE_BREAK.sub(_rejoined, text)
    text = _INVISIBLE.sub("", text).translate(_LIGATURES)
    text = _attach_accents(_ACCENT_AS_APOSTROPHE.sub("’", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _rejoined(match: re.Match[str]) -> str:
    before, hyphen, after = match.groups()
    is_compound = hyphen != "\u00ad" and after.isupper() and not before.isupper()
    return "-" if is_compound else ""


def _composed(letter: str, accent: str) -> str | None:
    whole = unicodedata.normalize("NFC", letter.replace("ı", "i") + SPACING_ACCENTS[accent])
    # Beyond Latin Extended-A lie letters such as ǵ, which hardly any name has.
    return whole if letter and len(whole) == 1 and whole < "\u0180" else None


def _attach_accents(text: str) -> str:
    """TeX leaves an accent before its letter and other programs after it; an accent that fits neither stays."""
    for match in reversed(list(_DETACHED_ACCENT.finditer(text))):
        before, accent, after = match.groups()
        on_before, on_after = _composed(before, accent), _composed(after, accent)
        vowel_before = on_before and before.lower() in "aeiouı" and after.lower() not in "aeiouı"
        if on_after and not (vowel_before and accent in "\u00b4`"):
            text = text[: match.start(2)] + on_after + text[match.end(3) :]
        elif on_before:
            text = text[: match.start()] + on_before + text[match.end() :]
    return text
