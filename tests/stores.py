"""Annotation stores made from inline markup."""

import json

from markup import labelled

from cognomen.annotation.store import Adder
from cognomen.corpus.store_format import to_labels


def make_store(folder, marks=None, **documents):
    """Each keyword is a document's id and its marked-up text; ``marks`` are further keys of their labels."""
    adder = Adder(folder)
    for id, marked in documents.items():
        document = labelled(marked, id)
        adder.add(document.text, to_labels(document) | (marks or {}))
    return folder


def labels_of(folder):
    return json.loads((folder / "labels.json").read_bytes())


def edit_labels(folder, change):
    """Change a document's JSON as someone with an editor would."""
    labels = labels_of(folder)
    change(labels)
    (folder / "labels.json").write_text(json.dumps(labels), "utf-8")
