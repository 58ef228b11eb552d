"""Listing the store, and adding, reading again, removing and restoring its uploads."""

from functools import partial
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import Field

from cognomen.annotation import review
from cognomen.annotation.store import TRASH, Store
from cognomen.annotation.uploads import copy_in, original_of
from cognomen.corpus.store_format import Entry, document_folders
from cognomen.document import Order
from cognomen.errors import InputError
from cognomen.files import Upload
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.records import to_line
from cognomen.server.api import SharedWorkers, json_response
from cognomen.server.page import jobs
from cognomen.server.page.shared import SharedStore
from cognomen.server.schemas import Strict, as_upload
from cognomen.server.workers import is_large, is_large_file
from cognomen.writers import FORMATS

router = APIRouter()


class Pasted(Strict):
    text: str
    order: Order | None = None


class HowToRead(Strict):
    """Without ``header``, it is worked out whether a spreadsheet has one."""

    column: list[str] = Field(default_factory=list)
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    order: Order | None = None

    def reading(self, request: Request) -> Reading:
        return Reading(
            column=self.column,
            header=self.header is not False or not self.column,
            separator=self.separator if self.column else None,
            encoding=self.encoding,
            limits=request.app.state.access.limits,
        )


class NewFile(HowToRead):
    """A spreadsheet without a column is answered with its columns, unless it is wanted ``as_text``."""

    file: UploadFile
    as_text: bool = False


class Keys(Strict):
    keys: list[str]


@router.get("/store")
def describe_store(store: SharedStore, request: Request) -> Response:
    damaged: list[dict[str, str]] = []

    def note(key: str, error: InputError) -> None:
        damaged.append({"key": key, "problem": str(error)})

    def described(upload: list[Entry]) -> dict[str, Any]:
        summaries = []
        for entry in upload:
            try:
                summaries.append(review.summary(entry))
            except InputError as error:
                note(entry.key, error)
        return {
            "source": upload[0].record.get("source"),
            "has_original": any(map(copy_in, upload)),
            "options": upload[0].origin.options if upload[0].origin else {},
            "documents": summaries,
        }

    uploads = [upload for upload in map(described, store.uploads(note)) if upload["documents"]]
    settings = {
        "folder": str(store.path),
        "formats": {name: format.extension for name, format in FORMATS.items()},
        "has_trash": bool(document_folders(store.path / TRASH)),
        "max_mb": request.app.state.access.limits.file_mb,
    }
    return json_response(to_line(settings | {"uploads": uploads, "damaged": damaged}))


@router.post("/texts")
async def add_text(body: Pasted, store: SharedStore, workers: SharedWorkers) -> Response:
    if not body.text.strip():
        raise InputError("the text is empty; paste some text or choose a file")
    job = partial(jobs.add_text, store.path, body.text, Search(order=body.order))
    return json_response(await workers.run(job, large=is_large(len(body.text))))


@router.post("/files")
async def add_file(
    form: Annotated[NewFile, Form()], store: SharedStore, workers: SharedWorkers, request: Request
) -> Response:
    upload, reading = await as_upload(form.file), form.reading(request)
    what = (store.path, upload, reading, Search(order=form.order))
    job = partial(jobs.add_file, *what) if form.column or form.as_text else partial(jobs.add_or_ask, *what, form.header)
    return json_response(await workers.run(job, large=is_large_file(upload.content)))


@router.post("/documents/{key}/shape")
async def shape(key: str, body: HowToRead, store: SharedStore, workers: SharedWorkers, request: Request) -> Response:
    upload = await to_thread.run_sync(_original, store, key)
    job = partial(jobs.shape, upload, body.reading(request), body.header)
    return json_response(await workers.run(job, large=is_large_file(upload.content)))


@router.post("/documents/{key}/reading")
async def read_again(
    key: str, body: HowToRead, store: SharedStore, workers: SharedWorkers, request: Request
) -> Response:
    upload = await to_thread.run_sync(_original, store, key)
    job = partial(jobs.read_again, store.path, key, upload, body.reading(request), Search(order=body.order))
    return json_response(await workers.run(job, large=is_large_file(upload.content)))


@router.get("/trash")
def describe_trash(store: SharedStore) -> Response:
    """What was removed, or replaced by another reading, the last first."""

    def described(ticket: str, entries: list[Entry]) -> dict[str, Any]:
        first = entries[0]
        name = first.record.get("source") or first.id if len(entries) > 1 else first.id
        options = first.origin.options if first.origin else {}
        return {"ticket": ticket, "name": name, "options": options, "opening": review.opening(first)}

    return json_response(to_line([described(*removal) for removal in store.removals().items()]))


@router.post("/trash")
def discard(body: Keys, store: SharedStore) -> str:
    return store.discard(body.keys)


@router.post("/trash/{ticket}/restore")
def restore(ticket: str, store: SharedStore) -> None:
    store.restore(ticket)


def _original(store: Store, key: str) -> Upload:
    if original := original_of(store.upload_of(key)):
        return original
    raise InputError("the store has no copy of its file; add the file again", store.entry(key).id)
