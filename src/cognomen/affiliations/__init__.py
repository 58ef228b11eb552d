"""What a text prints about each person: affiliation, role and degrees.

Footnotes and tables with a header are resolved by rule. Elsewhere one model finds the phrases. On a card they are its
person's, and in a list another model decides whose they are.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from cognomen.affiliations.cards import carded
from cognomen.affiliations.doubts import hoarded
from cognomen.affiliations.footnotes import footnoted
from cognomen.affiliations.lists import listed
from cognomen.affiliations.model import Model, load
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.affiliations.tables import tabulated
from cognomen.affiliations.values import divided, worded
from cognomen.document import Document
from cognomen.doubts import with_doubts
from cognomen.layout import Layout, layout_of

__all__ = ["affiliations"]

_SECTION = re.compile(r"(?:authors?['’]?s?['’]? )?affiliations\s*(?::|\Z)", re.IGNORECASE)


def affiliations(document: Document, model: Model | None = None) -> Document:
    """Give the document's names the ``affiliation``, ``role`` and ``degrees`` that its text prints for them.

    The document must have all its names, since each is context for the others. What the markup has given stays, and
    cited authors get nothing. Several affiliations are kept apart in ``affiliations``, and marks that lead nowhere
    become ``doubts``.
    """
    if not document.names or document.fully_marked:
        return document
    model, layout = model or load(), layout_of(document)
    notes, cells = footnoted(document, layout, model.tagger), tabulated(document, layout)
    cards = carded(document, layout, model.tagger)
    others = listed(document, layout, model, claimed=[*notes.claimed, *cells.claimed], cards=cards.claimed)
    printed = []
    for index in range(len(document.names)):
        # What a mark or a column gives a name, it does not take from its surroundings as well.
        settled = {value.tag for value in notes.values[index] if value.tag == AFFILIATION}
        beside = [*others.values[index], *(() if cells.values[index] else cards.values[index])]
        values = [*notes.values[index], *cells.values[index], *(each for each in beside if each.tag not in settled)]
        printed.append(worded(values, document.text))
    stated = _stated_in_sections(document, layout, printed)
    names, several, found = [], dict(document.affiliations), []
    for index, (name, own) in enumerate(zip(document.names, printed, strict=True)):
        phrases = [] if name.affiliation else own.get(AFFILIATION) or stated.get((name.given, name.last), [])
        each = tuple(phrases if notes.values[index] else divided(phrases, model.tagger.lexicon))  # a note is just one
        found.append(each)
        if len(each) > 1:
            several["; ".join(phrases)] = each
        names.append(
            replace(
                name,
                affiliation=name.affiliation or "; ".join(phrases) or None,
                role=name.role or "; ".join(own.get(ROLE, ())) or None,
                degrees=name.degrees or ", ".join(own.get(DEGREES, ())) or None,
            )
        )
    document = replace(document, names=tuple(names), affiliations=several)
    doubts = [*notes.doubts, *hoarded(document, layout, found)]
    return with_doubts(document, [*(document.doubts or ()), *doubts]) if doubts else document


def _stated_in_sections(
    document: Document, layout: Layout, printed: Sequence[dict[str, list[str]]]
) -> dict[tuple[str | None, str | None], list[str]]:
    """What a section headed "Affiliations" says, by given name and surname. It ends at a line without names."""
    stated: dict[tuple[str | None, str | None], dict[str, None]] = {}
    is_open = False
    for line in layout.lines:
        is_open = bool(_SECTION.match(document.text, line.start, line.end)) or (is_open and bool(line.names))
        for index in line.names if is_open else ():
            name, own = document.names[index], printed[index].get(AFFILIATION, ())
            if name.given:
                stated.setdefault((name.given, name.last), {}).update(dict.fromkeys(own))
    return {person: list(each) for person, each in stated.items()}
