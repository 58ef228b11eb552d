"""An article and its supplements as one record."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from cognomen.document import Block, Document, Name, Part

_BETWEEN = "\n\n"


def joined(documents: Sequence[Document]) -> Document:
    """Return the first document with the text, names and notices of the others appended."""
    return reduce(_appended, documents)


def _appended(record: Document, supplement: Document) -> Document:
    offset = len(record.text) + len(_BETWEEN)

    def moved(name: Name) -> Name:
        parts = tuple(Part(start + offset, end + offset, role) for start, end, role in name.parts)
        return replace(name, start=name.start + offset, end=name.end + offset, parts=parts)

    # Without a block of its own, plain text would seem to be on the last page of the file before it.
    blocks = supplement.blocks or (Block(0, len(supplement.text)),)
    return replace(
        record,
        text=record.text + _BETWEEN + supplement.text,
        names=(*record.names, *map(moved, supplement.names)),
        marked=(*record.marked, *map(moved, supplement.marked)),
        blocks=(*record.blocks, *(replace(b, start=b.start + offset, end=b.end + offset) for b in blocks)),
        organisations=(
            *record.organisations,
            *(replace(o, start=o.start + offset, end=o.end + offset) for o in supplement.organisations),
        ),
        notices=(*record.notices, *supplement.notices),
    )
