"""What the steps add to a stored document, once: its members and its doubts, which are then counted and settled."""

from collections.abc import Iterable
from dataclasses import replace

from cognomen.corpus.store_tables import row_at
from cognomen.corpus.store_values import Annotation, Label, overlapping
from cognomen.document import Document, Doubt, Name
from cognomen.doubts import other_notices
from cognomen.finder import Finder
from cognomen.investigators import is_about_the_list, located

_OF_READINGS = ("reading", "name", "missed")
_OF_MEMBERS = ("member", "left-out", "group", "affiliation")


def searched(annotation: Annotation, finder: Finder | None, document: Document | None = None) -> Annotation:
    """Return the annotation with its members and its doubts, but for those that someone has answered already.

    ``document`` is its text as it was read, which knows more about the markup. Without a finder, missed names are
    not looked for, and the annotation is still to be searched.
    """
    if annotation.is_of_cells:
        return replace(annotation, searched=True)
    found = located(document or annotation.document(), finder)
    annotation = with_members(annotation, found)
    known = {key_of(doubt) for doubt in (*annotation.doubts, *annotation.settled)}
    raised = [doubt for doubt in found.doubts or () if key_of(doubt) not in known and _applies(doubt, annotation)]
    notices = tuple(notice for notice in other_notices(found) if notice not in annotation.notices)
    doubts = (*annotation.doubts, *raised)
    return answered(replace(annotation, doubts=doubts, list_notices=notices, searched=finder is not None))


def with_members(annotation: Annotation, found: Document | None = None) -> Annotation:
    """Work out membership wherever nobody has decided it. A spreadsheet has no study group.

    ``found`` is the annotation's text after :func:`located`, if that is at hand.
    """
    if annotation.is_of_cells or all(label.investigator is not None for label in annotation.labels):
        return annotation
    found = found or located(annotation.document())

    def decided(label: Label, name: Name) -> Label:
        # A group in labelled data is a person's word; one in a file's markup is for the locator to weigh.
        stated = None if found.marked else label.name.group
        is_member = bool(name.listed_in or stated)
        group = (stated or name.group or "") if is_member else None
        membership = name.membership if is_member and not stated else None
        return replace(label, name=replace(name, group=group, membership=membership), investigator=is_member)

    pairs = zip(annotation.labels, found.names, strict=True)
    return replace(annotation, labels=tuple(decided(a, b) if a.investigator is None else a for a, b in pairs))


def answered(annotation: Annotation) -> Annotation:
    """Settle the doubts about names that a person has accepted or deleted."""

    def is_answered(doubt: Doubt) -> bool:
        if labels := overlapping(annotation.labels, doubt.start, doubt.end):
            return all(label.accepted for label in labels)
        return any(start < doubt.end and doubt.start < end for start, end in annotation.dismissed)

    return annotation.settling(lambda doubt: doubt.kind in _OF_READINGS and is_answered(doubt))


def settled(annotation: Annotation, keys: Iterable[str]) -> Annotation:
    """Settle the doubts with these keys."""
    wanted = set(keys)
    return annotation.settling(lambda doubt: key_of(doubt) in wanted)


def open_doubts(annotation: Annotation, *, members_only: bool = False) -> list[Doubt]:
    """Return what is left to decide about the study group's list, or about everyone. static/doubts.js counts alike."""
    if annotation.reviewed or (members_only and annotation.is_of_cells):
        return []
    members = [label.name for label in annotation.labels if label.investigator]
    of_the_list = members_only or annotation.names_a_group
    return [
        doubt
        for doubt in annotation.doubts
        if (of_the_list and is_about_the_list(doubt, members)) or (not members_only and is_about_anyone(doubt))
    ]


def count(annotation: Annotation, *, members_only: bool = False) -> int:
    """Return the number of open doubts or, for a table, of the rows that have any."""
    doubts = open_doubts(annotation, members_only=members_only)
    if not annotation.rows:
        return len(doubts)
    return len({row_at(annotation.rows, doubt.start).start for doubt in doubts})


def is_about_anyone(doubt: Doubt) -> bool:
    """Whether a doubt matters in a text that has no study group."""
    return doubt.kind not in _OF_MEMBERS


def key_of(doubt: Doubt) -> str:
    """Return what an edit calls a doubt by. It still fits after the file was read again."""
    return f"{doubt.start}-{doubt.end} {doubt.kind} {doubt.reason}"


def _applies(doubt: Doubt, annotation: Annotation) -> bool:
    """The locator knows nothing of what people have put in or taken out of the group."""
    if doubt.kind not in ("member", "left-out"):
        return True
    labels = overlapping(annotation.labels, doubt.start, doubt.end)
    return any(label.investigator == (doubt.kind == "member") and not label.corrected for label in labels)
