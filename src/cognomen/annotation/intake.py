"""From files to the uploads of a store."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, compress
from pathlib import Path
from typing import NamedTuple

from cognomen.annotation.carrying import Carried, Earlier, carried, with_marks
from cognomen.annotation.doubts import searched
from cognomen.annotation.shapes import on_columns
from cognomen.annotation.store import Store
from cognomen.annotation.uploads import Catalogue, Identity, identity, table_identity, upload_id
from cognomen.corpus import read_labelled
from cognomen.corpus.store_format import Entry
from cognomen.corpus.store_tables import joined
from cognomen.corpus.store_values import Annotation, Origin
from cognomen.document import Document
from cognomen.doubts import other_notices
from cognomen.errors import InputError, Notice, Report
from cognomen.files import Upload
from cognomen.finder import Finder
from cognomen.inputs import documents_in
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.readers.batches import read_manifest
from cognomen.readers.sources import STDIN, files_in, source_name


class Added(NamedTuple):
    """The key of an upload's first document, and how many documents or rows are new, were there, or kept their work.

    ``remarks`` say which corrections could not be kept, and the ``ticket`` restores an upload that was replaced.
    """

    key: str
    new: int
    present: int
    kept: int = 0
    remarks: Sequence[str] = ()
    ticket: str | None = None


@dataclass(frozen=True, kw_only=True)
class Intake:
    """How documents are read and get their first labels. Without a finder, they keep the names that they have."""

    finder: Finder | None
    report: Report
    reading: Reading = field(default_factory=Reading)
    search: Search = field(default_factory=Search)

    def add_files(self, store: Store, inputs: Sequence[str], *, labelled: bool = False) -> Iterator[Added]:
        """Add each file, batch folder and file in another folder. If ``labelled``, they are labelled data."""
        # Listed first, and without the store itself, which may lie inside a folder that is read.
        inside = store.path.resolve()
        listed = ([path] if read_manifest(Path(path)) else files_in(path, self.report) for path in inputs)
        files = [file for file in chain.from_iterable(listed) if inside not in Path(file).resolve().parents]
        with store.adding():
            catalogue = Catalogue(store)
            for file in files:
                try:
                    documents = read_labelled(file) if labelled else self.read(file)
                except InputError as error:
                    self.report(error)
                    continue
                if documents:
                    original = Upload(file, Path(file).read_bytes()) if file != STDIN and Path(file).is_file() else None
                    yield self._add(catalogue, source_name(file), documents, original)

    def read(self, file: str | Upload) -> list[Document]:
        """Return a file's documents. What could not be read of it is reported, and stays with them as a notice."""
        errors: list[Notice] = []

        def report(problem: InputError | Notice) -> None:
            errors.append(Notice(problem.cause, problem.source, problem.place))
            self.report(problem)

        documents = list(documents_in([file], self.reading, report))
        for notice in (notice for document in documents for notice in other_notices(document)):
            self.report(notice)
        if documents and errors:
            documents[0] = replace(documents[0], notices=(*errors, *documents[0].notices))
        return documents

    def add(self, store: Store, name: str, documents: Sequence[Document], original: Upload | None = None) -> Added:
        """Add one file's documents. What the store has of them already is left as it is."""
        with store.adding():
            return self._add(Catalogue(store), name, documents, original)

    def replace(self, store: Store, key: str, documents: Sequence[Document], original: Upload) -> Added:
        """Put a new reading in place of the upload with this key, keeping the work on each unchanged text or cell."""
        with store.adding():
            found, earlier = self._labelled(documents), store.upload_of(key)
            catalogue, origin = Catalogue(store, without=earlier), self._origin(original.name, documents)
            work = carried(found, [Earlier(earlier, replaced=True), *_earlier(catalogue, documents)], origin.options)
            ticket = store.discard(entry.key for entry in earlier)
            return _store(catalogue, original.name, work, origin, original)._replace(ticket=ticket)

    def _add(self, catalogue: Catalogue, name: str, documents: Sequence[Document], original: Upload | None) -> Added:
        origin = self._origin(name, documents)
        if _is_table(documents):
            if same := next((upload for upload in catalogue.uploads if _is_same(upload, origin.id)), None):
                return Added(same[0].key, 0, len(documents))
            work = carried(self._labelled(documents), _earlier(catalogue, documents), origin.options)
            return _store(catalogue, name, work, origin, original)
        # The model is spared the documents that are there already; they are not stored again.
        is_new = [catalogue.find(identity(document.id, document.text)) is None for document in documents]
        unknown = list(compress(documents, is_new))
        work = carried(self._labelled(unknown), _earlier(catalogue, unknown), origin.options)
        found = iter(work.annotations)
        annotations = [next(found) if new else Annotation.of(each) for each, new in zip(documents, is_new, strict=True)]
        return _store(catalogue, name, replace(work, annotations=annotations), origin, original)

    def _origin(self, name: str, documents: Sequence[Document]) -> Origin:
        options = {key: getattr(self.reading, key) for key in ("column", "separator", "encoding")}
        options["order"] = self.search.order
        stated = {key: value for key, value in options.items() if value}
        return Origin(upload_id(name, documents), 0, stated if self.reading.header else stated | {"header": False})

    def _labelled(self, documents: Sequence[Document]) -> list[Annotation]:
        search = replace(self.search, affiliations=not _is_table(documents))
        found = list(search.over(documents, self.finder) if self.finder else documents)
        for notice in on_columns(found) if self.finder else ():
            found[0] = replace(found[0], notices=(*found[0].notices, notice))
            self.report(replace(notice, source=found[0].id.partition("#")[0]))
        return [searched(Annotation.of(document), self.finder, document) for document in found]


