"""The files of an annotation store: a folder for each document, after HomeName (the CogNN paper, A.1)."""

import hashlib
import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cognomen.corpus.store_records import (
    FORMAT_VERSION,
    Record,
    annotation_record,
    origin_in,
    to_annotation,
    upgraded,
)
from cognomen.corpus.store_tables import divided
from cognomen.corpus.store_values import Annotation, Origin
from cognomen.document import Document
from cognomen.errors import InputError, check_version
from cognomen.records import to_json

TEXT_FILE = "text.txt"
LABELS_FILE = "labels.json"
ROWS_FILE = "rows.json"


@dataclass(frozen=True)
class Entry:
    """One folder of a store. ``revision`` changes whenever the labels' file does.

    The names are checked only when ``annotation`` is first asked for, since a table may have very many.
    """

    folder: Path
    text: str
    record: Record
    origin: Origin | None
    revision: str

    @property
    def key(self) -> str:
        return self.folder.name

    @property
    def id(self) -> str:
        return str(self.record.get("id") or self.key)

    @property
    def file(self) -> Path:
        return self.folder / LABELS_FILE

    @property
    def is_table(self) -> bool:
        return bool(self.record.get("table"))

    @property
    def options(self) -> Record:
        """Those that its file was read with."""
        return self.origin.options if self.origin else {}

    @property
    def upload(self) -> str:
        """What the documents that were added together share. In version 1 that is the copy of their file."""
        if self.origin:
            return self.origin.id
        return posixpath.normpath(f"{self.key}/{self.record.get('original', '')}")

    @cached_property
    def annotation(self) -> Annotation:
        with _reading(self.folder / ROWS_FILE):
            rows = json.loads((self.folder / ROWS_FILE).read_bytes()) if self.is_table else []
            if not isinstance(rows, list):
                raise ValueError("not a list of rows; restore the file")
        with _reading(self.file):
            return to_annotation(self.record, self.id, self.text, rows)

    def holding(self, annotation: Annotation) -> tuple["Entry", bytes]:
        """Return the entry as it is once this annotation is saved in it, and the content of its labels' file."""
        record = annotation_record(annotation)
        content = encode(record)
        entry = replace(self, record=record, origin=annotation.origin, revision=revision_of(content))
        vars(entry)["annotation"] = annotation  # which then need not be parsed again
        return entry, content


def locate_reviewed(folder: Path) -> Iterator[tuple[str, Document]]:
    """Yield each reviewed document or row of a store, with its place for messages. A store without one is refused."""
    reviewed = [entry for entry in read_entries(folder) if entry.record.get("reviewed")]
    if not reviewed:
        raise InputError(
            "no document is marked as reviewed, and only those count as labelled; "
            "mark some in 'cognomen serve' or with 'cognomen annotate mark --reviewed'",
            folder,
        )
    for entry in reviewed:
        for document in map(Annotation.document, divided(entry.annotation)):
            names = tuple(replace(name, confidence=None, membership=None) for name in document.names)
            yield str(entry.file), replace(document, names=names, notices=())


def is_document(folder: Path) -> bool:
    return (folder / LABELS_FILE).is_file() or (folder / TEXT_FILE).is_file()


def document_folders(store: Path) -> list[Path]:
    """Return the documents' folders in a store, "page-9" before "page-10"; none if the store is yet to be made."""
    if not store.is_dir():
        return []
    folders = (folder for folder in store.iterdir() if not folder.name.startswith(".") and is_document(folder))
    return sorted(folders, key=lambda folder: _by_number(folder.name))


def folders_at(path: Path) -> list[Path]:
    """Return the folders of a store, or the one document's folder that ``path`` names. There must be some."""
    folders = document_folders(path) or ([path] if is_document(path) else [])
    if not folders:
        cause = "no annotated documents here" if path.exists() else "no such folder"
        raise InputError(f"{cause}; give a store made by 'cognomen annotate init'", path)
    return folders


def read_entries(path: Path) -> list[Entry]:
    """Return the entries of a store, those of one upload together and in their order."""
    return [entry for upload in by_upload(map(read_entry, folders_at(path))) for entry in upload]


def by_upload(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Return the entries of each upload, in their order. Version 1 has no positions, but its ids are numbered."""
    uploads = defaultdict(list)
    for entry in entries:
        uploads[entry.upload].append(entry)
    return [
        sorted(upload, key=lambda entry: (entry.origin.position if entry.origin else 0, _by_number(entry.id)))
        for upload in uploads.values()
    ]


def read_entry(folder: Path) -> Entry:
    with _reading(folder / TEXT_FILE):
        text = (folder / TEXT_FILE).read_bytes().decode("utf-8", "surrogatepass")
    file = folder / LABELS_FILE
    with _reading(file):
        content = file.read_bytes()
        record = json.loads(content)
        version = record.get("format_version") if isinstance(record, dict) else None
        check_version(version, FORMAT_VERSION, "format version", file)
        record = upgraded(record)
        return Entry(folder, text, record, origin_in(record), revision_of(content))


def files_of(annotation: Annotation) -> dict[str, bytes]:
    """Return the content of a new folder, by file name."""
    files = {TEXT_FILE: annotation.text.encode("utf-8", "surrogatepass")}
    if annotation.rows:
        files[ROWS_FILE] = b"[\n%s\n]\n" % b",\n".join(map(to_json, annotation.rows))
    return files | {LABELS_FILE: encode(annotation_record(annotation))}


def encode(record: Record) -> bytes:
    """Return a JSON file's bytes, with a line for each name, so that it can be edited and compared."""

    def member(key: str, value: Any) -> bytes:
        if key in ("names", "disputes", "doubts", "settled") and value:
            return b"  %s: [\n    %s\n  ]" % (to_json(key), b",\n    ".join(map(to_json, value)))
        return b"  %s: %s" % (to_json(key), to_json(value))

    return b"{\n%s\n}\n" % b",\n".join(member(key, value) for key, value in record.items())


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _by_number(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    """Turn whatever is wrong with a file into one message."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.strerror or error}; restore the file or remove its folder", file) from error
    except UnicodeError as error:
        raise InputError("not valid UTF-8; restore the file, or save it as UTF-8", file) from error
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON ({error.msg}); fix or restore it", file, f"line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(str(error), file) from error
