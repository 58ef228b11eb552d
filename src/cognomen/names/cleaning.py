"""The spelling of a name's parts, as attributes and exports give it. No model's features depend on it."""

import re

from cognomen.names.escapes import unescaped
from cognomen.names.repair import MOJIBAKE, repaired

_PLAIN = re.compile(r"[A-Za-z.-]++(?: [A-Za-z.-]++)*+")
_MOJIBAKE = re.compile(MOJIBAKE)
_DASH_IN_A_WORD = re.compile(r"(?<=[\w.])–(?=\w)")


def clean(text: str) -> str:
    """Return ``text`` in NFC, without escapes, line-break hyphens, invisible characters or damaged accents."""
    if _PLAIN.fullmatch(text):
        return text
    text = _DASH_IN_A_WORD.sub("-", unescaped(text))
    if _MOJIBAKE.search(text):
        import ftfy  # slow to import and seldom needed

        text = ftfy.fix_encoding(text)
    return repaired(text)
