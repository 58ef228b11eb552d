"""A section headed "Affiliations", which prints the names of a list or byline again, each with its institution."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.affiliations.lines import Range, names_in
from cognomen.document import Document, Name

_HEADING = re.compile(r"\s*(?:authors?['’]?s?['’]? )?affiliations\s*(?::|\Z)", re.IGNORECASE)


def from_sections(document: Document, lines: Sequence[Range]) -> Document:
    """Give a name without an affiliation those that such a section gives to the very same name."""
    stated: dict[tuple[str | None, str | None], dict[str, None]] = {}
    for name in _names_in_sections(document, lines):
        if name.affiliation and name.given:
            stated.setdefault((name.given, name.last), {})[name.affiliation] = None
    if not stated:
        return document
    names = (
        replace(name, affiliation=name.affiliation or "; ".join(stated.get((name.given, name.last), ())) or None)
        for name in document.names
    )
    return replace(document, names=tuple(names))


def _names_in_sections(document: Document, lines: Sequence[Range]) -> Iterator[Name]:
    """A section ends at its first line without names."""
    is_open = False
    for line in lines:
        indices = names_in(line, document)
        is_open = bool(_HEADING.match(document.text, *line)) or (is_open and bool(indices))
        if is_open:
            yield from (document.names[index] for index in indices)
