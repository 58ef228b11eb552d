"""Downloading corrected names, and what the user should know beforehand."""

from typing import Annotated, Literal

from anyio import from_thread
from fastapi import APIRouter, Form, Query, Request, Response, UploadFile

from cognomen.annotation import review
from cognomen.annotation.exporting import exported
from cognomen.annotation.store import Store
from cognomen.corpus.store_format import Entry
from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.exporting import exported_bytes, merging_into
from cognomen.investigators.repeats import once_each
from cognomen.pipeline import Search
from cognomen.server.api import download
from cognomen.server.page.shared import SharedStore
from cognomen.server.schemas import FormatName, Strict, as_upload
from cognomen.writers import Export

_PLAIN_XML = "pubmed"  # the format whose extension and media type fit any merged record

router = APIRouter()


class Wanted(Strict):
    scope: Literal["document", "upload", "store"] = "document"
    investigators: bool = False


class Download(Wanted):
    """With ``into``, the investigators are merged into that XML record, and no ``format`` is needed."""

    format: FormatName = "jsonl"
    into: UploadFile | None = None
    unique: bool = False
    affiliations: bool = False
    fix_case: bool = False
    bom: bool = False
    join: str | None = None


@router.get("/documents/{key}/export")
def describe_export(key: str, wanted: Annotated[Wanted, Query()], store: SharedStore) -> dict[str, int]:
    """Count the names that a download would hold, and what is still open among them."""
    _, entries = _in_scope(store, key, wanted)
    members_only = wanted.investigators
    lists = [document.names for document in _documents(entries, investigators=members_only)]
    return {
        "names": sum(map(len, lists)),
        "repeats": sum(len(names) - len(once_each(names)) for names in lists) if members_only else 0,
        "doubts": sum(review.doubts(entry.annotation, members_only=members_only) for entry in entries),
        "disputes": sum(len(entry.annotation.open_disputes) for entry in entries),
    }


@router.post("/documents/{key}/export")
def export(key: str, form: Annotated[Download, Form()], store: SharedStore, request: Request) -> Response:
    title, entries = _in_scope(store, key, form)
    options = form.model_dump(include={"investigators", "affiliations", "fix_case", "bom", "join"})
    if form.into:
        record = from_thread.run(as_upload, form.into)
        _, how = merging_into(record, request.app.state.access.limits, Search(), Export(**options))
        title, format = record.name, _PLAIN_XML
    else:
        how, format = Export(format=form.format, **options), form.format
    notices: dict[Notice, None] = {}

    def report(problem: InputError | Notice) -> None:
        notices[Notice(problem.cause, problem.source, problem.place)] = None

    content = exported_bytes(_documents(entries, investigators=form.investigators, unique=form.unique), how, report)
    return download(content, title, format, list(notices))


def _in_scope(store: Store, key: str, wanted: Wanted) -> tuple[str, list[Entry]]:
    """A title for the download, and its entries in order."""
    opened = store.entry(key)
    if wanted.scope == "store":
        return store.path.name, [entry for upload in store.uploads() for entry in upload]
    if wanted.scope == "upload":
        return opened.record.get("source") or opened.id, store.upload_of(key)
    return opened.id, [opened]


def _documents(entries: list[Entry], **options: bool) -> list[Document]:
    return [document for entry in entries for document in exported(entry.annotation, **options)]
