"""Aligned columns, for people to read."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from cognomen.document import Document, Name


def table(documents: Iterable[Document]) -> Iterator[bytes]:
    for number, document in enumerate(documents):
        count = len(document.names)
        title = f"{printable(document.id) or 'text'}: {count or 'no'} {'name' if count == 1 else 'names'}\n"
        yield ("\n" * (number > 0) + title + name_table(document.names)).encode()


def name_table(names: Sequence[Name]) -> str:
    """Return a row for each name under a header; a column that no name fills is left out."""
    columns: dict[str, list[str | None]] = {
        "as written": [name.text for name in names],
        "first": [name.first for name in names],
        "middle": [name.middle for name in names],
        "last": [name.last for name in names],
        "suffix": [name.suffix for name in names],
        "confidence": [None if name.confidence is None else f"{name.confidence:.2f}" for name in names],
    }
    filled = [[header, *(printable(cell or "") for cell in cells)] for header, cells in columns.items() if any(cells)]
    widths = [max(map(cell_len, column)) for column in filled]
    return "".join(
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        + "\n"
        for row in zip(*filled, strict=True)
    )


def printable(text: str) -> str:
    """Return the text on one line, without characters that could steer a terminal."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())
