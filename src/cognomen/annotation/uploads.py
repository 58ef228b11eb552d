"""An upload is one reading of one file: its documents in their order, and a copy of the file."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from anyascii import anyascii

from cognomen.annotation.store import Store, save
from cognomen.corpus.store_format import Entry, files_of
from cognomen.corpus.store_values import Annotation, Origin
from cognomen.document import Document
from cognomen.files import Upload
from cognomen.records import to_line

Identity = tuple[str, bytes]

_EXTENSION = re.compile(r"(?:\.[A-Za-z][A-Za-z0-9]{0,7})?(?:\.gz)?(?=#|$)")
_NUMBERING = re.compile(r" \(\d+\)$")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")
_LONGEST_STEM, _LONGEST_PLACE = 48, 16


class Catalogue:
    """What a store holds, for adding to it. Use it while ``store.adding()`` is held."""

    def __init__(self, store: Store, without: Sequence[Entry] = ()) -> None:
        """``without`` is an upload that is about to be removed."""
        self.store = store
        uploads = store.uploads(lambda *_: None)  # a damaged document keeps its folder; validation reports it
        self.uploads = [upload for upload in uploads if not without or upload[0].upload != without[0].upload]
        entries = [entry for upload in self.uploads for entry in upload]
        self._keys = {identity_of(entry): entry.key for entry in entries}
        self._ids = {entry.id for entry in entries}
        self._free_keys: dict[str, Iterator[str]] = {}

    @cached_property
    def removals(self) -> list[list[Entry]]:
        return list(self.store.removals().values())

    @cached_property
    def removed_texts(self) -> dict[str, list[Entry]]:
        """The documents in the trash, but for tables, by their text and the last changed first."""
        by_text = defaultdict(list)
        for entry in sorted(chain.from_iterable(self.removals), key=lambda entry: -entry.file.stat().st_mtime):
            if not entry.is_table:
                by_text[entry.text].append(entry)
        return by_text

    def find(self, identity: Identity) -> str | None:
        """Return the key of the document with this identity, if the store has it."""
        return self._keys.get(identity)

    def add(self, annotations: Sequence[Annotation], original: Upload | None = None) -> list[str]:
        """Create documents, the first with a copy of their file, and return their keys. Each id is made unique."""
        folders: dict[str, dict[str, bytes]] = {}
        for annotation in annotations:
            copies = {_copy_name(original.name): original.content} if original and not folders else {}
            ids = (annotation.id if number == 1 else f"{annotation.id} ({number})" for number in count(1))
            id = next(id for id in ids if id not in self._ids)
            stem = folder_name(id)
            keys = self._free_keys.setdefault(stem, self.store.free_keys(stem))
            key = next(key for key in keys if key not in folders)
            folders[key] = files_of(replace(annotation, id=id, original=next(iter(copies), None))) | copies
            self._ids.add(id)
        self.store.create(folders)
        entries = list(map(self.store.entry, folders))
        self._keys |= {identity_of(entry): entry.key for entry in entries}
        self.uploads += [[entry] for entry in entries if entry.is_table]
        return list(folders)

    def move(self, key: str, origin: Origin) -> None:
        """Make a document part of another upload. The copy of its earlier file is no longer that upload's."""
        entry = self.store.entry(key)
        if entry.upload != origin.id:
            save(entry, replace(entry.annotation, origin=origin, original=None))


def upload_id(name: str, documents: Iterable[Document | Annotation]) -> str:
    """Return what tells one reading of a file from any other: its name, and its texts with their rows."""
    digest = hashlib.sha256(to_line(_file_name(name)))
    for document in documents:
        digest.update(to_line([document.text, *cells_of(document)]))
    return digest.hexdigest()[:16]


def cells_of(document: Document | Annotation) -> tuple[str, ...]:
    """Return a row's cells as text, since a CSV copy of a workbook has no numbers. Another document has none."""
    return tuple(map(str, (document.row or {}).values()))


def identity(id: str, text: str) -> Identity:
    """Return what makes two documents the same: their text, and their id without its folders and numbering."""
    return _file_name(id), hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


def table_identity(upload: str) -> Identity:
    """Two tables are the same only if their other columns are too, which the upload's id covers."""
    return upload, b""


def identity_of(entry: Entry) -> Identity:
    return table_identity(entry.upload) if entry.is_table else identity(entry.id, entry.text)


def removed_from(store: Path) -> set[Identity]:
    """Return the identities of the documents in a store's trash."""
    return {identity_of(entry) for entries in Store(store).removals().values() for entry in entries}


def copy_in(entry: Entry) -> Path | None:
    """Return the copy of the original file, if it lies in this document's own folder."""
    file = entry.folder / entry.record.get("original", "")
    return file if file.resolve().parent == entry.folder.resolve() and file.is_file() else None


def original_of(upload: Sequence[Entry]) -> Upload | None:
    """Return the file that an upload was read from, if one of its documents still has the copy."""
    for entry in upload:
        if copy := copy_in(entry):
            return Upload(entry.record.get("source") or copy.name, copy.read_bytes())
    return None


def folder_name(id: str) -> str:
    """Return a short name for a document's folder that any file system allows, Windows' too."""

    def plain(words: str) -> str:
        return re.sub("[^a-z0-9]+", "-", anyascii(words).lower()).strip("-")

    stem, _, place = _EXTENSION.sub("", _file_name(id)).partition("#")
    name = plain(f"{plain(stem)[:_LONGEST_STEM]} {plain(place)[-_LONGEST_PLACE:]}") or "document"
    return f"{name}-document" if _WINDOWS_DEVICES.fullmatch(name) else name


def _copy_name(name: str) -> str:
    return "original" + "".join(_EXTENSION.findall(name.replace("#", ""))).lower()


def _file_name(id: str) -> str:
    return re.split(r"[/\\]", _NUMBERING.sub("", id).rstrip("/"))[-1]
