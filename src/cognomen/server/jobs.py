"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

from collections.abc import Sequence
from typing import Any

from cognomen import pipeline
from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.exporting import exported_bytes, planned
from cognomen.files import Upload
from cognomen.finder import Finder
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.records import name_record, to_line
from cognomen.records.names import name_records
from cognomen.records.results import findings, step_results
from cognomen.writers import Export


def find_in_text(text: str, search: Search, finder: Finder) -> bytes:
    return to_line(_names(next(search.over([Document(text)], finder)), search))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document, search) for document in search.over(map(Document, texts), finder)]})


def find_in_file(
    uploads: Sequence[Upload],
    into: Upload | None,
    compare: Upload | None,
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

    search, export = planned(search, export, reading.limits, into=into, compare=compare)
    documents = pipeline.run(uploads, reading, search, finder, report)
    return exported_bytes(documents, export, report), list(notices)


def parse(strings: Sequence[str], order: Order | None, finder: Finder) -> bytes:
    return to_line({"names": [name and name_record(name) for name in finder.parse_all(strings, order=order)]})


def _names(document: Document, search: Search) -> dict[str, Any]:
    names = list(name_records(document, affiliations=search.affiliations))
    return {"names": names} | findings(document) | step_results(document)
