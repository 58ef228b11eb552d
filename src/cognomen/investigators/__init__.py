"""Who in an article is a member of its study group: the step that the investigator paper leaves to the indexer."""

from dataclasses import dataclass, replace

from cognomen.document import Document
from cognomen.finder import Finder
from cognomen.investigators.doubts import MEMBER, is_doubtful, near_misses, with_doubts
from cognomen.investigators.members import with_memberships
from cognomen.investigators.model import load_locator
from cognomen.investigators.repeats import once_each
from cognomen.terminal import counted

__all__ = ["MEMBER", "Location", "investigators", "is_doubtful", "locate"]


@dataclass(frozen=True, slots=True)
class Location:
    """``document`` has all its names, each with a ``membership``; the members also have ``listed_in``.

    ``near_misses`` are the ranges of text whose names were left out, but nearly taken for the list.
    """

    document: Document
    near_misses: tuple[tuple[int, int], ...]


def investigators(
    document: Document,
    *supplements: Document,
    group: str | None = None,
    unique: bool = False,
    marked_only: bool = False,
    finder: Finder | None = None,
) -> Document:
    """Keep only the study group's members, in printed order, with ``group``, ``membership`` and ``listed_in``.

    The documents must already have their names. One that is nothing but a list keeps them all. The result's ``check``
    says whether the list should be looked over, and its ``notices`` say why. ``supplements`` are further files of the
    same article, whose text is appended. ``group`` states the group's name, ``unique`` keeps a member once in each
    group, and ``marked_only`` leaves out those whom the publisher's markup does not have. Given the ``finder`` of
    the names, a notice also quotes what it nearly took for a name in the list.
    """
    if _is_located(document) and not supplements:
        record = document
    elif marked_only:
        record = with_memberships([document, *supplements], load_locator())
    else:
        record = with_doubts(with_memberships([document, *supplements], load_locator()), finder)
    members = [name for name in record.names if name.listed_in]
    if marked_only:
        if printed := sum(name.listed_in == "text" for name in members):
            record = record.noting(f"left out {counted(printed, 'printed member')} whom the markup does not have")
        record = replace(record, check=bool(record.notices))
        members = [name for name in members if name.listed_in == "markup"]
    if group:
        if len(groups := dict.fromkeys(name.group for name in members if name.group)) > 1:
            record = record.noting(f"{group!r} replaces several printed groups: {'; '.join(groups)}")
        members = [replace(name, group=group) for name in members]
    return replace(record, names=tuple(once_each(members) if unique else members))


def locate(document: Document) -> Location:
    """Like :func:`investigators`, but keep those who are no members too, for someone to review."""
    document = with_doubts(with_memberships([document], load_locator()))
    return Location(document, near_misses(document))


def _is_located(document: Document) -> bool:
    """Whether it is an earlier result, which has lost the other names and cannot be judged again."""
    return document.check is not None and all(name.listed_in for name in document.names)
