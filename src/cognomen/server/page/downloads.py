"""Downloading corrected names, and what the user should know beforehand."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from anyio import from_thread
from fastapi import APIRouter, Form, Request, Response
from pydantic import Json

from cognomen.annotation import doubts, review
from cognomen.annotation.exporting import exported
from cognomen.annotation.store import Store
from cognomen.corpus.store_format import Entry
from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.exporting import exported_bytes
from cognomen.files import Upload
from cognomen.inputs import whole_file
from cognomen.investigators.repeats import once_each
from cognomen.server.api import download
from cognomen.server.page import SharedStore, with_doubts_raised
from cognomen.server.schemas import ExportOptions, as_upload
from cognomen.writers.merge import Record

_PLAIN_XML = "pubmed"  # the format whose extension and media type fit any merged record

router = APIRouter()


class Download(ExportOptions):
    """With ``into``, the investigators are merged into that XML record, and no ``format`` is needed.

    ``groups`` has the record's group author for each of the page's groups that is to go there.
    """

    scope: Literal["document", "upload", "store"] = "document"
    investigators: bool = False
    unique: bool = False
    groups: Json[dict[str, str]] | None = None
    affiliations: bool = False

    def record(self, request: Request) -> Upload | None:
        return whole_file(from_thread.run(as_upload, self.into), request.app.state.limits) if self.into else None

    def entries(self, store: Store, key: str) -> list[Entry]:
        if self.scope == "store":
            return [entry for upload in store.uploads() for entry in upload]
        return store.upload_of(key) if self.scope == "upload" else [store.entry(key)]


Asked = Annotated[Download, Form()]


@router.post("/documents/{key}/export/preview")
def preview(key: str, form: Asked, store: SharedStore, request: Request) -> dict[str, Any]:
    """Count the names that a download would hold, and say what is still open. For a merge, say what it would do."""
    entries = with_doubts_raised(form.entries(store, key), store, request)
    members_only, record = form.investigators, form.record(request)
    lists = [document.names for entry in entries for document in exported(entry.annotation, investigators=members_only)]
    names = [name for each in lists for name in each]
    counts = [(entry.is_table, doubts.count(entry.annotation, members_only=members_only)) for entry in entries]
    return {
        "names": len(names),
        "repeats": sum(len(each) - len(once_each(each)) for each in lists) if members_only else 0,
        "described": sum(bool(name.affiliation or name.role) for name in names),
        "doubts": sum(count for is_table, count in counts if not is_table),
        "rows": sum(count for is_table, count in counts if is_table),
        "disputes": sum(len(entry.annotation.open_disputes) for entry in entries),
        "notices": [line for entry in entries for line in _notices(entry, is_one_of_many=len(entries) > 1)],
        "groups": list(dict.fromkeys(name.group or "" for name in names)),
        "merge": record and _merging(entries, form, record),
    }


@router.post("/documents/{key}/export")
def export(key: str, form: Asked, store: SharedStore, request: Request) -> Response:
    entry, record = store.entry(key), form.record(request)
    content, notices = _written(form.entries(store, key), form, record)
    if record:
        return download(content, record.name, _PLAIN_XML, notices)
    title = {"store": store.path.name, "upload": entry.record.get("source")}.get(form.scope) or entry.id
    return download(content, title, form.format, notices)


def _notices(entry: Entry, *, is_one_of_many: bool) -> list[str]:
    """What is known to be wrong with a document's file, even if someone has dealt with it."""
    prefix = f"{entry.id}: " if is_one_of_many else ""
    return [prefix + review.worded(notice) for notice in entry.annotation.notices]


def _merging(entries: list[Entry], form: Download, record: Upload) -> dict[str, Any]:
    """The record's group authors, and what the merge would say. It may fail until a group is chosen."""
    try:
        remarks = list(map(review.worded, reversed(_written(entries, form, record)[1])))
    except InputError as error:
        remarks = [error.cause]
    return {"groups": Record(record).groups, "remarks": remarks}


def _written(entries: list[Entry], form: Download, record: Upload | None) -> tuple[bytes, list[Notice]]:
    wanted = {"investigators": form.investigators, "unique": form.unique}
    documents = (_in_groups(d, form.groups or {}) for entry in entries for d in exported(entry.annotation, **wanted))
    notices: list[Any] = []
    content = exported_bytes(documents, replace(form.export(), into=record), notices.append)
    return content, list(dict.fromkeys(notices))


def _in_groups(document: Document, groups: dict[str, str]) -> Document:
    names = (replace(name, group=groups.get(name.group or "") or name.group) for name in document.names)
    return replace(document, names=tuple(names)) if groups else document
