"""The members that a document prints, and their groups, by the models."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cognomen.document import Document, Doubt, Name
from cognomen.investigators.clauses import Clause, clauses
from cognomen.investigators.doubts import MEMBER, SURELY_LEFT_OUT, is_member
from cognomen.investigators.features import features
from cognomen.investigators.group_names import byline_groups, own_words
from cognomen.investigators.groups import Choice, chosen, options
from cognomen.investigators.model import Locator
from cognomen.investigators.paragraphs import paragraphs
from cognomen.layout import layout_of

_MOST = 0.999  # only the markup is certain
_SURE_GROUP, _UNSIGNED_GROUP = 0.85, 0.8
_IN_AN_ADDRESS = 0.2  # the most membership of a name in another member's affiliation
_MOST_IN_AN_ADDRESS = 2  # names


def printed_members(document: Document, locator: Locator, of_article: Sequence[str] = ()) -> tuple[Document, list[str]]:
    """Return the document with each name's ``membership``, and the groups of its byline and markup.

    Whoever may be a member has the ``group`` that they would be in. A supplement is given the groups ``of_article``.
    """
    text = [] if document.fully_marked else paragraphs(document)  # a bibliographic record says itself who is what
    found = clauses(text)
    memberships = [min(round(value, 3), _MOST) for value in locator.memberships(found, features(text, found))]
    marked_groups = (name.group for name in document.marked if name.group)
    group_authors = list(dict.fromkeys([*marked_groups, *byline_groups(text)] or of_article))
    choices = list(_choices(found, memberships, group_authors, locator))
    decided = {
        name.start: replace(name, membership=membership, group=name.group or choice.group)
        for clause, membership, choice in zip(found, memberships, choices, strict=True)
        for name in clause.names
    }
    names = [decided.get(name.start) or replace(name, membership=0.0) for name in document.names]
    listed = [(clause, choice) for clause, choice, p in zip(found, choices, memberships, strict=True) if p >= MEMBER]
    # Those of an earlier look at the list are replaced.
    earlier = (doubt for doubt in document.doubts or () if doubt.kind in ("affiliation", "source"))
    doubts = (*earlier, *_group_doubts(listed))
    return replace(document, names=tuple(_without_eponyms(document, names)), doubts=doubts), group_authors


def _choices(
    found: Sequence[Clause], memberships: Sequence[float], group_authors: Sequence[str], locator: Locator
) -> Iterator[Choice]:
    current, opens = None, True
    for clause, membership in zip(found, memberships, strict=True):
        choice = Choice(None)
        if membership >= SURELY_LEFT_OUT:
            choice = chosen(options(clause, current, group_authors, opens=opens), locator.group_weights)
        if choice.group != current:
            choice = _against_byline(choice, group_authors)
        opens = membership < MEMBER
        current = current if opens else choice.group
        yield choice


def _against_byline(choice: Choice, group_authors: Sequence[str]) -> Choice:
    """However sure the model is, a group is in doubt if the byline has others but not this one."""
    own = own_words(choice.group or "")
    if not own or not group_authors or own in map(own_words, group_authors):
        return choice
    likest = max(group_authors, key=lambda author: len(own & own_words(author)))
    return Choice(choice.group, min(choice.probability, _UNSIGNED_GROUP), likest)


def _group_doubts(listed: Sequence[tuple[Clause, Choice]]) -> Iterator[Doubt]:
    """A choice holds for the members up to the next group."""
    end, following = 0, None
    for clause, (group, probability, other) in reversed(listed):
        end, following = end if end and group == following else clause.names[-1].end, group
        if probability < _SURE_GROUP:
            reason = f"the group may be {repr(other) if other else 'unnamed'}" + (f", not {group!r}" if group else "")
            yield Doubt(clause.names[0].start, end, "group", reason, round(1 - probability, 3), other or "")


def _without_eponyms(document: Document, names: list[Name]) -> list[Name]:
    """A name in the footnote that a member's mark leads to is that of a hospital or a company."""
    members = [index for index, name in enumerate(names) if is_member(name)]
    layout = layout_of(document)
    first_with = {mark: names[index].start for index in reversed(members) for mark in layout.marks[index]}
    for note in layout.notes if first_with else ():
        inside = layout.names_in(note.start, note.end)
        if first_with.get(note.mark, note.start) < note.start and len(inside) <= _MOST_IN_AN_ADDRESS:
            for index in inside:
                names[index] = replace(names[index], membership=min(names[index].membership or 0.0, _IN_AN_ADDRESS))
    return names
