"""The spelling of a name's parts, as attributes and exports give it. No model's features depend on it."""

import re

from cognomen.names.repair import MOJIBAKE, repaired

_MOJIBAKE = re.compile(MOJIBAKE)


def clean(text: str) -> str:
    """Return ``text`` in NFC, without line-break hyphens, invisible characters, odd spaces or damaged accents."""
    if text.isascii() and text.isalpha():
        return text
    if _MOJIBAKE.search(text):
        import ftfy  # slow to import and seldom needed

        text = ftfy.fix_encoding(text)
    return repaired(text)
