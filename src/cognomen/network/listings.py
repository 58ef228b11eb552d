"""A document's works, as the rows by which they are compared with those of others."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cognomen.document import Document, Name, Work
from cognomen.identifiers import stated_doi
from cognomen.network.database import insert, pack, storable
from cognomen.network.duplicates import KEY_LETTERS, Listing, folded_words
from cognomen.people.folding import spelling_of


class Named(NamedTuple):
    """Whom a name stands for: a profile, and its surname with an initial, which is empty for a lone name."""

    profile: int
    key: str


def add_listings(
    database: sqlite3.Connection, document: Document, number: int, first: int, named: Mapping[int, Named], owner: str
) -> None:
    """Fill ``listings`` and ``credits``, from listing ``first`` on. ``named`` goes by start; ``owner`` is a key."""
    rows, credits = [], []
    for listing, work in enumerate(document.works or (), first):
        authors = [document.names[author] for author in work.authors]
        profiles = [named[name.start].profile for name in authors]
        credits += [(listing, position, profile) for position, profile in enumerate(profiles)]
        surnames = {named[name.start].key.partition(" ")[0] or folded_words(name.text) for name in authors}
        surnames |= {owner.partition(" ")[0]} if work.with_owner and owner else set()
        # Editors stand in where there is no author, so that an edited volume too is known again.
        surnames = surnames or {folded_words(spelling_of(document.names[at]).last) for at in work.editors} or {""}
        line, title, venue = (storable(text or "") for text in (_line(document, work), work.title, work.venue))
        doi = stated_doi(storable(work.doi or ""))
        stated = doi and doi.lower(), storable(work.pmid or "").lstrip("0") or None
        folded = Listing(
            listing, number, folded_words(title), folded_words(line), work.year, frozenset(surnames), *stated
        )
        # Authors alone do not say which of their works it is.
        ends = (folded.letters[:KEY_LETTERS], folded.letters[-KEY_LETTERS:]) if title or venue else (None, None)
        spans = json.dumps([(profile, *span) for profile, span in zip(profiles, _spans(line, authors), strict=True)])
        described = (title, work.year, venue, *stated, work.with_owner)
        rows.append((listing, number, work.start, work.end, line, spans, *described, *ends, pack(folded)))
    insert(database, "listings", rows)
    insert(database, "credits", credits)


def _line(document: Document, work: Work) -> str:
    """The entry on one line. A cell's or a record's text has the names only, so its title is added."""
    text = document.text[work.start : work.end]
    if document.kind != "page":
        text = ". ".join(filter(None, (text.replace("\n", "; ").rstrip("."), work.title, work.venue)))
    return " ".join(text.split())


def _spans(line: str, names: Sequence[Name]) -> Iterator[tuple[int, int]]:
    """Where each name stands in a line whose spaces were tidied. One that is not in it gets an empty span."""
    position = 0
    for name in names:
        text = " ".join(name.text.split())
        start = line.find(text, position)
        if start >= 0:
            position = start + len(text)
        yield start if start >= 0 else position, position
