"""Views of one token's spelling: restored, folded for look-up, and its shape.

Trained weights depend on every detail here, so nothing comes from a library that an upgrade could change.
"""

import re
import string

from cognomen.names.repair import MOJIBAKE, repaired
from cognomen.names.words import IDEOGRAPHS
from cognomen.tagging.transliteration import in_ascii

_CLASSES = str.maketrans(string.ascii_letters + string.digits, "x" * 26 + "X" * 26 + "0" * 10)
_ZEROS = str.maketrans(string.digits, "0" * 10)
_LONG_RUN = re.compile(r"(?<=xxx)x+|(?<=XXXXX)X+|(?<=00000)0+")
_IDEOGRAPHS = re.compile(f"[{IDEOGRAPHS}]+")
_MOJIBAKE = re.compile(MOJIBAKE)
_AS_BYTES = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(0x80, 0xA0)}


def restored(token: str) -> str:
    """Return the token as it was meant, before typesetting or reading UTF-8 as Windows-1252 damaged it."""
    return repaired(_MOJIBAKE.sub(lambda found: found[0].translate(_AS_BYTES).encode("latin-1").decode(), token))


def fold(token: str) -> str:
    """Return the token in ASCII with its case kept, for look-up only (the CogNN paper, A.2).

    Digits become 0 and addresses one sign, so nothing is learnt from the masks in published corpora.
    """
    if token.isascii() and token.isalpha():
        return token
    if token[0].isspace():
        return "\t" if token[0] == "\t" else "\n"
    if len(token) > 4 and ("@" in token or token.startswith(("http:", "https:", "www."))):
        return "<@>" if "@" in token else "<url>"
    if len(token) == 1 and not token.isalnum():
        return (
            {"–": "--", "—": "--"}.get(token)
            or (in_ascii(token)[:1] if token < "\u2020" or token > "\uff00" else "")
            or "*"
        )
    return in_ascii(restored(token)).replace("`", "'").translate(_ZEROS) or "*"


def shape(token: str, folded: str) -> str:
    """Return the pattern of capitals, small letters and digits, with long runs cut short."""
    if not token.isascii() and _IDEOGRAPHS.fullmatch(token):
        return ("가" if "\uac00" <= token[0] <= "\ud7af" else "字") * min(len(token), 2)
    return _LONG_RUN.sub("", folded.translate(_CLASSES))[:12]
