"""What is known of a document beside its names, as JSON keys."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, fields, replace
from typing import Any, get_args

from cognomen.document import Document, Doubt, Kind, Order, Organisation, Work
from cognomen.errors import Notice
from cognomen.records.names import name_record, read_name
from cognomen.structure import Element

Reader = Callable[[Any, str], Any]  # takes a key's value and the document's text; a value of another shape raises


def findings(document: Document) -> dict[str, Any]:
    """Return the keys that say what was found beside the names; one with nothing to say is left out."""
    record = {
        "organisations": list(map(asdict, document.organisations)) or None,
        "check": document.check,
        "order": document.order if document.kind == "cell" else None,
        "unread": list(document.unread) or None,
        "notices": list(map(asdict, document.notices)) or None,
    }
    return {key: value for key, value in record.items() if value is not None}


def step_results(document: Document) -> dict[str, Any]:
    """Return a key for the result of each step that was taken."""
    record: dict[str, Any] = {}
    if document.works is not None:
        record["works"] = [
            _shallow(work) | {"authors": list(work.authors), "editors": list(work.editors)} for work in document.works
        ]
    if document.roster is not None:
        record["has_roster"] = bool(document.roster)  # the names say who is on it
    if document.doubts is not None:
        record["doubts"] = list(map(doubt_record, document.doubts))
    return record


def source_record(document: Document) -> dict[str, Any]:
    """Return the keys that keep what the reader knew, so that a step can be taken later on the stored text."""
    structure = {"structure": list(map(list, document.structure))} if document.structure else {}
    return {"document_kind": document.kind} | structure


def doubt_record(doubt: Doubt) -> dict[str, Any]:
    record = _shallow(doubt)
    if isinstance(doubt.alternative, tuple):
        record["alternative"] = [
            name_record(name, affiliations=bool(name.affiliation or name.role or name.degrees))
            for name in doubt.alternative
        ]
    return record


def read_doubt(record: dict[str, Any], text: str) -> Doubt:
    doubt = Doubt(**record)
    if isinstance(other := record.get("alternative"), list):
        return replace(doubt, alternative=tuple(read_name(name, text) for name in other))
    return doubt


def restored(document: Document, record: Mapping[str, Any]) -> Document:
    """Return the document with what :func:`findings`, :func:`step_results` and :func:`source_record` wrote of it."""
    values: dict[str, Any] = {}
    for key in RESULT_KEYS & record.keys():
        try:
            values[key] = _READERS[key](record[key], document.text)
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f'"{key}" is not as cognomen wrote it; restore it, or remove the key') from error
    if values.pop("has_roster", None) is not None:
        values["roster"] = document.roster or ()
    kind = values.pop("document_kind", None) or unstated_kind(document.fields, (n.relation for n in document.names))
    document = replace(document, kind=kind, **values)
    indices = {index for work in document.works or () for index in (*work.authors, *work.editors, work.owner)}
    if not indices <= {None, *range(len(document.names))}:
        raise ValueError('"works" points to names that the line lacks; remove that key after editing "names"')
    return document


def unmarked_findings(record: Mapping[str, Any]) -> set[str]:
    """Return cognomen's keys in a line of 0.2.0 or before, where only their shape tells them from the user's."""
    keys = set()
    for key in _FINDINGS.keys() & record.keys():
        with suppress(TypeError, ValueError):
            if _FINDINGS[key](record[key], "") != () and (key != "order" or "row" in record):
                keys.add(key)
    return keys


def unstated_kind(fields: Mapping[str, Any], relations: Iterable[Any]) -> Kind:
    """Releases up to 0.2.0 stored no kind. A row had its cells, and each name of a record had a relation."""
    if isinstance(fields.get("row"), dict):
        return "cell"
    return "record" if isinstance(fields.get("record"), dict) and all(relations) else "page"


def _shallow(value: Work | Doubt) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _read_work(record: dict[str, Any], _: str) -> Work:
    work = Work(**record)
    return replace(work, authors=tuple(work.authors), editors=tuple(work.editors))


def _instance(kind: type, choices: tuple[Any, ...] = ()) -> Reader:
    def read(value: Any, _: str) -> Any:
        if not isinstance(value, kind) or (choices and value not in choices):
            raise ValueError(value)
        return value

    return read


def _list_of(read: Reader) -> Reader:
    return lambda values, text: tuple(read(value, text) for value in _instance(list)(values, text))


_FINDINGS: dict[str, Reader] = {
    "organisations": _list_of(lambda record, _: Organisation(**record)),
    "check": _instance(bool),
    "order": _instance(str, get_args(Order)),
    "unread": _list_of(_instance(str)),
    "notices": _list_of(lambda record, _: Notice(**record)),
}
_READERS: dict[str, Reader] = _FINDINGS | {
    "works": _list_of(_read_work),
    "has_roster": _instance(bool),
    "doubts": _list_of(read_doubt),
    "document_kind": _instance(str, get_args(Kind)),
    "structure": _list_of(lambda values, _: Element(*values)),
}
RESULT_KEYS = frozenset(_READERS)
