"""Annotation stores made from inline markup."""

import json
from dataclasses import replace

from markup import labelled

from cognomen.annotation.store import Store
from cognomen.annotation.uploads import Catalogue
from cognomen.corpus.store_tables import joined
from cognomen.corpus.store_values import Annotation, Origin
from cognomen.document import Doubt


def make_store(folder, marks=None, **documents):
    """Each keyword is a document's id and its marked-up text; ``marks`` are further keys of their labels."""
    annotations = [replace(Annotation.of(labelled(marked, id)), searched=True) for id, marked in documents.items()]
    for key in add(folder, annotations):
        edit_labels(folder / key, lambda labels: labels.update(marks or {}))
        edit_labels(folder / key, _without_later_keys)
    return folder


def _without_later_keys(labels):
    if labels["format_version"] < 3:
        del labels["kind"], labels["searched"]


def make_table(folder, id, cells, to_check=()):
    """Add a spreadsheet with a marked-up cell in each row, and return its key. ``to_check`` counts rows from 0."""
    rows = []
    for number, marked in enumerate(cells):
        row = Annotation.of(labelled(marked, f"{id}#{number + 2}"))
        fields = {"row": {"Title": f"Work {number}", "Authors": row.text}}
        doubts = (Doubt(0, len(row.text), "name", "perhaps no person", 0.5, ()),) if number in to_check else ()
        rows.append(replace(row, kind="cell", fields=fields, doubts=doubts))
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
    """A change that says of each name whether it is a member, and sets further keys."""

    def change(labels):
        for name, is_member in zip(labels["names"], memberships, strict=True):
            name |= {"investigator": is_member} | ({"group": "OLD Group"} if is_member else {})
        labels.update(more)

    return change


def doubt(start, end, kind, probability=0.5, alternative=None, reason="perhaps otherwise"):
    """A doubt as ``labels.json`` has it. An alternative name is given by its parts."""
    if isinstance(alternative, list):
        alternative = [{"start": parts[0][0], "end": parts[-1][1], "parts": parts} for parts in alternative]
    asked = {"kind": kind, "reason": reason, "probability": probability, "alternative": alternative}
    return {"start": start, "end": end} | asked
