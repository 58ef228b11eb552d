"""Text for people to read on a terminal."""

import codecs
import io
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def escaped(text: str) -> str:
    """Return the text with its lines and tabs, but with every other control character spelt out as in JSON."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text.replace("\r\n", "\n"))


def printable(text: str) -> str:
    """Return the text on one line, without characters that could steer a terminal."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


def aligned(rows: Iterable[Sequence[str]]) -> str:
    """Return a line for each row, its cells printable and padded into columns."""
    from rich.cells import cell_len

    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    padded = ((cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "".join("  ".join(row).rstrip() + "\n" for row in padded)


def counted(number: int, noun: str) -> str:
    """Return "1 name" or "1,200 names"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def complain(problem: object) -> None:
    """Print an error or a notice as one line on standard error."""
    print(f"cognomen: {printable(str(problem))}", file=sys.stderr, flush=True)


def guard_output() -> None:
    """Let standard output take any text: what its encoding lacks is escaped, and on a terminal so are controls."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
        if sys.stdout.isatty():
            sys.stdout = io.TextIOWrapper(_Screen(sys.stdout), "utf-8", "backslashreplace", "\n", write_through=True)


class _Screen(io.RawIOBase):
    """A terminal as a binary file that takes UTF-8, which is what the writers give."""

    name = "<stdout>"

    def __init__(self, terminal: TextIO) -> None:
        self._terminal = terminal
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("backslashreplace")

    def write(self, content: Any) -> int:
        self._terminal.write(escaped(self._decoder.decode(content)))
        return len(content)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._terminal.fileno()
