"""What the markup and the printed text of an article and its supplements say about each name, taken together."""

from collections.abc import Sequence
from dataclasses import replace

from cognomen.document import Document, Name
from cognomen.investigators.doubts import is_member
from cognomen.investigators.model import Locator
from cognomen.investigators.printed import printed_members
from cognomen.investigators.repeats import repeats_of_marked, with_details
from cognomen.investigators.supplements import joined, pointer_to_supplement


def with_memberships(documents: Sequence[Document], locator: Locator) -> Document:
    """Return one document in which every name has a ``membership``, and each member ``listed_in`` and ``group``.

    It has a notice if the article says, or its byline suggests, that the members are listed elsewhere.
    """
    read, group_authors = zip(*(printed_members(document, locator) for document in documents), strict=True)
    record = _reconciled(joined(read), group_authors[0])
    members = [name for name in record.names if name.listed_in]
    if len(sources := [document.id or "the text" for document in read if _has_members(document)]) > 1:
        shown = " and ".join(sources[:2]) + (f" and {len(sources) - 2:,} more" if len(sources) > 2 else "")
        record = record.noting(f"the members of {shown} are taken for one article's; give other articles one by one")
    if members and members[-1].start >= len(documents[0].text):
        return record  # a supplement has given them
    if pointer := pointer_to_supplement(documents[0].text, has_list=bool(members)):
        return record.noting(
            f'the article points to a supplement ("{pointer}"); give the file with the list too, and add --one-record'
        )
    if group_authors[0] and not members:
        return record.noting(f"{group_authors[0][0]} is an author, but no members are listed; look for a supplement")
    return record


def _has_members(document: Document) -> bool:
    return any(map(is_member, document.names)) or bool(_marked_members(document))


def _reconciled(record: Document, group_authors: Sequence[str]) -> Document:
    """Add the marked members to the printed ones. If only one group is named anywhere, all are in it."""
    marked = _marked_members(record)
    printed = [replace(name, listed_in="text") for name in record.names if is_member(name) and name.start not in marked]
    members = marked | {name.start: name for name in printed}
    repeats = repeats_of_marked(printed, list(marked.values()))
    for repeat, original in repeats.items():  # publishers often give a list twice, and the markup stands for both
        members[original] = with_details(members[original], members.pop(repeat))
    groups = {name.group for name in members.values() if name.group} or set(group_authors)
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
