"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cognomen.annotation import review
from cognomen.annotation.intake import Added, add_documents, blank_pages
from cognomen.annotation.store import Adder, Original
from cognomen.columns import with_column_order
from cognomen.document import Document, Order
from cognomen.errors import InputError
from cognomen.finder import Finder
from cognomen.investigators import investigators
from cognomen.readers import Limits, read_bytes
from cognomen.records import name_record, to_line
from cognomen.writers import write


@dataclass(frozen=True)
class Search:
    """Which names are wanted."""

    investigators: bool
    min_confidence: float
    order: Order | None

    def over(self, documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
        hinted = (replace(document, order=self.order or document.order) for document in documents)
        for document in finder.pipe(with_column_order(hinted, finder)):
            # Members are located first, since a list with gaps may no longer look like one.
            names = (investigators(document) if self.investigators else document).names
            sure = (name for name in names if name.confidence is None or name.confidence >= self.min_confidence)
            yield replace(document, names=tuple(sure))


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
    return to_line(_names(next(search.over([Document(text)], finder))))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document) for document in search.over(map(Document, texts), finder)]})


def find_in_file(upload: Upload, search: Search, export: Export, finder: Finder) -> bytes:
    return export.of(search.over(upload.documents(), finder))


def parse(strings: Sequence[str], order: Order | None, finder: Finder) -> bytes:
    return to_line({"names": [name and name_record(name) for name in finder.parse_all(strings, order=order)]})


def add_text(store: Path, text: str, finder: Finder) -> dict[str, Any]:
    return _outcome(list(add_documents(Adder(store), [Document(text, "Pasted text")], finder)), [])


def add_file(store: Path, upload: Upload, finder: Finder) -> dict[str, Any]:
    """Add what can be read of a file, and report the rest, such as a broken line or a scanned page."""
    problems: list[InputError] = []
    documents = list(upload.documents(problems.append))
    if not any(document.text.strip() for document in documents):
        raise problems[0] if problems else InputError(f"{upload.name}: no text in this file; choose another")
    added = list(add_documents(Adder(store), documents, finder, Original(upload.name, upload.content)))
    return _outcome(added, [*map(str, problems), *filter(None, map(blank_pages, documents))])


def near_misses(document: Document, finder: Finder) -> bytes:
    """What the model nearly found, each marked as an investigator if it would be one."""
    names = finder.near_misses(document)
    together = replace(document, names=tuple(sorted([*document.names, *names], key=lambda name: name.start)))
    members = {name.start: name for name in investigators(together).names} if names else {}
    shown = [review.shown(members.get(name.start, name), {"investigator": name.start in members}) for name in names]
    return to_line({"names": shown})


def _outcome(added: Sequence[Added], problems: list[str]) -> dict[str, Any]:
    counts = {"added": sum(item.is_new for item in added), "documents": len(added)}
    return {"key": added[0].key, "problems": problems} | counts


def _names(document: Document) -> dict[str, Any]:
    return {"names": [name_record(name) for name in document.names]}
