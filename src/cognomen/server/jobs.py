"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cognomen import pipeline
from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.finder import Finder
from cognomen.pipeline import Reading, Search
from cognomen.readers import Limits, read_bytes
from cognomen.records import findings, name_record, to_line
from cognomen.writers import write


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    column: str | None
    encoding: str | None
    limits: Limits

    def documents(self, on_error: Callable[[InputError], None] | None = None) -> Iterator[Document]:
        return read_bytes(
            self.content, self.name, on_error=on_error, column=self.column, encoding=self.encoding, limits=self.limits
        )


@dataclass(frozen=True)
class Export:
    format: str
    investigators: bool
    fix_case: bool
    bom: bool

    def of(self, documents: Iterable[Document]) -> bytes:
        out = io.BytesIO()
        write(documents, out, self.format, investigators=self.investigators, fix_case=self.fix_case, bom=self.bom)
        return out.getvalue()


def find_in_text(text: str, search: Search, finder: Finder) -> bytes:
    return to_line(_names(next(search.over([Document(text)], finder)), search))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document, search) for document in search.over(map(Document, texts), finder)]})


def find_in_file(
    uploads: Sequence[pipeline.Upload],
    into: pipeline.Upload | None,
    reading: Reading,
    search: Search,
    export: pipeline.Export,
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
