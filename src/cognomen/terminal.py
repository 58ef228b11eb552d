"""Text for people to read on a terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def printable(text: str) -> str:
    """Return the text on one line, without characters that could steer a terminal."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


def aligned(rows: Iterable[Sequence[str]]) -> str:
    """Return a line for each row, its cells printable and padded into columns."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    padded = ((cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "".join("  ".join(row).rstrip() + "\n" for row in padded)


def counted(number: int, noun: str) -> str:
    """Return "1 name" or "1,200 names"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
