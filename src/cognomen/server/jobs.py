"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

from collections.abc import Sequence
from typing import Any

from cognomen import pipeline
from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.finder import Finder
from cognomen.pipeline import Export, Reading, Search, Upload
from cognomen.records import findings, name_record, to_line


def find_in_text(text: str, search: Search, finder: Finder) -> bytes:
    return to_line(_names(next(search.over([Document(text)], finder)), search))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document, search) for document in search.over(map(Document, texts), finder)]})


def find_in_file(
    uploads: Sequence[Upload],
    into: Upload | None,
    reading: Reading,
    search: Search,
    export: Export,
    finder: Finder,
) -> tuple[bytes, list[Notice]]:
    """Return the export and its notices. The uploads are a file and its supplements, done whole or not at all."""
    notices: dict[Notice, None] = {}

    def report(problem: InputError | Notice) -> None:
        if isinstance(problem, InputError):
            raise problem
        notices[problem] = None

    if into:
        search, export = pipeline.merging_into(into, reading.limits, search, export)
    documents = pipeline.run(uploads, reading, search, finder, report)
    return export.to_bytes(documents, report), list(notices)


def parse(strings: Sequence[str], order: Order | None, finder: Finder) -> bytes:
    return to_line({"names": [name and name_record(name) for name in finder.parse_all(strings, order=order)]})


def _names(document: Document, search: Search) -> dict[str, Any]:
    names = [name_record(name, affiliations=search.affiliations) for name in document.names]
    return {"names": names} | findings(document)
