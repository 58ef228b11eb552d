"""A document's work, as the rows by which it is compared with those of others."""

import json
import sqlite3
from collections.abc import Iterator, Sequence

from cognomen.document import Document, Name, Work
from cognomen.identifiers import stated_doi
from cognomen.network.database import insert, pack, storable
from cognomen.network.duplicates import KEY_LETTERS, Listing, folded_words
from cognomen.network.profiles import Profile
from cognomen.people.folding import spelling_of


def add_listing(
    database: sqlite3.Connection,
    listing: int,
    work: Work,
    document: Document,
    number: int,
    authors: Sequence[Profile],
    owner: Profile | None,
) -> None:
    """Fill ``listings`` and ``credits``. ``number`` is the document's."""
    printed = [(document.names[index], profile) for index, profile in zip(work.authors, authors, strict=True)]
    surnames = {profile.key[0].partition(" ")[0] or folded_words(name.text) for name, profile in printed}
    if work.with_owner and owner and owner.key[0]:
        surnames.add(owner.key[0].partition(" ")[0])
    # Editors stand in where there is no author, so that an edited volume too is known again.
    surnames = surnames or {folded_words(spelling_of(document.names[at]).last) for at in work.editors} or {""}
    line, title, venue = (storable(text or "") for text in (_line(document, work), work.title, work.venue))
    doi = stated_doi(storable(work.doi or ""))
    stated = doi and doi.lower(), storable(work.pmid or "").lstrip("0") or None
    folded = Listing(listing, number, folded_words(title), folded_words(line), work.year, frozenset(surnames), *stated)
    # Authors alone do not say which of their works it is.
    ends = (folded.letters[:KEY_LETTERS], folded.letters[-KEY_LETTERS:]) if title or venue else (None, None)
    placed = listing, number, work.start, work.end, line, json.dumps(list(_spans(line, printed)))
    insert(database, "listings", [(*placed, title, work.year, venue, *stated, work.with_owner, *ends, pack(folded))])
    insert(database, "credits", [(listing, position, profile.id) for position, profile in enumerate(authors)])


def _line(document: Document, work: Work) -> str:
    """The entry on one line. A cell's or a record's text has the names only, so its title is added."""
    text = document.text[work.start : work.end]
    if document.kind != "page":
        text = ". ".join(filter(None, (text.replace("\n", "; ").rstrip("."), work.title, work.venue)))
    return " ".join(text.split())


def _spans(line: str, printed: Sequence[tuple[Name, Profile]]) -> Iterator[tuple[int, int, int]]:
    """Where each profile stands in a line whose spaces were tidied. One that is not in it gets an empty span."""
    position = 0
    for name, profile in printed:
        text = " ".join(name.text.split())
        start = line.find(text, position)
        if start >= 0:
            position = start + len(text)
        yield profile.id, start if start >= 0 else position, position
