"""Annotations as the JSON of ``labels.json`` (docs/store.md). Keys unknown to this release pass through untouched.

Whatever is unsound raises ``ValueError`` with cause and remedy.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from operator import attrgetter
from typing import Any, TypeVar, get_args

from cognomen.corpus.forms import form_of, with_form
from cognomen.corpus.store_tables import check_cells
from cognomen.corpus.store_values import Annotation, Aspect, Choice, Dispute, GroupNames, Label, Origin, Row, Span
from cognomen.document import Block, BlockKind, Doubt, DoubtKind, Kind, Organisation
from cognomen.errors import Notice
from cognomen.records import AFFILIATION_KEYS, DETAILS, from_record
from cognomen.records.results import doubt_record, read_doubt, unstated_kind
from cognomen.structure import Element

FORMAT_VERSION = 3
Record = Mapping[str, Any]
Item = TypeVar("Item")

_Types = Mapping[str, tuple[type, ...]]
_NOTHING = type(None)
_DOCUMENT_KEYS: _Types = {
    **dict.fromkeys(("id", "comment", "source", "original"), (str,)),
    **dict.fromkeys(("reviewed", "uncertain"), (bool,)),
    **dict.fromkeys(("names", "ignore", "blocks", "dismissed", "disputes"), (list,)),
    "fields": (dict,),
    "format_version": (int,),
}
_VERSION_2_KEYS: _Types = {
    **dict.fromkeys(("groups", "upload", "edits"), (dict,)),
    **dict.fromkeys(("to_check", "organisations", "unread", "notices", "list_notices"), (list,)),
    **dict.fromkeys(("table", "notices_read"), (bool,)),
}
_VERSION_3_KEYS: _Types = {
    **dict.fromkeys(("structure", "doubts", "settled", "annotators", "changed"), (list,)),
    **{"kind": (str,), "affiliations": (dict,), "searched": (bool,)},
}
_OUR_KEYS: _Types = {**_DOCUMENT_KEYS, **_VERSION_2_KEYS, **_VERSION_3_KEYS}
_NAME_KEYS: _Types = {
    "text": (str,),
    **dict.fromkeys(("start", "end"), (int,)),
    **dict.fromkeys(("form", "group"), (str, _NOTHING)),
    "parts": (list, tuple, _NOTHING),
    "confidence": (float, int, _NOTHING),
    **dict.fromkeys(("accepted", "investigator"), (bool,)),
}
# Version 1 left these to the user, so one with a value of another type is still theirs.
_DETAILS: _Types = {
    **{key: (str,) for key in (*DETAILS, *AFFILIATION_KEYS) if key != "group"},
    "membership": (float, int),
}
_LATER_NAME_KEYS: _Types = {**_DETAILS, "corrected": (bool,)}
_REQUIRED_KEYS = frozenset({"text", "start", "end"})
_NO_KEYS: Record = {}
# The keys in the order in which they are written: always, and where they have a value.
_ALWAYS = "id kind reviewed uncertain comment names ignore blocks fields".split()
_OPTIONAL = """source original groups dismissed edits doubts settled unread structure affiliations annotators searched
    changed table upload disputes organisations notices list_notices notices_read""".split()
_PLAIN_KEYS = (
    *("kind", "fields", "source", "original"),
    *("reviewed", "uncertain", "comment", "groups", "edits", "notices_read", "searched"),
)
_VALUES = ("start", "end", "confidence", "group", *_DETAILS)
_values_of = attrgetter(*_VALUES)
_KINDS = {str: "a string", bool: "true or false", list: "a list", dict: "an object", int: "a whole number"}


def upgraded(record: Record) -> Record:
    """Return a document's JSON as the newest version has it, with its keys' types checked."""
    if (version := record["format_version"]) < FORMAT_VERSION:
        # A key that has a meaning now was the user's own then.
        later = {**_VERSION_2_KEYS, **_VERSION_3_KEYS} if version < 2 else _VERSION_3_KEYS
        record = {f"{key} (version {version})" if key in later else key: value for key, value in record.items()}
    _check_types({"names": None, **record}, _OUR_KEYS)
    if record.get("kind", "page") not in get_args(Kind):
        raise ValueError(f'"kind" must be one of {", ".join(get_args(Kind))}; fix it')
    if version == FORMAT_VERSION:
        return record
    relations = (isinstance(name, dict) and name.get("relation") for name in record["names"])
    return {**record, "kind": unstated_kind(record.get("fields", {}), relations), "searched": bool(record.get("table"))}


def origin_in(record: Record) -> Origin | None:
    if "upload" not in record:
        return None
    _check_types(
        dict.fromkeys(Origin._fields) | record["upload"], {"id": (str,), "position": (int,), "options": (dict,)}
    )
    return Origin(*(record["upload"][key] for key in Origin._fields))


def to_annotation(record: Record, id: str, text: str, rows: Iterable[Any] = ()) -> Annotation:
    """Return the annotation that an :func:`upgraded` record describes. ``rows`` are a table's, as stored."""

    def each(key: str, convert: Callable[[Any], Item], items: Iterable[Any] | None = None) -> tuple[Item, ...]:
        converted = []
        for item in record.get(key, ()) if items is None else items:
            try:
                converted.append(convert(item))
            except (TypeError, LookupError) as error:
                raise ValueError(
                    f'{json.dumps(item)[:80]} in "{key}" is malformed or lies outside the text (0-{len(text)}); '
                    "fix it, or restore text.txt if it was edited"
                ) from error
        return tuple(converted)

    def span(item: Any) -> Span:
        if [type(end) for end in item[:2]] != [int, int] or not 0 <= item[0] <= item[1] <= len(text):
            raise IndexError(item)
        return item[0], item[1]

    def block(item: Any) -> Block:
        return Block(*span(item), _one_of(item[2], get_args(BlockKind)), *item[3:4])

    def organisation(item: Any) -> Organisation:
        span([item["start"], item["end"]])
        return Organisation(**item)

    def row(item: Any) -> Row:
        _one_of(type(item[3]["row"]), (dict,))
        return Row(*span(item), str(item[2]), item[3])

    def doubt(item: Any) -> Doubt:
        span([item["start"], item["end"]])
        _one_of(item["kind"], get_args(DoubtKind))
        _check_types(item, {"reason": (str,), "probability": (float, int), "alternative": (list, str, _NOTHING)})
        return read_doubt(item, text)

    def to_check(item: Any) -> Doubt:
        """Version 2 kept no reason for a table's row to check, or a block that was nearly taken for the list."""
        if record.get("table"):
            return Doubt(*span(item), "source", "marked when it was added; read the file again to see why", 0.5)
        return Doubt(*span(item), "left-out", "perhaps these names are of the group too", 0.5, ())

    def dispute(item: Any) -> Dispute:
        a, b, neither = (to_labels(side, text) for side in (item["a"], item["b"], item.get("neither", ())))
        aspects = tuple(_one_of(aspect, get_args(Aspect)) for aspect in item.get("aspects", ()))
        choice = _one_of(item.get("choice"), (None, *get_args(Choice)))
        group = GroupNames(**item["group"]) if "group" in item else None
        start, end = span([item["start"], item["end"]])
        return Dispute(start, end, a, b, choice, bool(item.get("conflict")), group, aspects, neither)

    for key, kind in (("groups", str), ("edits", int)):
        _check_types(record.get(key, {}), dict.fromkeys(record.get(key, ()), (kind,)))
    annotation = Annotation(
        id=id,
        text=text,
        labels=to_labels(record["names"], text),
        disputes=each("disputes", dispute),
        ignore=each("ignore", span),
        dismissed=each("dismissed", span),
        doubts=each("doubts", doubt) + each("to_check", to_check),
        settled=each("settled", doubt),
        changed=each("changed", lambda item: (*span(item), float(item[2]))),
        annotators=each("annotators", str),
        unread=each("unread", span),
        blocks=each("blocks", block),
        structure=each("structure", lambda item: Element(*span(item), *item[2:])),
        affiliations=dict(each("affiliations", lambda key: (key, tuple(map(str, record["affiliations"][key]))))),
        organisations=each("organisations", organisation),
        notices=each("notices", lambda item: Notice(**item)),
        list_notices=each("list_notices", lambda item: Notice(**item)),
        rows=each("rows.json", row, rows),
        origin=origin_in(record),
        extra={key: value for key, value in record.items() if key not in _OUR_KEYS},
        **{key: record[key] for key in _PLAIN_KEYS if key in record},
    )
    check_cells(annotation.rows, annotation.labels)
    return annotation


