"""The files of an annotation store: a folder for each document, after paper 1's HomeName (A.1; docs/review.md).

Labels are handled as the JSON they are stored as, so that keys unknown to this release pass through untouched.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from cognomen.corpus.forms import form_of, with_form
from cognomen.document import Block, BlockKind, Document, Name
from cognomen.errors import InputError
from cognomen.records import from_record, to_line

FORMAT_VERSION = 1
TEXT_FILE = "text.txt"
LABELS_FILE = "labels.json"

Label = dict[str, Any]
"""One name as it is stored."""

_NOTHING = type(None)
_DOCUMENT_KEYS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("id", "comment", "source", "original"), (str,)),
    **dict.fromkeys(("reviewed", "uncertain"), (bool,)),
    **dict.fromkeys(("names", "ignore", "blocks", "dismissed", "disputes"), (list,)),
    "fields": (dict,),
}
NAME_KEYS: dict[str, tuple[type, ...]] = {
    "text": (str,),
    **dict.fromkeys(("start", "end"), (int,)),
    **dict.fromkeys(("form", "group"), (str, _NOTHING)),
    "parts": (list, _NOTHING),
    "confidence": (float, int, _NOTHING),
    **dict.fromkeys(("accepted", "investigator"), (bool,)),
}
_KINDS = {str: "a string", bool: "true or false", list: "a list", dict: "an object", int: "a whole number"}
CHOICES = ("a", "b", "neither")


@dataclass(frozen=True)
class Entry:
    """One document of a store. ``revision`` changes whenever the labels' file does."""

    folder: Path
    text: str
    labels: Mapping[str, Any]
    revision: str

    @property
    def id(self) -> str:
        return str(self.labels.get("id") or self.folder.name)

    @property
    def file(self) -> Path:
        return self.folder / LABELS_FILE

    @property
    def reviewed(self) -> bool:
        return bool(self.labels.get("reviewed"))

    @property
    def open_disputes(self) -> list[dict[str, Any]]:
        return [dispute for dispute in self.labels.get("disputes", ()) if dispute.get("choice") is None]


def locate_reviewed(folder: Path) -> Iterator[tuple[str, Document]]:
    """Yield each reviewed document of a store, with its place for messages. A store without one is refused."""
    count = 0
    for entry in filter(lambda entry: entry.reviewed, read_entries(folder)):
        document = to_document(entry)
        names = tuple(replace(name, confidence=None) for name in document.names)
        yield str(entry.file), replace(document, names=names)
        count += 1
    if not count:
        raise InputError(
            f"{folder}: no document is marked as reviewed, and only those count as labelled; "
            "mark some in 'cognomen serve' or with 'cognomen annotate mark --reviewed'"
        )


def is_document(folder: Path) -> bool:
    return (folder / LABELS_FILE).is_file() or (folder / TEXT_FILE).is_file()


def document_folders(store: Path) -> list[Path]:
    """Return the documents' folders in a store, "row-9" before "row-10"; none if the store is yet to be made."""
    if not store.is_dir():
        return []
    folders = (folder for folder in store.iterdir() if not folder.name.startswith(".") and is_document(folder))
    return sorted(folders, key=lambda folder: re.sub(r"\d+", lambda digits: digits[0].zfill(12), folder.name))


def folders_at(path: Path) -> list[Path]:
    """Return the folders of a store, or the one document's folder that ``path`` names. There must be some."""
    folders = document_folders(path) or ([path] if is_document(path) else [])
    if not folders:
        cause = "no annotated documents here" if path.exists() else "no such folder"
        raise InputError(f"{path}: {cause}; give a store made by 'cognomen annotate init'")
    return folders


def read_entries(path: Path) -> Iterator[Entry]:
    return map(read_entry, folders_at(path))


def read_entry(folder: Path) -> Entry:
    """Read one document and check all but its names, which :func:`to_document` does."""
    file = folder / TEXT_FILE
    try:
        text = file.read_bytes().decode("utf-8", "surrogatepass")
        file = folder / LABELS_FILE
        content = file.read_bytes()
        labels = json.loads(content)
        check_layout(labels, len(text))
    except OSError as error:
        raise InputError(f"{file}: {error.strerror or error}; restore the file or remove its folder") from error
    except UnicodeError as error:
        raise InputError(f"{file}: not valid UTF-8; restore the file, or save it as UTF-8") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: broken JSON ({error.msg}); mend or restore it") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file}: {error}") from error
    return Entry(folder, text, labels, revision_of(content))


