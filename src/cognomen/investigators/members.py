"""What the markup and the printed text of an article and its supplements say about each name, taken together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.document import Document, Doubt, Name
from cognomen.doubts import EVEN_ODDS, other_notices, with_doubts
from cognomen.finder import Finder
from cognomen.investigators.doubts import doubts_of, is_member
from cognomen.investigators.model import Locator
from cognomen.investigators.printed import printed_members
from cognomen.investigators.repeats import repeats_of_marked, with_details
from cognomen.investigators.supplements import joined, pointer_to_supplement
from cognomen.layout import layout_of


def with_members(documents: Sequence[Document], locator: Locator, finder: Finder | None) -> Document:
    """Return one document with its doubts. Every name has a ``membership``, and each member ``listed_in``."""
    article, group_authors = printed_members(documents[0], locator)
    read = [article, *(printed_members(document, locator, group_authors)[0] for document in documents[1:])]
    record = _reconciled(joined(read), group_authors)
    groups = {name.start: name.group for name in record.names}
    earlier = (d for d in record.doubts or () if d.kind != "group" or groups[d.start] != (d.alternative or None))
    doubts = [*earlier, *doubts_of(record, finder), *_of_the_source(record, read, group_authors)]
    names = (name if name.listed_in else replace(name, group=None) for name in record.names)
    return with_doubts(replace(record, names=tuple(names)), doubts)


def _of_the_source(record: Document, documents: Sequence[Document], group_authors: Sequence[str]) -> Iterator[Doubt]:
    """Whether the files are whole, and hold the list of one article."""

    def doubt(reason: str, start: int = 0, end: int = 0) -> Doubt:
        return Doubt(start, end, "source", reason, EVEN_ODDS)

    yield from (doubt(notice.cause) for notice in other_notices(record))
    if len(sources := [document.id or "the text" for document in documents if _has_members(document)]) > 1:
        shown = " and ".join(sources[:2]) + (f" and {len(sources) - 2:,} more" if len(sources) > 2 else "")
        yield doubt(f"the members of {shown} are taken for one article's; give other articles one by one")
    members = [name for name in record.names if name.listed_in]
    if members and members[-1].start >= len(documents[0].text):
        return  # a supplement has given them
    if pointer := pointer_to_supplement(documents[0].text, has_list=bool(members)):
        yield doubt("the article points to a supplement; give that file too, and add --one-record", *pointer)
    elif group_authors and not members:
        yield doubt(f"{group_authors[0]} is an author, but no members are listed; look for a supplement")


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
    """The names in the lines that the markup gives to members, by their start."""
    layout = layout_of(document)
    starts = {name.start for name in document.marked or document.names}  # stored text has lost ``marked``
    members = (n for n in document.names if n.start in starts and layout.line_at(n.start).kind == "members")
    return {name.start: replace(name, membership=1.0, listed_in="markup") for name in members}
