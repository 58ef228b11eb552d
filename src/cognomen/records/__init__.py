"""A document as a line of JSON: the corpus format, which is also the ``jsonl`` output (docs/exports.md).

The user's keys share the line with cognomen's, and are passed on unread whatever they are called.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cognomen.document import Column, Document
from cognomen.records.names import AFFILIATION_KEYS as AFFILIATION_KEYS
from cognomen.records.names import DETAILS as DETAILS
from cognomen.records.names import ROSTER_KEYS as ROSTER_KEYS
from cognomen.records.names import check_disjoint, name_records, read_affiliations, read_name, read_roster, read_span
from cognomen.records.names import name_record as name_record
from cognomen.records.results import RESULT_KEYS, findings, restored, source_record, step_results, unmarked_findings

FORMAT_VERSION = 1
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)
_TEXT_KEYS = {"id", "text"}
_LABEL_KEYS = _TEXT_KEYS | {"names", "ignore"}
_OUR_KEYS = _LABEL_KEYS | RESULT_KEYS | {"format_version", "user_keys"}


def to_record(document: Document, *, affiliations: bool = False) -> dict[str, Any]:
    names = list(name_records(document, affiliations=affiliations))
    record = {"format_version": FORMAT_VERSION, "id": document.id, "text": document.text, "names": names}
    if document.ignore:
        record["ignore"] = [list(span) for span in document.ignore]
    return _with_fields(record | findings(document) | step_results(document) | source_record(document), document.fields)


def to_line(record: Any) -> bytes:
    return to_json(record) + b"\n"


def to_json(record: Any) -> bytes:
    """Return UTF-8 JSON on one line. Lone surrogates, and what some programs take for line ends, are escaped."""
    line = _ENCODER.encode(record)
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line.encode("utf-8", "backslashreplace")


def lists_names(record: Any) -> bool:
    """Whether a JSON value is labelled data or cognomen's output, rather than a text with "names" of its own."""
    names = record.get("names") if isinstance(record, dict) else None
    return isinstance(names, list) and all(isinstance(name, dict) and {"start", "end"} <= name.keys() for name in names)


def from_record(record: Any, *, default_id: str = "", labelled: bool = True) -> Document:
    """Return the document that a JSON object describes; raise ``ValueError`` with cause and remedy if it is unsound.

    Unless ``labelled``, only the text is wanted, and any labels or earlier results are passed over.
    """
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise ValueError('no "text" string; each line must be an object like {"id": "...", "text": "..."}')
    has_labels = labelled or lists_names(record)
    ours, fields = _ours_and_theirs(record, has_labels)
    if has_labels and not labelled:
        fields.pop("labelled_by", None)
    document = Document(record["text"], default_id if record.get("id") is None else str(record["id"]), fields=fields)
    if "format_version" not in ours:
        return _labelled(document, ours) if labelled else document
    if labelled:
        return restored(_labelled(document, ours), ours)
    return _as_read(restored(document, {key: ours[key] for key in {"document_kind", "order", "structure"} & set(ours)}))


def _with_fields(record: dict[str, Any], fields: Mapping[str, Any]) -> dict[str, Any]:
    """Add the user's keys. One that is named like ours is listed in ``user_keys``, and renamed if ours is there too."""
    places = {key: key for key in fields if key in _OUR_KEYS}
    for key in places:
        if key in record or key == "user_keys":
            while places[key] in fields or places[key] in _OUR_KEYS:
                places[key] = f"user_{places[key]}"
    record = record | {places.get(key, key): value for key, value in fields.items()}
    return record | {"user_keys": places} if places else record


def _ours_and_theirs(record: dict[str, Any], has_labels: bool) -> tuple[dict[str, Any], dict[str, Any]]:
    """Divide a line's keys into those that cognomen reads and the user's, which get their own names back."""
    version, theirs = record.get("format_version"), {}
    if not has_labels:
        keys = _TEXT_KEYS
    elif not isinstance(version, int):
        keys = _LABEL_KEYS
    elif version > FORMAT_VERSION:
        raise ValueError(f"format version {version} is too new; upgrade cognomen")
    elif "document_kind" not in record:
        keys = _LABEL_KEYS | {"format_version"} | unmarked_findings(record)
    else:
        places = record.get("user_keys")
        theirs = {str(place): key for key, place in places.items()} if isinstance(places, dict) else {}
        keys = _OUR_KEYS - theirs.keys()
    ours = {key: record[key] for key in keys & record.keys()}
    return ours, {theirs.get(key, key): value for key, value in record.items() if key not in ours}


def _labelled(document: Document, record: dict[str, Any]) -> Document:
    text = document.text
    if not isinstance(record.get("names"), list):
        raise ValueError('no "names" list; labelled data needs one, even if it is empty')
    try:
        names = sorted((read_name(item, text) for item in record["names"]), key=lambda name: name.start)
        ignore = [read_span(span, 0, len(text), "ignored range", "the text") for span in record.get("ignore") or ()]
    except (KeyError, TypeError, IndexError) as error:
        raise ValueError('malformed labels; a name is {"start": 0, "end": 3, "parts": [[0, 3, "last"]]}') from error
    check_disjoint(names, "names")
    affiliations, roster = read_affiliations(record["names"]), read_roster(record["names"], names)
    return replace(document, names=tuple(names), ignore=tuple(ignore), affiliations=affiliations, roster=roster)


def _as_read(document: Document) -> Document:
    """Return a stored document as its reader gave it. Of a cell's column, only the title is kept."""
    if document.row is None:
        return document
    titles = (title for title, value in document.row.items() if value == document.text)
    return replace(document, column=Column(str(document.fields.get("column") or next(titles, "")), (document.text,)))
