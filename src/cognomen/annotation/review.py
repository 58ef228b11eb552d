"""A stored document as the review page sees it, and the page's names as labels."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from cognomen.annotation.aspects import completed
from cognomen.annotation.members import with_members
from cognomen.annotation.words import Kind, assembled, words_of
from cognomen.corpus.store_format import Entry, revision_of
from cognomen.corpus.store_records import label_content, to_label
from cognomen.corpus.store_values import Annotation, Choice, Dispute, Label, Row
from cognomen.investigators import is_doubtful
from cognomen.names.cleaning import clean
from cognomen.records import to_line

DOUBTFUL_BELOW = 0.9

_SHOWN_KEYS = frozenset(
    {"start", "end", "parts", "confidence", "accepted", "investigator", "membership", "group", "affiliation", "role"}
)
_KEYS_OF_THE_SURE = _SHOWN_KEYS - {"membership"}  # to the page, having one means being in doubt
_KINDS = {kind: number for number, kind in enumerate(get_args(Kind))}
_OPENING = 120
_LONGEST_CELL = 200  # of another column, which may hold abstracts


def summary(entry: Entry) -> dict[str, Any]:
    """Return what a list of documents shows."""
    annotation = entry.annotation
    return {
        "key": entry.key,
        "id": entry.id,
        "opening": " ".join(entry.text[:_OPENING].replace("\n", " · " if entry.is_table else " ").split()),
        "rows": len(annotation.rows),
        "names": len(annotation.labels),
        "doubts": doubts(annotation),
        "disputes": len(annotation.open_disputes),
        "reviewed": annotation.reviewed,
        "uncertain": annotation.uncertain,
    }


def doubts(annotation: Annotation, *, members_only: bool = False) -> int:
    """Count what is still to be looked at: a table's rows to check, or a text's doubtful names and blocks."""
    if annotation.reviewed:
        return 0
    if annotation.rows:
        return len(annotation.to_check)

    labels = annotation.labels
    unsure = {label.start for label in labels if _is_unsure(label) and (label.investigator or not members_only)}
    if not (members_only or annotation.names_a_group):
        return len(unsure)
    return len(annotation.to_check) + len(unsure | {label.start for label in labels if is_doubtful(label.name)})


def view(entry: Entry) -> dict[str, Any]:
    """Return everything that the page needs to show and correct a document. static/types.js describes it."""
    annotation = with_members(entry.annotation)
    text, words, unusual = annotation.text, list[int](), set[str]()
    for start, end, kind in words_of(annotation):
        words += start, end, _KINDS[kind]
        if not (word := text[start:end]).isascii() or "\n" in word:  # no other word is spelt otherwise in exports
            unusual.add(word)
    return {
        "key": entry.key,
        "id": entry.id,
        "digest": digest(entry.folder, text),
        "revision": entry.revision,
        "edits": annotation.edits,
        "text": text,
        "words": words,
        "kinds": list(_KINDS),
        "spellings": [(word, spelt) for word in unusual if (spelt := clean(word)) != word],
        "names": list(map(shown, annotation.labels)),
        "organisations": [(each.start, each.end) for each in annotation.organisations],
        "disputes": [_shown_dispute(completed(dispute)) for dispute in annotation.disputes],
        "table": _table(annotation) if annotation.rows else None,
        "notices": list(map(str, annotation.notices)),
        "list_notices": list(map(str, annotation.list_notices)),
        "names_a_group": annotation.names_a_group,
        "doubtful_below": DOUBTFUL_BELOW,
        **{key: getattr(annotation, key) for key in ("groups", "dismissed", "to_check", "unread")},
        **{key: getattr(annotation, key) for key in ("reviewed", "uncertain", "notices_read", "comment")},
    }


def digest(folder: Path, text: str) -> str:
    """Return what ties an edit to its document, should another come to have its key or another store its address."""
    return revision_of(to_line([str(folder), text]))


def shown(label: Label) -> dict[str, Any]:
    """Return a name for the page. What it does not show travels as a string, since a browser rounds large numbers."""
    content = label_content(label)
    content.setdefault("parts", ())
    keys = _SHOWN_KEYS if is_doubtful(label.name) else _KEYS_OF_THE_SURE
    if label.extra or not content.keys() <= keys:
        hidden = {key: content.pop(key) for key in content.keys() - keys}
        content["extra"] = json.dumps({**label.extra, **hidden})
    return content


def received(name: Mapping[str, Any], text: str) -> Label:
    """The reverse of :func:`shown`. With ``by_word``, the page has given a role to each word, and made no parts."""
    hidden = json.loads(name.get("extra") or "{}")
    if not isinstance(hidden, dict):
        raise ValueError('"extra" must be sent back as it came')
    record = hidden | {key: value for key, value in name.items() if key in _SHOWN_KEYS and value is not None}
    label = to_label(record | {"text": text[name["start"] : name["end"]]}, text)
    return replace(label, name=assembled(label.name, text)) if name.get("by_word") else label


def _is_unsure(label: Label) -> bool:
    """Whether the model doubts a name that nobody has accepted yet."""
    return not label.accepted and label.name.confidence is not None and label.name.confidence < DOUBTFUL_BELOW


def _shown_dispute(dispute: Dispute) -> dict[str, Any]:
    return {
        **{key: getattr(dispute, key) for key in ("start", "end", "choice", "conflict", "aspects")},
        **{side: list(map(shown, getattr(dispute, side))) for side in get_args(Choice)},
        "group": dispute.group and dispute.group._asdict(),
    }


def _table(annotation: Annotation) -> dict[str, Any]:
    """The titles of the names' column and of the others, and each row as its range, its number and its other cells."""
    titles = dict.fromkeys(title for row in annotation.rows for title in row.fields["row"])
    cells = [(annotation.text[row.start : row.end], row.fields["row"]) for row in annotation.rows]
    own = next((title for title in titles if all(str(row.get(title, "")) == text for text, row in cells)), None)
    others = [title for title in titles if title != own]

    def other_cells(row: Row) -> list[str]:
        whole = (str(row.fields["row"].get(title, "")) for title in others)
        return [cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…" for cell in whole]

    rows = [[row.start, row.end, row.place.lstrip("#"), other_cells(row)] for row in annotation.rows]
    return {"title": own or "Names", "columns": others, "rows": rows}
