"""Changing a store so that no crash, second writer or stray path loses or touches anything."""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from cognomen.corpus.store_format import (
    LABELS_FILE,
    ROWS_FILE,
    TEXT_FILE,
    Entry,
    by_upload,
    document_folders,
    is_document,
    read_entry,
    revision_of,
)
from cognomen.corpus.store_values import Annotation
from cognomen.errors import InputError, OutputError
from cognomen.files import draft_folder, replacing, writing

TRASH = ".trash"
_SAVING_SECONDS = 30
_ADDING_SECONDS = 600


class StaleError(OutputError):
    """The labels were changed by someone else after they were read."""


class UnknownDocumentError(InputError):
    """The store holds no document by that name."""


class Store:
    """A store's folder, whose documents are asked for by key: the name of their own folder.

    Keys are untrusted: neither they nor a link may lead outside. Threads may share a ``Store``.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._tables: dict[str, Entry] = {}  # which are slow to read, and are therefore kept

    def entry(self, key: str) -> Entry:
        known = self._tables.get(key)
        if known and known.revision == self.revision(key):
            return known
        return self._remembered(read_entry(self._folder(key)))

    def revision(self, key: str) -> str | None:
        """The revision of a document's labels, without parsing them, or ``None`` if they cannot be read."""
        with suppress(OSError):
            return revision_of((self._folder(key) / LABELS_FILE).read_bytes())
        return None

    def uploads(self, on_damage: Callable[[str, InputError], None] | None = None) -> list[list[Entry]]:
        """Return the entries of each upload, in order. A damaged one is an error, unless ``on_damage`` takes it."""
        entries = []
        for folder in document_folders(self.path):
            try:
                entries.append(self.entry(folder.name))
            except InputError as error:
                if on_damage is None:
                    raise
                on_damage(folder.name, error)
        return by_upload(entries)

    def upload_of(self, key: str) -> list[Entry]:
        """Return the readable entries that were added together with this one."""
        upload = self.entry(key).upload
        return next(entries for entries in self.uploads(lambda *_: None) if entries[0].upload == upload)

    def change(self, key: str, changed: Callable[[Annotation], Annotation]) -> tuple[Entry, Entry]:
        """Change a document's newest labels while no one else can, and return its entry before and after."""
        with _saving(self.path):
            entry = self.entry(key)
            return entry, self._remembered(_write(entry, changed(entry.annotation)))

    def create(self, folders: Mapping[str, Mapping[str, bytes]]) -> None:
        """Make documents' folders from their files, by key. None shows before all are written. Hold ``adding``."""
        with draft_folder(self.path) as draft:
            for key, files in folders.items():
                (draft / key).mkdir(parents=True)
                for name, content in files.items():
                    with replacing(draft / key / name) as out:
                        out.write(content)
            with _saving(self.path):
                for key in folders:
                    (draft / key).rename(self.path / key)

    def free_keys(self, stem: str) -> Iterator[str]:
        """Yield "stem", "stem-2" and so on, but none that is taken."""
        keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return (key for key in keys if not (self.path / key).exists())

    def discard(self, keys: Iterable[str]) -> str:
        """Move documents to the store's trash, and return the ticket that restores them."""
        folders, ticket = list(map(self._folder, keys)), secrets.token_hex(4)
        with _saving(self.path):
            (self.path / TRASH).mkdir(exist_ok=True)
            for folder in folders:
                folder.rename(self.path / TRASH / f"{folder.name}-{ticket}")
                self._tables.pop(folder.name, None)
        return ticket

    def removals(self) -> dict[str, list[Entry]]:
        """Return the readable documents in the trash by their ticket, the last removed first."""
        removals: dict[str, list[Entry]] = defaultdict(list)
        for folder in document_folders(self.path / TRASH):
            with suppress(InputError):
                entry = read_entry(folder)
                removals[folder.name.rpartition("-")[2]].append(entry)
        return dict(sorted(removals.items(), key=lambda item: -item[1][0].folder.stat().st_ctime_ns))

    def restore(self, ticket: str) -> None:
        folders = list(self.path.glob(f"{TRASH}/*-{ticket}")) if re.fullmatch("[0-9a-f]{8}", ticket) else []
        if not folders:
            raise UnknownDocumentError("these documents are no longer in the trash; add their file again", self.path)
        with _saving(self.path):
            for folder in folders:
                folder.rename(self.path / next(self.free_keys(folder.name.removesuffix(f"-{ticket}"))))

    def adding(self) -> AbstractContextManager[None]:
        """Keep others from adding documents, so that a file that comes twice at once is still added once."""
        if is_document(self.path):
            raise InputError("one document's folder, not a store; give the folder above it", self.path)
        return _locked(self.path, ".adding.lock", _ADDING_SECONDS)

    def _remembered(self, entry: Entry) -> Entry:
        if entry.is_table:
            self._tables[entry.key] = entry
        return entry

    def _folder(self, key: str) -> Path:
        folder = self.path / key
        with suppress(OSError):  # such as a name too long for the file system
            if folder.name == key and not key.startswith(".") and is_document(folder):
                if any((folder / name).is_symlink() for name in ("", TEXT_FILE, LABELS_FILE, ROWS_FILE)):
                    raise UnknownDocumentError("a link, which is not followed; copy it instead", key)
                return folder
        raise UnknownDocumentError("no such document in the store; choose one from the list", repr(key[:80]))


def save(entry: Entry, annotation: Annotation) -> Entry:
    """Replace an entry's labels, unless their file has changed since it was read."""
    with _saving(entry.folder.parent):
        if revision_of(entry.file.read_bytes()) != entry.revision:
            raise StaleError("changed by someone else meanwhile, so nothing was saved; try again", entry.file)
        return _write(entry, annotation)


def _write(entry: Entry, annotation: Annotation) -> Entry:
    if annotation is entry.annotation:
        return entry
    saved, content = entry.holding(annotation)
    with replacing(entry.file) as out:
        out.write(content)
    return saved


def _saving(store: Path) -> AbstractContextManager[None]:
    return _locked(store, ".lock", _SAVING_SECONDS)


@contextmanager
def _locked(store: Path, lock: str, seconds: float) -> Iterator[None]:
    """Hold one of a store's locks against other threads and processes. The store is made if need be."""
    with writing(store):
        store.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(store / lock, timeout=seconds):
                yield
        except TimeoutError as error:
            raise OutputError("another program has locked the store; let it finish and try again", store) from error
