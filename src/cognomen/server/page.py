"""The routes behind the review page. They are not public: they change with the page."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from anyio import to_thread
from fastapi import APIRouter, Depends, Form, Query, Request, Response

from cognomen.annotation import review
from cognomen.annotation.store import UnknownDocumentError, discard, entry_in
from cognomen.corpus.store_format import Entry, document_folders, to_document
from cognomen.document import Role
from cognomen.errors import InputError
from cognomen.records import to_line
from cognomen.server import jobs, page_jobs, schemas
from cognomen.server.api import SharedWorkers, download, json_response, read_upload
from cognomen.server.workers import is_large, is_large_file
from cognomen.writers import FORMATS


async def _store(request: Request) -> Path:
    store: Path = request.app.state.store
    return store


Store = Annotated[Path, Depends(_store)]

router = APIRouter(prefix="/page", include_in_schema=False)


class Pasted(schemas.Strict):
    text: str


class CorrectedName(schemas.Strict):
    start: int
    end: int
    parts: list[tuple[int, int, Role]]
    confidence: float | None
    group: str | None
    accepted: bool
    investigator: bool
    extra: str | None


class Corrections(schemas.Strict):
    revision: str
    names: list[CorrectedName]
    choices: list[Literal["a", "b", "neither"] | None]
    dismissed: list[list[int]]
    reviewed: bool
    uncertain: bool
    comment: str


class ExportQuery(schemas.ExportOptions):
    scope: Literal["document", "source", "store"] = "document"
    investigators: bool = False


@router.get("/store")
def describe_store(store: Store, request: Request) -> Response:
    formats = {name: format.extension for name, format in FORMATS.items()}
    described = {"folder": str(store), "formats": formats, "max_mb": request.app.state.access.limits.file_mb}
    return json_response(to_line(described | {"documents": list(_summaries(store))}))


@router.post("/texts")
async def add_text(body: Pasted, store: Store, workers: SharedWorkers) -> dict[str, Any]:
    if not body.text.strip():
        raise InputError("the text is empty; paste some text or choose a file")
    return await workers.run(partial(page_jobs.add_text, store, body.text), large=is_large(len(body.text)))


@router.post("/files")
async def add_file(
    form: Annotated[schemas.FileFields, Form()], store: Store, workers: SharedWorkers, request: Request
) -> dict[str, Any]:
    upload = await read_upload(form, request)
    return await workers.run(partial(page_jobs.add_file, store, upload), large=is_large_file(upload.content))


@router.get("/documents/{key}")
def open_document(key: str, store: Store) -> Response:
    return json_response(to_line(review.view(entry_in(store, key))))


@router.put("/documents/{key}")
def save_document(key: str, body: Corrections, store: Store) -> Response:
    marks = body.model_dump()
    revision, names, choices = marks.pop("revision"), marks.pop("names"), marks.pop("choices")
    entry = review.correct(entry_in(store, key), revision, names, choices, marks)
    return json_response(to_line({"revision": entry.revision, "spellings": review.spellings(to_document(entry).names)}))


@router.delete("/documents/{key}", status_code=204)
def discard_document(key: str, store: Store) -> None:
    discard(store, key)


@router.get("/documents/{key}/near-misses")
async def near_misses(key: str, store: Store, workers: SharedWorkers) -> Response:
    document = await to_thread.run_sync(lambda: to_document(entry_in(store, key)))
    return json_response(
        await workers.run(partial(page_jobs.near_misses, document), large=is_large(len(document.text)))
    )


@router.get("/documents/{key}/export")
def export(key: str, query: Annotated[ExportQuery, Query()], store: Store) -> Response:
    opened = entry_in(store, key)
    source = opened.labels.get("source")
    title, entries = opened.id, [opened]
    if query.scope == "store":
        title, entries = store.name, list(_entries(store))
    elif query.scope == "source" and source:
        title, entries = source, [entry for entry in _entries(store) if entry.labels.get("source") == source]
    documents = (review.exported(entry, investigators=query.investigators) for entry in entries)
    content = jobs.Export(query.format, query.investigators, query.fix_case, query.bom).of(documents)
    return download(content, title, query.format)


def _entries(store: Path) -> Iterator[Entry]:
    return (entry_in(store, folder.name) for folder in document_folders(store))


def _summaries(store: Path) -> Iterator[dict[str, Any]]:
    for folder in document_folders(store):
        try:
            yield review.summary(entry_in(store, folder.name))
        except UnknownDocumentError:
            yield {"key": folder.name, "id": folder.name, "problem": "a link, which is not followed; copy it instead"}
        except InputError as error:
            yield {"key": folder.name, "id": folder.name, "problem": str(error)}
