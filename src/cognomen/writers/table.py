"""Aligned columns, for people to read."""

from collections.abc import Iterable, Iterator, Sequence

from cognomen.document import Document, Name
from cognomen.terminal import aligned, printable
from cognomen.writers.doubted import reasons_by_name
from cognomen.writers.exports import DETAILS, Export, person


def table(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for number, document in enumerate(documents):
        count = len(document.names)
        title = f"{printable(document.id) or 'text'}: {count or 'no'} {'name' if count == 1 else 'names'}\n"
        pages = [document.page_at(name.start) for name in document.names]
        doubts = reasons_by_name(document)
        bodies = "".join(f"organisation: {printable(body.text)}\n" for body in document.organisations)
        yield ("\n" * (number > 0) + title + name_table(document.names, options, pages, doubts) + bodies).encode()


def name_table(
    names: Sequence[Name], options: Export | None = None, pages: Sequence[int | None] = (), doubts: Sequence[str] = ()
) -> str:
    """Return a row for each name under a header; a column that no name fills is left out."""
    persons = [person(name, options or Export()) for name in names]
    columns: dict[str, Sequence[str | None]] = {
        "as written": [name.text for name in names],
        **{part: [getattr(one, part) for one in persons] for part in ("first", "middle", "last", "suffix")},
        "confidence": [None if name.confidence is None else f"{name.confidence:.2f}" for name in names],
        "page": [str(page or "") for page in pages],
        "group": [one.group for one in persons],
        "relation": [name.relation for name in names],
        "doubts": doubts,
        **{detail: [getattr(one, detail) for one in persons] for detail in reversed(DETAILS)},  # the longest last
    }
    filled = [[header, *(cell or "" for cell in cells)] for header, cells in columns.items() if any(cells)]
    return aligned(zip(*filled, strict=True))
