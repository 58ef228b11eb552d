"""A study group's members as labels."""

from dataclasses import replace

from cognomen.corpus.store_values import Annotation, Label
from cognomen.document import Document, Name
from cognomen.investigators import located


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