def to_document(entry: Entry) -> Document:
    """Return the entry's document. Disagreements that nobody has settled are ignored ranges."""
    labels = entry.labels
    ignore = [*labels.get("ignore", ()), *([dispute["start"], dispute["end"]] for dispute in entry.open_disputes)]
    try:
        names = [_positioned(label, entry.text) for label in labels["names"]]
        document = from_record({"id": entry.id, "text": entry.text, "names": names, "ignore": ignore})
    except ValueError as error:
        raise InputError(f"{entry.file}: {error}") from error
    blocks = tuple(Block(*block[:4]) for block in labels.get("blocks", ()))
    return replace(document, blocks=blocks, fields=labels.get("fields", {}))


def to_name(label: Any, text: str) -> Name:
    """Return the name that a label describes; raise ``ValueError`` with cause and remedy if it is unsound."""
    return from_record({"text": text, "names": [_positioned(label, text)]}).names[0]


def to_label(name: Name) -> Label:
    label: Label = {"text": name.text, "start": name.start, "end": name.end, "form": form_of(name)}
    optional = {"parts": [list(part) for part in name.parts] or None, "confidence": name.confidence}
    return label | {key: value for key, value in (optional | {"group": name.group}).items() if value is not None}


def to_labels(document: Document) -> dict[str, Any]:
    """Return the content of a new document's JSON file."""
    return {
        "format_version": FORMAT_VERSION,
        "id": document.id,
        "reviewed": False,
        "uncertain": False,
        "comment": "",
        "names": [to_label(name) for name in document.names],
        "ignore": [list(span) for span in document.ignore],
        "blocks": [[block.start, block.end, block.kind, block.page] for block in document.blocks],
        "fields": dict(document.fields),
    }


def encode(labels: Mapping[str, Any]) -> bytes:
    """Return the JSON file's bytes, with a line for each name, so that it can be edited and compared."""

    def line(value: Any) -> bytes:
        return to_line(value).rstrip()

    def member(key: str, value: Any) -> bytes:
        if key in ("names", "disputes") and value:
            return b"  %s: [\n    %s\n  ]" % (line(key), b",\n    ".join(map(line, value)))
        return b"  %s: %s" % (line(key), line(value))

    return b"{\n%s\n}\n" % b",\n".join(member(key, value) for key, value in labels.items())


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _positioned(label: Any, text: str) -> Label:
    """The label, checked against the text; one written with a form alone gets its parts from that."""
    if not isinstance(label, dict) or not {"text", "start", "end"} <= label.keys():
        raise ValueError(f'the name {str(label)[:60]} is incomplete; each needs "text", "start" and "end"')
    start, end = label["start"], label["end"]
    try:
        _check_types(label, NAME_KEYS)
        if text[start:end] != label["text"]:
            raise ValueError(
                f"the text there is {text[start:end][:80]!r}; mend the position ('cognomen annotate index' finds it), "
                f"or restore {TEXT_FILE} if it was edited"
            )
        if not 0 <= (label.get("confidence") or 0) <= 1:
            raise ValueError('"confidence" must lie between 0 and 1; mend or remove it')
        if label.get("form") and not label.get("parts"):
            return label | {"parts": with_form(label["text"], label["form"], start).parts}
    except ValueError as error:
        raise ValueError(f"{label['text']!r} at {start}-{end}: {error}") from error
    return label


def check_layout(labels: Any, length: int) -> None:
    """Raise ``ValueError`` unless all but the names is sound, for a text of this length."""
    if not isinstance(labels, dict) or type(labels.get("format_version")) is not int:
        raise ValueError('"format_version" must be a whole number; mend it, if this is a store at all')
    if labels["format_version"] > FORMAT_VERSION:
        raise ValueError(f"format version {labels['format_version']} is too new; upgrade cognomen")
    _check_types({"names": None} | labels, _DOCUMENT_KEYS)

    def is_range(item: Any) -> bool:
        has_ends = isinstance(item, list) and [type(end) for end in item[:2]] == [int, int]
        return has_ends and 0 <= item[0] <= item[1] <= length

    def is_dispute(item: Any) -> bool:
        return (
            isinstance(item, dict)
            and is_range([item.get("start"), item.get("end")])
            and all(isinstance(item.get(side), list) for side in "ab")
            and item.get("choice") in (None, *CHOICES)
        )

    for key, is_sound in (
        ("ignore", is_range),
        ("dismissed", is_range),
        ("blocks", lambda item: is_range(item) and len(item) > 2 and item[2] in get_args(BlockKind)),
        ("disputes", is_dispute),
    ):
        for item in labels.get(key, ()):
            if not is_sound(item):
                raise ValueError(
                    f'{json.dumps(item)[:80]} in "{key}" is malformed or lies outside the text (0-{length}); '
                    f"mend it, or restore {TEXT_FILE} if it was edited"
                )


def _check_types(record: Mapping[str, Any], expected: Mapping[str, tuple[type, ...]]) -> None:
    for key, value in record.items():
        if key in expected and type(value) not in expected[key]:
            raise ValueError(f'"{key}" must be {_KINDS.get(expected[key][0], "a number")}; mend it')
