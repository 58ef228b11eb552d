"""Any text in ASCII, by a table that never changes.

``data/transliteration.txt.gz`` holds anyascii 0.3.3's table: a line for each 256 code points, with tabs between them.
"""

import gzip
from functools import cache
from pathlib import Path

_TABLE = Path(__file__).parent.parent / "data" / "transliteration.txt.gz"


@cache
def _blocks() -> list[str]:
    return gzip.decompress(_TABLE.read_bytes()).decode().split("\n")


class _Spellings(dict[int, str]):
    """A table for ``str.translate`` that reads a block when it first meets one of its characters."""

    def __missing__(self, code: int) -> str:
        block = code >> 8
        spellings = _blocks()[block].split("\t") if block < len(_blocks()) else []
        self.update(enumerate(spellings + [""] * (256 - len(spellings)), block << 8))
        self.update((ascii_code, chr(ascii_code)) for ascii_code in range(128))
        return self[code]


_SPELLINGS = _Spellings()


def in_ascii(text: str) -> str:
    return text if text.isascii() else text.translate(_SPELLINGS)
