"""The works that a document lists, each with its title, year, venue, DOI, authors and editors."""

from dataclasses import replace

from cognomen.document import Document
from cognomen.people.owner import page_owner
from cognomen.works.assembly import Assembly
from cognomen.works.model import BUNDLED, Model, load
from cognomen.works.notices import NO_WORKS, causes
from cognomen.works.stated import stated_works

__all__ = ["BUNDLED", "NO_WORKS", "find_works"]


def find_works(document: Document, model: Model | None = None) -> Document:
    """Return the document with its ``works``, and notices of what they may lack. Its names must have been found."""
    if document.kind != "page":
        return replace(document, works=stated_works(document))
    model = model or load()
    scores = model.scores(document)
    found = _with_owner(replace(document, works=tuple(Assembly(document, scores).works())))
    for cause in causes(found, scores, model.reader.topics):
        if all(notice.cause != cause for notice in document.notices):
            found = found.noting(cause)
    return found


def _with_owner(document: Document) -> Document:
    works = document.works or ()
    if not any(work.with_owner for work in works) or not (owner := page_owner(document)):
        return document
    index = document.names.index(owner.fullest)
    return replace(document, works=tuple(replace(work, owner=index) if work.with_owner else work for work in works))
