"""What a text prints about each person: affiliation, role and degrees.

Footnotes and tables with a header are resolved by rule. In all other layouts, one model finds the phrases and another
decides whose they are.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from cognomen.affiliations.footnotes import footnoted
from cognomen.affiliations.lists import listed
from cognomen.affiliations.model import Model, load
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.affiliations.tables import tabulated
from cognomen.affiliations.values import Value, worded
from cognomen.document import Document
from cognomen.layout import Layout, layout_of

__all__ = ["affiliations"]

_SECTION = re.compile(r"(?:authors?['’]?s?['’]? )?affiliations\s*(?::|\Z)", re.IGNORECASE)


def affiliations(document: Document, model: Model | None = None) -> Document:
    """Give the document's names the ``affiliation``, ``role`` and ``degrees`` that its text prints for them.

    The document must have all its names, since each is context for the others. What the markup has given stays, and
    cited authors get nothing.
    """
    if not document.names or document.fully_marked:
        return document
    model, layout = model or load(), layout_of(document)
    notes, cells = footnoted(document, layout, model.tagger), tabulated(document, layout)
    others = listed(document, layout, model, claimed=[*notes.claimed, *cells.claimed])
    found: list[list[Value]] = []
    for index in range(len(document.names)):
        # A name whose affiliation is behind a mark takes none from its surroundings.
        is_noted = any(value.tag == AFFILIATION for value in notes.values[index])
        beside = [value for value in others.values[index] if not (is_noted and value.tag == AFFILIATION)]
        found.append([*notes.values[index], *cells.values[index], *beside])
    printed = [worded(values, document.text) for values in found]
    stated = _stated_in_sections(document, layout, printed)
    names = (
        replace(
            name,
            affiliation=name.affiliation or own.get(AFFILIATION) or stated.get((name.given, name.last)),
            role=name.role or own.get(ROLE),
            degrees=name.degrees or own.get(DEGREES),
        )
        for name, own in zip(document.names, printed, strict=True)
    )
    return replace(document, names=tuple(names))


def _stated_in_sections(
    document: Document, layout: Layout, printed: Sequence[dict[str, str]]
) -> dict[tuple[str | None, str | None], str]:
    """What a section headed "Affiliations" says, by given name and surname. It ends at a line without names."""
    stated: dict[tuple[str | None, str | None], dict[str, None]] = {}
    is_open = False
    for line in layout.lines:
        is_open = bool(_SECTION.match(document.text, line.start, line.end)) or (is_open and bool(line.names))
        for index in line.names if is_open else ():
            if (name := document.names[index]).given and AFFILIATION in printed[index]:
                stated.setdefault((name.given, name.last), {})[printed[index][AFFILIATION]] = None
    return {person: "; ".join(each) for person, each in stated.items()}
