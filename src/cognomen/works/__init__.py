"""The works that a document lists, each with its title, year, venue, DOI, authors and editors."""

from dataclasses import replace

from cognomen.document import Document
from cognomen.layout import layout_of
from cognomen.people.owner import page_owner
from cognomen.works.assembly import Assembly
from cognomen.works.model import BUNDLED, TITLE_START, Model, Scores, load
from cognomen.works.setting import PUBLICATIONS, topic_of
from cognomen.works.stated import stated_works

__all__ = ["BUNDLED", "NO_WORKS", "find_works"]

NO_WORKS = "looks like a list of publications, but no work was found in it"
_SEVERAL = 3


def find_works(document: Document, model: Model | None = None) -> Document:
    """Return the document with its ``works``, and a notice if it seems to list some but none was found, or
    if some lack an author.

    Its names must have been found.
    """
    if document.kind != "page":
        return replace(document, works=stated_works(document))
    model = model or load()
    scores = model.scores(document)
    found = replace(document, works=tuple(Assembly(document, scores).works()))
    found = _with_owner(found)
    cause = _lacking(found) if found.works else NO_WORKS if _looks_like_a_list(document, model, scores) else None
    return found.noting(cause) if cause and all(notice.cause != cause for notice in document.notices) else found


def _with_owner(document: Document) -> Document:
    works = document.works or ()
    if not any(work.with_owner for work in works) or not (owner := page_owner(document)):
        return document
    index = document.names.index(owner.fullest)
    return replace(document, works=tuple(replace(work, owner=index) if work.with_owner else work for work in works))


def _lacking(document: Document) -> str | None:
    works = document.works or ()
    count = sum(work.owner is None if work.with_owner else not (work.authors or work.editors) for work in works)
    cause = "the page does not show whose it is, or the author is no name that was recognised"
    return f"an author is missing from {count} of {len(works)} works: {cause}" if count else None


def _looks_like_a_list(document: Document, model: Model, scores: Scores) -> bool:
    """Whether a heading announces publications, or the model saw several titles that made no work."""
    topics = (topic_of(section, document.text, model.reader.topics) for section in layout_of(document).sections)
    return PUBLICATIONS in topics or int((scores.bounds[:, TITLE_START] > 0).sum()) >= _SEVERAL
