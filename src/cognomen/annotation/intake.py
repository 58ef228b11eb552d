"""From files to the documents of a store."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cognomen.annotation.store import Adder, Original
from cognomen.columns import with_column_order
from cognomen.corpus.store_format import Label, to_labels
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.finder import Finder
from cognomen.investigators import investigators
from cognomen.progress import say
from cognomen.readers.sources import STDIN, files_in

_AT_ONCE = 200


class Added(NamedTuple):
    """A document's folder in the store, and whether it was made just now."""

    key: str
    is_new: bool


def add_documents(
    adder: Adder, documents: Sequence[Document], finder: Finder | None, original: Original | None = None
) -> Iterator[Added]:
    """Add documents with the finder's names or, without a finder, with the names they have."""
    if original and len(documents) > 1 and "row" in documents[0].fields:
        # The rows of a changed spreadsheet must not mingle with the old ones, or a download would hold both.
        former, original = original.name, adder.edition(original)
        documents = [replace(row, id=row.id.replace(former, original.name, 1)) for row in documents]
    remaining = with_column_order(documents, finder) if finder else iter(documents)
    while batch := list(islice(remaining, _AT_ONCE)):
        fresh = [document for document in batch if adder.find(document.id, document.text) is None]
        labelled = dict(zip(map(id, fresh), finder.pipe(fresh) if finder else fresh, strict=True))
        for document in batch:
            if key := adder.find(document.id, document.text):
                yield Added(key, False)
                continue
            document = labelled[id(document)]
            labels = to_labels(document)
            labels["names"] = with_membership(labels["names"], document)
            if original:
                labels["source"] = original.name
            yield Added(adder.add(document.text, labels, original), True)


def add_files(
    store: Path,
    inputs: Sequence[str],
    read: Callable[[str], Iterable[Document]],
    finder: Finder | None,
    on_error: Callable[[InputError], None],
) -> Iterator[Added]:
    """Add the documents that ``read`` makes of each file, and of the files in each folder."""
    adder = Adder(store)
    # Listed first, and without the store itself, which may lie inside a folder that is read.
    files = [file for path in inputs for file in files_in(path) if store.resolve() not in Path(file).resolve().parents]
    for file in files:
        try:
            documents = list(read(file))
        except InputError as error:
            on_error(error)
            continue
        if documents:
            for warning in filter(None, map(blank_pages, documents)):
                say(warning)
            original = Original(file, Path(file).read_bytes()) if file != STDIN and Path(file).is_file() else None
            yield from add_documents(adder, documents, finder, original)


def blank_pages(document: Document) -> str | None:
    """A warning about a PDF's pages without text, whose names no review would find."""
    pages = document.fields.get("blank_pages")
    return f"{document.id}: blank pages {pages}; if they should have text, they need OCR" if pages else None


def with_membership(labels: Sequence[Label], document: Document) -> list[Label]:
    """Return the labels with ``investigator``, and a member's ``group``, filled in where nobody has decided it."""
    if all("investigator" in label for label in labels):
        return list(labels)
    groups = {name.start: name.group for name in investigators(document).names}

    def filled(label: Label) -> Label:
        group = label.get("group") or groups.get(label["start"])
        return label | {"investigator": bool(group) or label["start"] in groups} | ({"group": group} if group else {})

    return [label if "investigator" in label else filled(label) for label in labels]
