"""A study group's members as labels: who is one, and what someone should decide."""

from dataclasses import replace

from cognomen.corpus.store_values import Annotation, Label, overlapping
from cognomen.document import Document, Name
from cognomen.investigators import is_doubtful, locate

_SMALLEST_BLOCK = 2


def with_members(annotation: Annotation, document: Document | None = None) -> Annotation:
    """Work out membership wherever nobody has decided it. A table has no study group.

    A doubtful ``membership`` is a doubt until the page removes it. A block that was nearly the list is one doubt.
    ``document`` is the annotation's text as it was read, which knows more about its markup.
    """
    undecided = [label for label in annotation.labels if label.investigator is None]
    if annotation.rows or not (undecided or document):
        return annotation
    location = locate(document or annotation.document())
    blocks = [span for span in location.near_misses if len(overlapping(undecided, *span)) >= _SMALLEST_BLOCK]
    in_blocks = {label.start for span in blocks for label in overlapping(undecided, *span)}

    def decided(label: Label, located: Name) -> Label:
        # A group in labelled data is a person's word; one in a file's markup is for the locator to weigh.
        stated = label.name.group if not (document and document.marked) else None
        is_member = bool(located.listed_in or stated)
        matters = (is_member or is_doubtful(located)) and not stated and label.start not in in_blocks
        name = replace(
            located,
            group=(stated or located.group or "") if is_member else None,
            membership=located.membership if matters else None,
        )
        return replace(label, name=name, investigator=is_member)

    about_the_list = tuple(notice for notice in location.document.notices if notice not in annotation.notices)
    labels = zip(annotation.labels, location.document.names, strict=True)
    return replace(
        annotation,
        labels=tuple(decided(label, name) if label.investigator is None else label for label, name in labels),
        to_check=(*annotation.to_check, *blocks),
        list_notices=about_the_list if document else annotation.list_notices,
    )
