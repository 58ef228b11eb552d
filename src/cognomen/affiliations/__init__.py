"""What a text prints about each person: affiliation, role and degrees.

Footnotes and tables with a header are resolved by rule. In all other layouts, one model finds the phrases and another
decides whose they are.
"""

from dataclasses import replace

from cognomen.affiliations.footnotes import footnoted
from cognomen.affiliations.lines import lines_of
from cognomen.affiliations.lists import listed
from cognomen.affiliations.model import Model, load
from cognomen.affiliations.phrases import AFFILIATION
from cognomen.affiliations.sections import from_sections
from cognomen.affiliations.tables import tabulated
from cognomen.affiliations.values import worded
from cognomen.document import Document

__all__ = ["affiliations"]


def affiliations(document: Document, model: Model | None = None) -> Document:
    """Give the document's names the ``affiliation``, ``role`` and ``degrees`` that its text prints for them.

    The document must have all its names, since each is context for the others. What the markup has given stays, and
    cited authors get nothing.
    """
    if not document.names or document.fully_marked:
        return document
    model = model or load()
    lines = lines_of(document)
    notes, cells = footnoted(document, lines, model.tagger), tabulated(document, lines)
    others = listed(document, lines, model, claimed=[*notes.claimed, *cells.claimed])
    names = []
    for index, name in enumerate(document.names):
        # A name whose affiliation is behind a mark takes none from its surroundings.
        is_noted = any(value.tag == AFFILIATION for value in notes.values[index])
        beside = [value for value in others.values[index] if not (is_noted and value.tag == AFFILIATION)]
        printed = worded([*notes.values[index], *cells.values[index], *beside], document.text)
        names.append(
            replace(
                name,
                affiliation=name.affiliation or printed.get("affiliation"),
                role=name.role or printed.get("role"),
                degrees=name.degrees or printed.get("degrees"),
            )
        )
    return from_sections(replace(document, names=tuple(names)), lines)
