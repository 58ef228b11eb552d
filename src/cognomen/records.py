"""Documents as JSON objects: the corpus format, which is also the ``jsonl`` output (docs/exports.md)."""

import json
from contextlib import suppress
from dataclasses import asdict
from itertools import pairwise
from typing import Any, get_args

from cognomen.document import ROLES, Column, Document, Name, Order, Organisation, Part
from cognomen.errors import Notice

FORMAT_VERSION = 1
_OWN_KEYS = ("format_version", "id", "text", "names", "ignore")
# A name's further keys: the first are written where they have a value, the others when asked for, null where absent.
DETAILS = ("group", "membership", "listed_in", "relation", "dates", "fuller_form", "author_id", "orcid")
AFFILIATION_KEYS = ("affiliation", "role", "degrees", "orcid")
_FURTHER_KEYS = frozenset((*DETAILS, *AFFILIATION_KEYS))


def name_record(name: Name, *, affiliations: bool = False) -> dict[str, Any]:
    record: dict[str, Any] = {"start": name.start, "end": name.end}
    if name.parts:
        record["parts"] = [list(part) for part in name.parts]
    record |= {key: getattr(name, key) for key in ("text", "first", "middle", "last", "suffix", "confidence")}
    record |= {key: value for key in DETAILS if (value := getattr(name, key)) is not None}
    if affiliations:
        record |= {key: getattr(name, key) for key in AFFILIATION_KEYS}
    return record


def findings(document: Document) -> dict[str, Any]:
    """Return the keys that say what was found beside the names; one with nothing to say is left out."""
    record: dict[str, Any] = {}
    if document.organisations:
        record["organisations"] = list(map(asdict, document.organisations))
    if document.check is not None:
        record["check"] = document.check
    if document.order and "row" in document.fields:
        record["order"] = document.order
    if document.unread:
        record["unread"] = list(document.unread)
    if document.notices:
        record["notices"] = list(map(asdict, document.notices))
    return record


def to_record(document: Document, *, affiliations: bool = False) -> dict[str, Any]:
    names = [name_record(name, affiliations=affiliations) for name in document.names]
    for name in names if document.page_at(0) else ():
        name["page"] = document.page_at(name["start"])
    record = {"format_version": FORMAT_VERSION, "id": document.id, "text": document.text, "names": names}
    if document.ignore:
        record["ignore"] = [list(span) for span in document.ignore]
    return record | {key: value for key, value in document.fields.items() if key not in _OWN_KEYS} | findings(document)


def to_line(record: Any) -> bytes:
    """Return one line of UTF-8 JSON. Lone surrogates, and what some programs take for line ends, are escaped."""
    line = json.dumps(record, ensure_ascii=False)
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line.encode("utf-8", "backslashreplace") + b"\n"


def from_record(record: Any, *, default_id: str = "", labelled: bool = True) -> Document:
    """Return the document that a JSON object describes; raise ``ValueError`` with cause and remedy if it is unsound.

    Unless ``labelled``, only the text is wanted, and any labels are passed over.
    """
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise ValueError('no "text" string; each line must be an object like {"id": "...", "text": "..."}')
    version = record.get("format_version", FORMAT_VERSION)
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise ValueError(f"format version {version} is too new; upgrade cognomen")
    text = record["text"]
    found = read_findings(record) if "format_version" in record else {}
    fields = {key: value for key, value in record.items() if key not in _OWN_KEYS and key not in found}
    identifier = default_id if record.get("id") is None else str(record["id"])
    if not labelled:
        fields.pop("labelled_by", None)
        column = _column_of(text, fields) if "format_version" in record else None
        return Document(text, identifier, order=found.get("order"), fields=fields, column=column)
    if not isinstance(record.get("names"), list):
        raise ValueError('no "names" list; labelled data needs one, even if it is empty')
    try:
        names = sorted((_name(item, text) for item in record["names"]), key=lambda name: name.start)
        ignore = tuple(_span(span, 0, len(text), "ignored range", "the text") for span in record.get("ignore") or ())
    except (KeyError, TypeError, IndexError) as error:
        raise ValueError('malformed labels; a name is {"start": 0, "end": 3, "parts": [[0, 3, "last"]]}') from error
    _check_disjoint(names, "names")
    return Document(text, identifier, tuple(names), ignore=ignore, fields=fields, **found)


def read_findings(record: dict[str, Any]) -> dict[str, Any]:
    """The reverse of :func:`findings`. A key of another shape is the user's own, and stays among the fields."""
    found: dict[str, Any] = {"check": record["check"]} if isinstance(record.get("check"), bool) else {}
    if "row" in record and record.get("order") in get_args(Order):
        found["order"] = record["order"]
    if isinstance(unread := record.get("unread"), list) and unread and all(isinstance(text, str) for text in unread):
        found["unread"] = tuple(unread)
    for key, value_type in (("organisations", Organisation), ("notices", Notice)):
        with suppress(KeyError, TypeError):
            if values := tuple(value_type(**value) for value in record[key]):
                found[key] = values
    return found


def _column_of(text: str, fields: dict[str, Any]) -> Column | None:
    """What a line keeps of the column that its text was a cell of, so that it is read as a cell again."""
    if not isinstance(row := fields.get("row"), dict):
        return None
    title = fields.get("column") or next((title for title, value in row.items() if value == text), "")
    return Column(str(title), (text,))


def _name(record: Any, text: str) -> Name:
    start, end = _span([record["start"], record["end"]], 0, len(text), "name", "the text")
    parts = sorted(Part(*_span(part, start, end, "part", "its name"), part[2]) for part in record.get("parts") or ())
    for part in parts:
        if part.role not in ROLES:
            raise ValueError(f"unknown role {part.role!r}; use one of {', '.join(ROLES)}")
    _check_disjoint(parts, "parts")
    # Labelled data may have keys of these names in a shape of its own.
    details = {key: record[key] for key in _FURTHER_KEYS.intersection(record) if _is_detail(key, record[key])}
    return Name(start, end, text[start:end], tuple(parts), record.get("confidence"), **details)


def _is_detail(key: str, value: Any) -> bool:
    return isinstance(value, int | float if key == "membership" else str)


def _span(span: Any, low: int, high: int, what: str, within: str) -> tuple[int, int]:
    start, end = span[0], span[1]
    if not (isinstance(start, int) and isinstance(end, int) and low <= start < end <= high):
        raise ValueError(f"the {what} at {start}-{end} does not lie within {within} ({low}-{high}); fix its offsets")
    return start, end


def _check_disjoint(spans: list[Name] | list[Part], what: str) -> None:
    for (start, end), (next_start, next_end) in pairwise((span.start, span.end) for span in spans):
        if next_start < end:
            raise ValueError(f"the {what} at {start}-{end} and {next_start}-{next_end} overlap; fix or remove one")