def annotation_record(annotation: Annotation) -> dict[str, Any]:
    """Return the content of ``labels.json``."""
    values = vars(annotation) | {
        **{key: list(map(write, getattr(annotation, key))) for key, write in _WRITERS.items()},
        "names": list(map(label_record, annotation.labels)),
        "table": bool(annotation.rows),
        "upload": annotation.origin and annotation.origin._asdict(),
    }
    keys = (*_ALWAYS, *filter(values.get, _OPTIONAL))
    return {"format_version": FORMAT_VERSION, **{key: values[key] for key in keys}, **annotation.extra}


def to_labels(records: Iterable[Any], text: str) -> tuple[Label, ...]:
    """Return the labels in the order of the text. They must not overlap."""
    checked = sorted((_checked(record, text) for record in records), key=lambda pair: pair[0]["start"])
    names = from_record({"text": text, "names": [own for own, _ in checked]}).names
    labels = []
    for name, (own, extra) in zip(names, checked, strict=True):
        decided = {key: own[key] for key in ("accepted", "investigator", "corrected", "form") if key in own}
        labels.append(Label(name, extra=extra, **decided))
    return tuple(labels)


def to_label(record: Any, text: str) -> Label:
    return to_labels([record], text)[0]


def _checked(record: Any, text: str) -> tuple[Record, Record]:
    """A name's own keys, checked against the text, and the user's. One with a form alone gets its parts from that."""
    if not isinstance(record, dict) or not record.keys() >= _REQUIRED_KEYS:
        raise ValueError(f'the name {str(record)[:60]} is incomplete; each needs "text", "start" and "end"')
    start, end = record["start"], record["end"]
    further = record.keys() - _NAME_KEYS.keys()
    users = {key for key in further if type(record[key]) not in _LATER_NAME_KEYS.get(key, ())}
    own = {key: value for key, value in record.items() if key not in users} if users else record
    try:
        _check_types(own, _NAME_KEYS)
        if text[start:end] != own["text"]:
            raise ValueError(
                f"the text there is {text[start:end][:80]!r}; fix the position ('cognomen annotate index' finds it), "
                "or restore text.txt if it was edited"
            )
        if not 0 <= (own.get("confidence") or 0) <= 1:
            raise ValueError('"confidence" must lie between 0 and 1; fix or remove it')
        if own.get("form") and not own.get("parts"):
            own = own | {"parts": with_form(own["text"], own["form"], start).parts}
    except ValueError as error:
        raise ValueError(f"{record['text']!r} at {start}-{end}: {error}") from error
    return own, {key: value for key, value in record.items() if key in users} if users else _NO_KEYS


