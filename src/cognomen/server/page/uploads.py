"""Listing the store, and adding, reading again, removing and restoring its uploads."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response, UploadFile
from pydantic import Field

from cognomen.annotation import review
from cognomen.annotation.store import TRASH
from cognomen.annotation.uploads import copy_in, original_of
from cognomen.corpus.store_format import Entry, document_folders
from cognomen.document import Order
from cognomen.errors import InputError
from cognomen.files import Upload
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.records import to_line
from cognomen.server import jobs
from cognomen.server.page import SharedStore
from cognomen.server.schemas import Strict, as_upload
from cognomen.server.workers import answer, json_response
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
            limits=request.app.state.limits,
        )


class NewFile(HowToRead):
    """A spreadsheet without a column is answered with its columns, unless it is wanted ``as_text``."""

    file: UploadFile
    as_text: bool = False


class Keys(Strict):
    keys: list[str]


def _original(key: str, store: SharedStore) -> Upload:
    if original := original_of(store.upload_of(key)):
        return original
    raise InputError("the store has no copy of its file; add the file again", store.entry(key).id)


Original = Annotated[Upload, Depends(_original)]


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
            "options": upload[0].options,
            "documents": summaries,
        }

    uploads = [upload for upload in map(described, store.uploads(note)) if upload["documents"]]
    settings = {
        "folder": str(store.path),
        "formats": {name: format.extension for name, format in FORMATS.items()},
        "has_trash": bool(document_folders(store.path / TRASH)),
        "max_mb": request.app.state.limits.file_mb,
    }
    return json_response(to_line(settings | {"uploads": uploads, "damaged": damaged}))


@router.post("/texts")
async def add_text(body: Pasted, store: SharedStore, request: Request) -> Response:
    if not body.text.strip():
        raise InputError("the text is empty; paste some text or choose a file")
    return await answer(request, partial(jobs.add_text, store.path, body.text, Search(order=body.order)), [body.text])


@router.post("/files")
async def add_file(form: Annotated[NewFile, Form()], store: SharedStore, request: Request) -> Response:
    upload, reading = await as_upload(form.file), form.reading(request)
    add = partial(jobs.add_file, store.path, upload, reading, Search(order=form.order))
    ask = partial(jobs.shape, upload, reading, form.header, otherwise=add)
    return await answer(request, add if form.column or form.as_text else ask, [upload])


@router.post("/documents/{key}/shape")
async def shape(upload: Original, body: HowToRead, request: Request) -> Response:
    return await answer(request, partial(jobs.shape, upload, body.reading(request), body.header), [upload])


@router.post("/documents/{key}/reading")
async def read_again(key: str, upload: Original, body: HowToRead, store: SharedStore, request: Request) -> Response:
    job = partial(jobs.add_file, store.path, upload, body.reading(request), Search(order=body.order), replacing=key)
    return await answer(request, job, [upload])


@router.get("/trash")
def describe_trash(store: SharedStore) -> Response:
    """What was removed, or replaced by another reading, the last first."""

    def described(ticket: str, entries: list[Entry]) -> dict[str, Any]:
        first = entries[0]
        name = first.record.get("source") or first.id if len(entries) > 1 else first.id
        return {"ticket": ticket, "name": name, "options": first.options, "opening": review.opening(first)}

    return json_response(to_line([described(*removal) for removal in store.removals().items()]))


@router.post("/trash")
def discard(body: Keys, store: SharedStore) -> str:
    return store.discard(body.keys)


@router.post("/trash/{ticket}/restore")
def restore(ticket: str, store: SharedStore) -> None:
    store.restore(ticket)
