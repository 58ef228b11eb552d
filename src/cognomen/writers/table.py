"""Aligned columns, for people to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cognomen.document import Document
from cognomen.terminal import aligned, counted, printable
from cognomen.writers import Export
from cognomen.writers.doubted import reasons_by_name
from cognomen.writers.people import DETAILS, person

_MOST_AUTHORS = 3


def table(documents: Iterable[Document], options: Export) -> Iterator[bytes]:
    for number, document in enumerate(documents):
        title = f"{printable(document.id) or 'text'}: {name_count(document)}\n"
        bodies = "".join(f"organisation: {printable(body.text)}\n" for body in document.organisations)
        yield ("\n" * (number > 0) + title + name_table(document, options) + bodies).encode()
        if options.works and document.works is not None:
            yield f"\n{counted(len(document.works), 'work')}\n{filled_table(work_columns(document))}".encode()


def name_count(document: Document) -> str:
    return f"{len(document.names) or 'no'} {'name' if len(document.names) == 1 else 'names'}"


def name_table(document: Document, options: Export) -> str:
    """Return a row for each name under a header."""
    names, persons = document.names, [person(name, options) for name in document.names]
    columns: dict[str, Sequence[str | None]] = {
        "as written": [name.text for name in names],
        **{part: [getattr(one, part) for one in persons] for part in ("first", "middle", "last", "suffix")},
        "confidence": [None if name.confidence is None else f"{name.confidence:.2f}" for name in names],
        "page": [str(document.page_at(name.start) or "") for name in names],
        "group": [one.group for one in persons],
        "relation": [name.relation for name in names],
        **name_columns(document, options),
        **{detail: [getattr(one, detail) for one in persons] for detail in reversed(DETAILS)},  # the longest last
    }
    return filled_table(columns)


def name_columns(document: Document, options: Export) -> dict[str, list[str]]:
    """What the roster and the doubts say of each name, by the title of each column."""
    members = document.members() if options.roster else []
    columns = {
        "position": [member.position if member else "" for member in members],
        "former": ["yes" if member and member.former else "" for member in members],
        "evidence": [(member.evidence or "") if member else "" for member in members],
        "doubts": reasons_by_name(document),
    }
    return {title: cells for title, cells in columns.items() if any(cells)}


def work_columns(document: Document) -> dict[str, list[str]]:
    """The document's works, by the title of each column. People go by their last names."""

    def last_names(indices: Sequence[int]) -> str:
        names = [document.names[index].last or document.names[index].text for index in indices]
        return ", ".join(names if len(names) <= _MOST_AUTHORS else [*names[:_MOST_AUTHORS], "…"])

    works = document.works or ()
    return {
        "year": [str(work.year or "") for work in works],
        "authors": [last_names([*([] if work.owner is None else [work.owner]), *work.authors]) for work in works],
        "editors": [last_names(work.editors) for work in works],
        "title": [work.title or "" for work in works],
        "venue": [work.venue or "" for work in works],
    }


def filled_table(columns: Mapping[str, Sequence[str | None]]) -> str:
    """Return the columns under their titles, but none that is empty."""
    filled = [[header, *(cell or "" for cell in cells)] for header, cells in columns.items() if any(cells)]
    return aligned(zip(*filled, strict=True))