def _earlier(catalogue: Catalogue, documents: Sequence[Document]) -> list[Earlier]:
    """Where work on these documents may lie. Of texts only the removed count, since one in the store is not added.

    Labelled data brings its own names, and takes over none.
    """
    if not documents or any(document.names for document in documents):
        return []
    if not _is_table(documents):
        entries = [entry for document in documents for entry in catalogue.removed_texts.get(document.text, ())]
        return [Earlier(entries, removed=True)] if entries else []
    uploads = [*map(Earlier, catalogue.uploads), *(Earlier(each, removed=True) for each in catalogue.removals)]
    return [upload for upload in uploads if _is_sheet(upload.entries)]


def _store(catalogue: Catalogue, name: str, work: Carried, origin: Origin, original: Upload | None) -> Added:
    """Store an upload. It takes over those of its documents that came with an earlier version of the file."""
    annotations, source = work.annotations, original and original.name
    if _is_table(annotations):
        if key := catalogue.find(table_identity(origin.id)):
            return Added(key, 0, len(annotations))
        table = replace(with_marks(joined(name, annotations), work.marked), source=source, origin=origin)
        return Added(catalogue.add([table], original)[0], len(annotations), 0, work.kept, tuple(work.remarks))
    identities = [identity(annotation.id, annotation.text) for annotation in annotations]
    new: dict[Identity, Annotation] = {}
    present: dict[str, Origin] = {}
    for position, (annotation, known) in enumerate(zip(annotations, identities, strict=True)):
        placed = origin._replace(position=position)
        if key := catalogue.find(known):
            present[key] = placed
        else:
            new.setdefault(known, replace(annotation, source=source, origin=placed))
    if new:
        catalogue.add(list(new.values()), original)
        for key, placed in present.items():
            catalogue.move(key, placed)
    first = catalogue.find(identities[0]) or ""
    return Added(first, len(new), len(annotations) - len(new), work.kept, tuple(work.remarks))


def _is_table(documents: Iterable[Document | Annotation]) -> bool:
    return all(document.row is not None for document in documents)


def _is_sheet(upload: Sequence[Entry]) -> bool:
    """Version 1 has a document for each row."""
    return upload[0].is_table or upload[0].record.get("kind") == "cell"


def _is_same(upload: Sequence[Entry], id: str) -> bool:
    """Whether an upload has this id or, being a sheet of version 1, would have it."""
    if upload[0].origin or not _is_sheet(upload):
        return upload[0].upload == id
    return upload_id(upload[0].record.get("source", ""), (entry.annotation for entry in upload)) == id
