"""A stored document as the review page sees it, and the page's names as labels."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from cognomen.annotation import doubts
from cognomen.annotation.aspects import completed
from cognomen.annotation.doubts import with_members
from cognomen.annotation.words import Kind, assembled, words_of
from cognomen.corpus.store_format import Entry, revision_of
from cognomen.corpus.store_records import label_content, to_label
from cognomen.corpus.store_values import Annotation, Choice, Dispute, Label, Row
from cognomen.document import Doubt
from cognomen.errors import Notice
from cognomen.investigators import is_about_the_list
from cognomen.names.cleaning import clean
from cognomen.records import to_line

_SHOWN_KEYS = frozenset(
    {"start", "end", "parts", "confidence", "accepted", "investigator", "group", "affiliation", "role"}
)
_KINDS = {kind: number for number, kind in enumerate(get_args(Kind))}
_OPENING = 120
_LONGEST_CELL = 200  # of another column, which may hold abstracts


def summary(entry: Entry) -> dict[str, Any]:
    """Return what a list of documents shows. One that is not searched yet has no count of doubts."""
    annotation = entry.annotation
    return {
        "key": entry.key,
        "id": entry.id,
        "opening": opening(entry),
        "rows": len(annotation.rows),
        "names": len(annotation.labels),
        "doubts": doubts.count(annotation) if annotation.searched or annotation.reviewed else None,
        "list_doubts": doubts.count(annotation, members_only=True) if annotation.names_a_group else 0,
        "notices": 0 if annotation.notices_read else len(annotation.notices),
        "disputes": len(annotation.open_disputes),
        "reviewed": annotation.is_done,
        "uncertain": annotation.uncertain,
    }


def opening(entry: Entry) -> str:
    return " ".join(entry.text[:_OPENING].replace("\n", " · " if entry.is_table else " ").split())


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
        "notices": list(map(worded, annotation.notices)),
        "list_notices": list(map(worded, annotation.list_notices)),
        "doubts": list(map(_shown_doubt, (*annotation.doubts, *annotation.settled))),
        "settled": list(map(doubts.key_of, annotation.settled)),
        **{key: getattr(annotation, key) for key in ("groups", "dismissed", "unread", "annotators")},
        **{key: getattr(annotation, key) for key in ("reviewed", "uncertain", "notices_read", "comment")},
    }


def worded(notice: Notice) -> str:
    """Return a notice for the screen of its own document, which needs no naming."""
    return str(replace(notice, source=None))


def digest(folder: Path, text: str) -> str:
    """Return what ties an edit to its document, should another come to have its key or another store its address."""
    return revision_of(to_line([str(folder), text]))


def shown(label: Label) -> dict[str, Any]:
    """Return a name for the page. What it does not show travels as a string, since a browser rounds large numbers."""
    content = label_content(label)
    content.setdefault("parts", ())
    if label.extra or not content.keys() <= _SHOWN_KEYS:
        hidden = {key: content.pop(key) for key in content.keys() - _SHOWN_KEYS}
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


def _shown_doubt(doubt: Doubt) -> dict[str, Any]:
    other: Any = doubt.alternative
    if isinstance(other, tuple):
        other = [shown(Label(name, investigator=bool(name.listed_in))) for name in other]
    return {
        **{key: getattr(doubt, key) for key in ("start", "end", "kind", "reason", "probability")},
        "key": doubts.key_of(doubt),
        "alternative": other,
        "of_list": is_about_the_list(doubt, ()),
        "of_anyone": doubts.is_about_anyone(doubt),
    }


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
