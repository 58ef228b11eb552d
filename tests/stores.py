"""Annotation stores made from inline markup."""

import json
from dataclasses import replace

from markup import labelled

from cognomen.annotation.store import Store
from cognomen.annotation.uploads import Catalogue
from cognomen.corpus.store_tables import joined
from cognomen.corpus.store_values import Annotation, Origin


def make_store(folder, marks=None, **documents):
    """Each keyword is a document's id and its marked-up text; ``marks`` are further keys of their labels."""
    annotations = [Annotation.of(labelled(marked, id)) for id, marked in documents.items()]
    for key in add(folder, annotations):
        edit_labels(folder / key, lambda labels: labels.update(marks or {}))
        edit_labels(folder / key, _without_later_keys)
    return folder


def _without_later_keys(labels):
    if labels["format_version"] < 3:
        del labels["kind"]


def make_table(folder, id, cells, to_check=()):
    """Add a spreadsheet with a marked-up cell in each row, and return its key. ``to_check`` counts rows from 0."""
    rows = []
    for number, marked in enumerate(cells):
        row = Annotation.of(labelled(marked, f"{id}#{number + 2}"))
        fields = {"row": {"Title": f"Work {number}", "Authors": row.text}}
        rows.append(
            replace(row, kind="cell", fields=fields, to_check=((0, len(row.text)),) if number in to_check else ())
        )
    return add(folder, [replace(joined(id, rows), origin=Origin(id, 0, {}))])[0]


def add(folder, annotations):
    store = Store(folder)
    with store.adding():
        return Catalogue(store).add(annotations)


def labels_of(folder):
    return json.loads((folder / "labels.json").read_bytes())


def edit_labels(folder, change):
    """Change a document's JSON as someone with an editor would."""
    labels = labels_of(folder)
    change(labels)
    (folder / "labels.json").write_text(json.dumps(labels), "utf-8")


def members(*memberships, **more):
    """A change that makes each name a member (True), none (False), or one with this probability."""

    def change(labels):
        for name, membership in zip(labels["names"], memberships, strict=True):
            name["investigator"] = membership > 0.5
            name |= {"group": "OLD Group"} if name["investigator"] else {}
            name |= {} if isinstance(membership, bool) else {"membership": membership}
        labels.update(more)

    return change
