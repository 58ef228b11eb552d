"""The model's work behind the review page. Each function ends in a finder, and can be sent to another process."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cognomen.annotation import review
from cognomen.annotation.intake import Added, add_documents, blank_pages
from cognomen.annotation.store import Adder, Original
from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.finder import Finder
from cognomen.investigators import investigators
from cognomen.records import to_line
from cognomen.server.jobs import Upload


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
