"""Changing a store so that no crash, second writer or stray path loses or touches anything."""

import hashlib
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from anyascii import anyascii
from filelock import FileLock

from cognomen.corpus.store_format import (
    LABELS_FILE,
    TEXT_FILE,
    Entry,
    document_folders,
    encode,
    is_document,
    read_entry,
    revision_of,
)
from cognomen.errors import InputError, OutputError
from cognomen.files import replacing

_EXTENSION = re.compile(r"(?:\.[A-Za-z][A-Za-z0-9]{0,7})?(?:\.gz)?(?=#|$)")
_LOCK_SECONDS = 30


class StaleError(OutputError):
    """The labels were changed by someone else after they were read."""


class UnknownDocumentError(InputError):
    """The store holds no document by that name."""


class Original(NamedTuple):
    """The file that documents were read from."""

    name: str
    content: bytes


def entry_in(store: Path, key: str) -> Entry:
    """Read the document in the folder ``key``. The key is untrusted: neither it nor a link may lead outside."""
    return read_entry(_folder_in(store, key))


def original_of(entry: Entry) -> Path | None:
    """Return the copy of the entry's original file, if it still lies in the store."""
    file = (entry.folder / entry.labels.get("original", "")).resolve()
    return file if file.parent.parent == entry.folder.resolve().parent and file.is_file() else None


def save(entry: Entry, changes: Mapping[str, Any]) -> Entry:
    """Replace some top-level keys of an entry's labels, unless the file has changed since it was read."""
    labels = {**entry.labels, **changes}
    content = encode(labels)
    with _locked(entry.folder.parent):
        if revision_of(entry.file.read_bytes()) not in (entry.revision, revision_of(content)):
            raise StaleError(f"{entry.file}: changed by someone else meanwhile, so nothing was saved; try again")
        with replacing(entry.file) as out:
            out.write(content)
    return Entry(entry.folder, entry.text, labels, revision_of(content))


def discard(store: Path, key: str) -> None:
    """Move a document to the store's ``.trash`` folder."""
    folder = _folder_in(store, key)
    with _locked(store):
        (store / ".trash").mkdir(exist_ok=True)
        folder.rename(store / ".trash" / f"{key}-{secrets.token_hex(4)}")


class Adder:
    """Adds documents to a store. One that is there already, by its text and its file's name, is left as it is."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self._known: dict[tuple[str, bytes], str] = {}
        self._ids: set[str] = set()
        self._copies: dict[str, Path] = {}
        self._numbers: dict[str, Iterator[int]] = {}
        self._original: tuple[Original, str] | None = None
        if is_document(store):
            raise InputError(f"{store}: one document's folder, not a store; give the folder above it")
        for folder in document_folders(store):
            try:
                entry = read_entry(folder)
            except InputError:  # a damaged document keeps its folder, and validation reports it
                continue
            self._known[_identity(entry.id, entry.text)] = folder.name
            self._ids.add(entry.id)
            if copy := original_of(entry):
                self._copies[entry.labels.get("source", "")] = copy

    def find(self, id: str, text: str) -> str | None:
        """Return the folder's name if the store has this document."""
        return self._known.get(_identity(id, text))

    def edition(self, original: Original) -> Original:
        """Return the file under a name that no other file in the store has: "list.csv", "list (2).csv" and so on."""
        name, path, numbers = original.name, PurePath(original.name), count(2)
        while name in self._copies and self._copies[name].read_bytes() != original.content:
            name = str(path.with_stem(f"{path.stem} ({next(numbers)})"))
        return Original(name, original.content)

    def add(self, text: str, labels: Mapping[str, Any], original: Original | None = None) -> str:
        """Create a document, whole or not at all, and return its folder's name. Its id is made unique."""
        if key := self.find(labels["id"], text):
            return key
        identity = _identity(labels["id"], text)
        ids = (labels["id"] + f" ({number})" * (number > 1) for number in count(1))
        labels = {**labels, "id": next(id for id in ids if id not in self._ids)}
        files = {TEXT_FILE: text.encode("utf-8", "surrogatepass")}
        if self._original and self._original[0] is original:  # a file of many documents is kept once
            labels["original"] = self._original[1]
        elif original:
            labels["original"] = "original" + "".join(_EXTENSION.findall(original.name.replace("#", ""))).lower()
            files[labels["original"]] = original.content
        with _locked(self._store):
            key = self._free_key(identity[0])
            _create(self._store / key, files | {LABELS_FILE: encode(labels)})
        if original and labels["original"] in files:
            self._original = original, f"../{key}/{labels['original']}"
        self._known[identity] = key
        self._ids.add(labels["id"])
        return key

    def _free_key(self, stem: str) -> str:
        keys = (stem + f"-{number}" * (number > 1) for number in self._numbers.setdefault(stem, count(1)))
        return next(key for key in keys if not (self._store / key).exists())


def _identity(id: str, text: str) -> tuple[str, bytes]:
    """A stem for the folder's name, safe on any file system, and a digest of the text."""
    name = re.split(r"[/\\]", re.sub(r" \(\d+\)$", "", id).rstrip("/"))[-1]
    stem = re.sub("[^a-z0-9]+", "-", anyascii(_EXTENSION.sub("", name)).lower())[-60:].strip("-") or "document"
    return stem, hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


def _create(folder: Path, files: Mapping[str, bytes]) -> None:
    draft = folder.with_name(f".{secrets.token_hex(4)}.tmp")
    draft.mkdir()
    try:
        for name, content in files.items():
            with replacing(draft / name) as out:
                out.write(content)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _folder_in(store: Path, key: str) -> Path:
    folder = store / key
    try:
        files = [folder / TEXT_FILE, folder / LABELS_FILE]
        is_plain = folder.name == key and not key.startswith(".")
        if is_plain and is_document(folder) and not any(path.is_symlink() for path in (folder, *files)):
            return folder
    except OSError:  # such as a name too long for the file system
        pass
    raise UnknownDocumentError(f"{key[:80]!r}: no such document in the store; choose one from the list")


@contextmanager
def _locked(store: Path) -> Iterator[None]:
    """Keep other threads and processes from writing to a store, which is made if need be."""
    try:
        store.mkdir(parents=True, exist_ok=True)
        with FileLock(store / ".lock", timeout=_LOCK_SECONDS):
            yield
    except TimeoutError as error:
        raise OutputError(f"{store}: another program has locked the store; let it finish and try again") from error
    except OSError as error:
        raise OutputError(
            f"{store}: cannot write ({error.strerror or error}); check the folder, its permissions and the free space"
        ) from error
