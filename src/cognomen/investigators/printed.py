"""The members that a document prints, by the model."""

from dataclasses import replace

from cognomen.document import Document
from cognomen.investigators.clauses import clauses
from cognomen.investigators.doubts import MEMBER
from cognomen.investigators.features import features
from cognomen.investigators.groups import byline_groups, groups_of
from cognomen.investigators.model import Locator
from cognomen.investigators.paragraphs import paragraphs

_MOST = 0.999  # only the markup is certain


def printed_members(document: Document, locator: Locator) -> tuple[Document, list[str]]:
    """Return the document with each name's ``membership`` and the members' ``group``, and the groups of its byline."""
    text = [] if document.fully_marked else paragraphs(document)  # a bibliographic record says itself who is what
    found = clauses(text)
    memberships = [min(round(value, 3), _MOST) for value in locator.memberships(features(text, found))]
    group_authors = byline_groups(text)
    groups = groups_of(found, [value >= MEMBER for value in memberships], group_authors)
    decided = {
        name.start: replace(name, membership=membership, group=name.group or group)
        for clause, membership, group in zip(found, memberships, groups, strict=True)
        for name in clause.names
    }
    names = (decided.get(name.start) or replace(name, membership=0.0) for name in document.names)
    return replace(document, names=tuple(names)), group_authors
