"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cognomen import pipeline
from cognomen.annotation import review
from cognomen.annotation.intake import Added, add_documents, blank_pages
from cognomen.annotation.store import Adder, Original
from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.finder import Finder
from cognomen.investigators import investigators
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
    return to_line(_names(next(search.over([Document(text)], finder))))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document) for document in search.over(map(Document, texts), finder)]})


def find_in_file(
    upload: pipeline.Upload, reading: Reading, search: Search, export: pipeline.Export, finder: Finder
) -> tuple[bytes, list[Notice]]:
    """Return the export and its notices. A file is done whole or not at all."""
    notices: dict[Notice, None] = {}

    def report(problem: InputError | Notice) -> None:
        if isinstance(problem, InputError):
            raise problem
        notices[problem] = None

    return export.to_bytes(pipeline.run([upload], reading, search, finder, report), report), list(notices)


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
    return {"names": [name_record(name) for name in document.names]} | findings(document)
