"""Who in an article is a member of its study group: the step that the investigator paper leaves to the indexer."""

from dataclasses import dataclass, replace

from cognomen.document import Document, Name
from cognomen.investigators.doubts import MEMBER, is_doubtful, is_member, near_misses, with_doubts
from cognomen.investigators.repeats import once_each, repeats_of_marked, with_details
from cognomen.investigators.rules import byline_groups, printed_members
from cognomen.investigators.supplements import joined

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
) -> Document:
    """Keep only the study group's members, in printed order, with ``group``, ``membership`` and ``listed_in``.

    The documents must already have their names. One that is nothing but a list keeps them all. The result's ``check``
    says whether the list should be looked over, and its ``notices`` say why. ``supplements`` are further files of the
    same article, whose text is appended. ``group`` states the group's name, ``unique`` keeps a member once in each
    group, and ``marked_only`` leaves out those whom the publisher's markup does not have.
    """
    record = _with_memberships(document, *supplements)
    members = [name for name in record.names if name.listed_in == "markup" or (name.listed_in and not marked_only)]
    if not marked_only:
        record = with_doubts(record)
    elif unmarked := sum(name.listed_in == "text" for name in record.names):
        record = replace(record, check=True).noting(f"printed members left out as not marked up: {unmarked}")
    else:
        record = replace(record, check=False)
    if group:
        if len(printed := dict.fromkeys(name.group for name in members if name.group)) > 1:
            record = record.noting(f"{group!r} replaces several printed groups: {'; '.join(printed)}")
        members = [replace(name, group=group) for name in members]
    return replace(record, names=tuple(once_each(members) if unique else members))


def locate(document: Document) -> Location:
    """Like :func:`investigators`, but keep those who are no members too, for someone to review."""
    document = with_doubts(_with_memberships(document))
    return Location(document, near_misses(document))


def _with_memberships(*documents: Document) -> Document:
    record = joined([printed_members(document) for document in documents])
    marked = _marked_members(record)
    printed = [replace(name, listed_in="text") for name in record.names if is_member(name) and name.start not in marked]
    members = marked | {name.start: name for name in printed}
    repeats = repeats_of_marked(printed, list(marked.values()))
    for repeat, original in repeats.items():  # publishers often give a list twice, and the markup stands for both
        members[original] = with_details(members[original], members.pop(repeat))
    groups = {name.group for name in members.values() if name.group} or byline_groups(documents[0])
    only_group = min(groups) if len(groups) == 1 else None

    def decided(name: Name) -> Name:
        if member := members.get(name.start):
            return replace(member, group=member.group or only_group)
        return replace(name, membership=0.0, group=None) if name.start in repeats else name

    return replace(record, names=tuple(map(decided, record.names)))


def _marked_members(document: Document) -> dict[int, Name]:
    """The names in the blocks that the markup gives to members, by their start."""
    blocks = iter(block for block in document.blocks if block.kind == "members")
    block, marked = next(blocks, None), {name.start for name in document.marked}
    members = {}
    for name in document.names:
        while block and block.end <= name.start:
            block = next(blocks, None)
        if block and block.start <= name.start and name.start in marked:
            members[name.start] = replace(name, membership=1.0, listed_in="markup")
    return members
