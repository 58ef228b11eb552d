"""The works that a document lists, each with its title, year, venue, DOI, authors and editors."""

from dataclasses import replace

from cognomen.document import Document, Work
from cognomen.models.bundle import DATA
from cognomen.works.listings import listings

BUNDLED = DATA / "works"
NO_WORKS = "looks like a list of publications, but no work was found in it"


def find_works(document: Document) -> Document:
    """Return the document with its ``works``. Its names must have been found."""
    index = {name.start: number for number, name in enumerate(document.names)}
    works = (
        Work(
            one.start,
            one.end,
            one.title or None,
            one.year,
            one.venue.strip(" .,\n") or None,
            authors=tuple(index[name.start] for name in one.authors),
            with_owner=one.with_owner,
        )
        for one in listings(document)
    )
    return replace(document, works=tuple(works))
