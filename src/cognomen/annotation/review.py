"""A stored document as the review page sees it, and the page's corrections as they are stored."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cognomen.annotation.intake import with_membership
from cognomen.annotation.labelling import in_order
from cognomen.annotation.store import StaleError, save
from cognomen.corpus.store_format import NAME_KEYS, Entry, Label, check_layout, to_document, to_label, to_name
from cognomen.document import Document, Name
from cognomen.errors import InputError
from cognomen.names.cleaning import clean

DOUBTFUL_BELOW = 0.9


def summary(entry: Entry) -> dict[str, Any]:
    """Return what a list of documents shows."""
    names = [label for label in entry.labels["names"] if isinstance(label, dict)]
    return {
        "key": entry.folder.name,
        "id": entry.id,
        "source": entry.labels.get("source"),
        "opening": " ".join(entry.text[:120].split()),
        "names": len(names),
        "doubts": 0 if entry.reviewed else sum(map(_is_doubtful, names)),
        "disputes": len(entry.open_disputes),
        "reviewed": entry.reviewed,
        "uncertain": entry.labels.get("uncertain", False),
    }


def view(entry: Entry) -> dict[str, Any]:
    """Return everything that the page needs to show and correct a document."""
    labels, document = entry.labels, to_document(entry)
    names = with_membership(in_order(labels["names"]), document)
    try:
        disputes = [
            {key: dispute.get(key) for key in ("start", "end", "choice")}
            | {side: [shown(to_name(label, entry.text), label) for label in dispute[side]] for side in "ab"}
            for dispute in labels.get("disputes", ())
        ]
    except ValueError as error:
        raise InputError(f'{entry.file}: in "disputes": {error}') from error
    return summary(entry) | {
        "revision": entry.revision,
        "text": entry.text,
        "names": [shown(name, label) for name, label in zip(document.names, names, strict=True)],
        "spellings": spellings(document.names),
        "dismissed": labels.get("dismissed", []),
        "disputes": disputes,
        "comment": labels.get("comment", ""),
        "doubtful_below": DOUBTFUL_BELOW,
    }


def shown(name: Name, label: Label | None = None) -> dict[str, Any]:
    """Return a name for the page. Unknown keys travel as a string, since a browser would round large numbers."""
    label = label or {}
    extra = {key: value for key, value in label.items() if key not in NAME_KEYS}
    return {
        "start": name.start,
        "end": name.end,
        "parts": name.parts,
        "confidence": name.confidence,
        "group": name.group or label.get("group"),
        "accepted": label.get("accepted", False),
        "investigator": label.get("investigator", False),
        "extra": json.dumps(extra) if extra else None,
    }


def spellings(names: Iterable[Name]) -> list[tuple[str, str]]:
    """Return each part that exports spell otherwise than the source does, with that spelling."""
    sources = {name.text[part.start - name.start : part.end - name.start] for name in names for part in name.parts}
    return [(source, clean(source)) for source in sorted(sources) if clean(source) != source]


def correct(
    entry: Entry,
    revision: str,
    names: Sequence[Mapping[str, Any]],
    choices: Sequence[str | None],
    marks: Mapping[str, Any],
) -> Entry:
    """Store the page's state, which was made from ``revision``; refuse it if the document has changed since.

    Sending a state again is no conflict: a page must do so when the answer to its save was lost.
    """
    stale = StaleError(f"{entry.id}: changed in another tab or program since you opened it, so this was not saved")
    disputes = entry.labels.get("disputes", ())
    if len(choices) != len(disputes):
        raise stale
    try:
        changes = {**marks, "names": in_order(_stored(name, entry.text) for name in names)}
        check_layout({**entry.labels, **changes}, len(entry.text))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{entry.id}: {error}") from error
    if disputes:
        changes["disputes"] = [dispute | {"choice": choice} for dispute, choice in zip(disputes, choices, strict=True)]
    corrected = replace(entry, labels={**entry.labels, **changes})
    if corrected.labels == entry.labels:
        return entry
    if revision != entry.revision:
        raise stale
    to_document(corrected)
    return save(entry, changes)


def exported(entry: Entry, *, investigators: bool = False) -> Document:
    """Return the corrected document. A name that a person has accepted no longer has a model's confidence."""
    document = to_document(entry)
    labels = in_order(entry.labels["names"])
    if investigators:
        labels = with_membership(labels, document)
    names = (
        replace(
            name,
            confidence=None if label.get("accepted") else name.confidence,
            group=label.get("group") if investigators else None,
        )
        for name, label in zip(document.names, labels, strict=True)
        if not investigators or label["investigator"]
    )
    return replace(document, names=tuple(names))


def _is_doubtful(label: Label) -> bool:
    confidence = label.get("confidence")
    return isinstance(confidence, int | float) and confidence < DOUBTFUL_BELOW and not label.get("accepted")


def _stored(name: Mapping[str, Any], text: str) -> Label:
    parts = [list(part) for part in name["parts"]]
    label = to_label(to_name({**name, "parts": parts, "text": text[name["start"] : name["end"]]}, text))
    label |= {"investigator": name["investigator"]} | ({"accepted": True} if name["accepted"] else {})
    extra = json.loads(name["extra"] or "{}")
    if not isinstance(extra, dict):
        raise ValueError('"extra" must be sent back as it came')
    return label | {key: value for key, value in extra.items() if key not in NAME_KEYS}
