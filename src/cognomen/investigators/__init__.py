"""Who in an article is a member of its study group: the step that the investigator paper leaves to the indexer."""

from dataclasses import replace

from cognomen.document import Document, Doubt
from cognomen.doubts import with_doubts
from cognomen.finder import Finder
from cognomen.investigators.doubts import MEMBER, is_about_the_list
from cognomen.investigators.members import with_members
from cognomen.investigators.model import Locator, load_locator
from cognomen.investigators.repeats import once_each
from cognomen.terminal import counted

__all__ = ["MEMBER", "investigators", "is_about_the_list", "located"]


def investigators(
    document: Document,
    *supplements: Document,
    group: str | None = None,
    unique: bool = False,
    marked_only: bool = False,
    finder: Finder | None = None,
    locator: Locator | None = None,
) -> Document:
    """Keep only the study group's members, in printed order, with ``group``, ``membership`` and ``listed_in``.

    The documents must already have their names. One that is nothing but a list keeps them all. The result's ``doubts``
    are the places to look at. ``supplements`` are further files of the same article, whose text is appended. ``group``
    states the group's name, ``unique`` keeps a member once in each group, and ``marked_only`` leaves out those whom
    the publisher's markup does not have. Given the ``finder`` of the names, those that it nearly found are doubts too.
    """
    is_located = document.check is not None and all(name.listed_in for name in document.names)
    if supplements or not is_located:  # an earlier result has lost the other names, and cannot be judged again
        document = with_members([document, *supplements], locator or load_locator(), finder)
    elif document.doubts is None:  # a release without doubts wrote it
        return _restricted(document, group, unique, marked_only)
    document = _restricted(document, group, unique, marked_only)
    answered = {*(["group"] if group else []), *(["left-out", "missed"] if marked_only else [])}
    doubts = (d for d in document.doubts or () if d.kind not in answered and is_about_the_list(d, document.names))
    return with_doubts(document, (_in_group(doubt, group) for doubt in doubts) if group else doubts)


def located(document: Document, finder: Finder | None = None) -> Document:
    """Like :func:`investigators`, but keep those who are no members, and their doubts, for someone to review."""
    return with_members([document], load_locator(), finder)


def _restricted(document: Document, group: str | None, unique: bool, marked_only: bool) -> Document:
    """Return the document with only its members, as the options want them."""
    if marked_only and (printed := sum(name.listed_in == "text" for name in document.names)):
        document = document.noting(f"left out {counted(printed, 'printed member')} whom the markup does not have")
    members = [name for name in document.names if name.listed_in == "markup" or (name.listed_in and not marked_only)]
    if group:
        if len(groups := dict.fromkeys(name.group for name in members if name.group)) > 1:
            document = document.noting(f"{group!r} replaces several printed groups: {'; '.join(groups)}")
        members = [replace(name, group=group) for name in members]
    members = once_each(members) if unique else members
    starts = {name.start for name in members}
    return replace(document.keeping(lambda name: name.start in starts), names=tuple(members))


def _in_group(doubt: Doubt, group: str) -> Doubt:
    if not isinstance(doubt.alternative, tuple):
        return doubt
    return replace(doubt, alternative=tuple(replace(name, group=group) for name in doubt.alternative))
