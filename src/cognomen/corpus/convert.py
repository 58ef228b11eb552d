"""Gathering labelled documents from many files, and writing them in the corpus format or as CoNLL columns."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from cognomen.corpus import read_labelled
from cognomen.corpus.conll import conll_columns
from cognomen.corpus.store_format import LABELS_FILE
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.readers.sources import files_in
from cognomen.records import to_line, to_record
from cognomen.writers import write_chunks


def gather(paths: Iterable[Path], on_error: Callable[[InputError], None]) -> list[Document]:
    """Return the documents of files, annotation stores and folders of files. A bad file does not stop the rest."""
    documents: list[Document] = []
    for path in paths:
        is_store = path.is_dir() and any(path.glob(f"*/{LABELS_FILE}"))
        for file in [str(path)] if is_store else list(files_in(path)) or [str(path)]:
            try:
                if not (found := read_labelled(file)):
                    raise InputError("no labelled documents; give a file that has some", file)
                documents += found
            except InputError as error:
                on_error(error)
    return documents


def write_labelled(documents: Iterable[Document], path: Path | None, format: str | None = None) -> None:
    """Write to a file, gzipped if its name says so, or to standard output."""
    if (format or ("conll" if path and ".conll" in path.suffixes else "jsonl")) == "conll":
        chunks = (conll_columns(document).encode(errors="backslashreplace") for document in documents)
    else:
        chunks = (to_line(to_record(document)) for document in documents)
    write_chunks(chunks, path or sys.stdout.buffer)