def label_record(label: Label) -> dict[str, Any]:
    name = label.name
    required = {"text": name.text, "start": name.start, "end": name.end, "form": label.form or form_of(name)}
    return {**required, **label.extra, **label_content(label)} | ({"corrected": True} if label.corrected else {})


def label_content(label: Label) -> dict[str, Any]:
    """Return the keys of a label that have a value and follow from no other."""
    name = label.name
    content = {key: value for key, value in zip(_VALUES, _values_of(name), strict=True) if value is not None}
    if name.parts:
        content["parts"] = name.parts
    if label.accepted:
        content["accepted"] = True
    if label.investigator is not None:
        content["investigator"] = label.investigator
    return content


def _dispute_record(dispute: Dispute) -> dict[str, Any]:
    sides = {"a": list(map(label_record, dispute.a)), "b": list(map(label_record, dispute.b))}
    optional = {
        "conflict": dispute.conflict,
        "group": dispute.group and dispute.group._asdict(),
        "aspects": dispute.aspects,
        "neither": list(map(label_record, dispute.neither)),
    }
    record = {"start": dispute.start, "end": dispute.end, **sides, "choice": dispute.choice}
    return record | {key: value for key, value in optional.items() if value}


def _one_of(value: Any, allowed: tuple[Any, ...]) -> Any:
    if value not in allowed:
        raise KeyError(value)
    return value


def _check_types(record: Record, expected: _Types) -> None:
    for key, value in record.items():
        if key in expected and type(value) not in expected[key]:
            raise ValueError(f'"{key}" must be {_KINDS.get(expected[key][0], "a number")}; fix it')


_WRITERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("organisations", "notices", "list_notices"), asdict),
    **dict.fromkeys(("doubts", "settled"), doubt_record),
    "blocks": attrgetter("start", "end", "kind", "page"),
    "disputes": _dispute_record,
}
