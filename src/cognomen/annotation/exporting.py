"""Corrected documents as they are downloaded."""

from collections.abc import Iterator
from dataclasses import replace

from cognomen.annotation.members import with_members
from cognomen.annotation.review import doubts
from cognomen.corpus.store_tables import divided, is_row
from cognomen.corpus.store_values import Annotation, Label
from cognomen.document import Document, Name
from cognomen.investigators.repeats import once_each


def exported(annotation: Annotation, *, investigators: bool = False, unique: bool = False) -> Iterator[Document]:
    """Yield the document, or a table's rows, with everyone or with the study group's members, perhaps each once."""
    for each in divided(with_members(annotation) if investigators else annotation):
        document = each.document()
        labels = zip(each.labels, document.names, strict=True)
        if investigators:
            names = [_decided(label, name) for label, name in labels if label.investigator]
            check: bool | None = doubts(each, members_only=True) > 0
            document = replace(document, organisations=())
        else:
            names = [
                replace(_decided(label, name), group=None, membership=None, listed_in=None) for label, name in labels
            ]
            check = bool(each.to_check) and not each.reviewed if is_row(each.fields) else None
        notices = () if each.reviewed else each.notices
        yield replace(document, names=tuple(once_each(names) if unique else names), check=check, notices=notices)


def _decided(label: Label, name: Name) -> Name:
    """A name that a person has accepted no longer has a model's confidence."""
    return replace(name, confidence=None) if label.accepted else name
