"""Corrected documents as they are downloaded."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.annotation.doubts import open_doubts, with_members
from cognomen.corpus.store_tables import divided
from cognomen.corpus.store_values import Annotation, Label
from cognomen.document import Document, Name
from cognomen.doubts import with_doubts
from cognomen.investigators.repeats import once_each


def exported(annotation: Annotation, *, investigators: bool = False, unique: bool = False) -> Iterator[Document]:
    """Yield the document, or a table's rows, with everyone or with the study group's members, perhaps each once."""
    for each in divided(with_members(annotation) if investigators else annotation):
        document = each.document()
        labels = zip(each.labels, document.names, strict=True)
        names = [_decided(label, name) for label, name in labels if label.investigator or not investigators]
        notices = (*each.notices, *each.list_notices) if investigators else each.notices
        document = replace(document, notices=() if each.notices_read else notices)
        if investigators:
            document = replace(document, names=tuple(once_each(names) if unique else names), organisations=())
            document = with_doubts(document, open_doubts(each, members_only=True))
            yield replace(document, check=bool(document.doubts or document.notices))
        else:
            everyone = tuple(replace(name, group=None, membership=None, listed_in=None) for name in names)
            document = replace(document, names=everyone)
            yield with_doubts(document, open_doubts(each)) if each.kind == "cell" else document


def _decided(label: Label, name: Name) -> Name:
    """What a person has accepted or corrected no longer has a model's probabilities."""
    if label.accepted:
        return replace(name, confidence=None, membership=None)
    return replace(name, membership=None) if label.corrected else name
