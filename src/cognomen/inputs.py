"""What a user names as input (files, folders, uploads, standard input or a batch's folder), read as documents."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import Report
from cognomen.files import Upload
from cognomen.readers import Limits, Reading, documents_of, has_names, items_in
from cognomen.readers.batches import parts_of, read_manifest
from cognomen.readers.items import Content, Unreadable
from cognomen.readers.sources import files_in


def documents_in(inputs: Iterable[str | Upload], reading: Reading, report: Report) -> Iterator[Document]:
    """Lazily yield the inputs' documents, before any finding. Standard input is ``"-"``."""
    return (document for document, _ in read_inputs(inputs, reading, report))


def read_inputs(
    inputs: Iterable[str | Upload], reading: Reading, report: Report, *, keep_names: bool = False
) -> Iterator[tuple[Document, bool]]:
    """Yield each document, and whether it has its names: those of a batch, or with ``keep_names`` of any input."""
    for each in inputs:
        files: Iterable[str | Upload] = [each]
        manifest = None
        if not isinstance(each, Upload):
            manifest = read_manifest(Path(each))
            files = parts_of(Path(each), manifest, report) if manifest else files_in(each, report)
        for item in (item for file in files for item in items_in(file, reading.limits)):
            is_named = bool(keep_names or manifest) and has_names(item)
            yield from ((document, is_named) for document in documents_of(item, reading, report, labelled=is_named))


def whole_file(file: str | Upload, limits: Limits) -> Upload:
    """Return one file's unpacked content, which is empty if it is a stream of lines or pages."""
    item = next(items_in(file, limits))
    if isinstance(item, Unreadable):
        raise item.error(item.cause)
    return Upload(item.file, item.content if isinstance(item, Content) else b"")
