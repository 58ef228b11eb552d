"""The public routes, under ``/v1``."""

import re
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.security import HTTPBearer

from cognomen.server import jobs, schemas
from cognomen.server.workers import Workers, is_large, is_large_file
from cognomen.writers import FORMATS


async def _workers(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


SharedWorkers = Annotated[Workers, Depends(_workers)]

router = APIRouter(
    prefix="/v1",
    # This only describes the token in OpenAPI; the guard checks it.
    dependencies=[Depends(HTTPBearer(auto_error=False, description="Needed if the server was given a token."))],
    responses={"4XX": {"model": schemas.Problem, "description": "The request was refused."}},
    generate_unique_id_function=lambda route: route.name,
)


@router.post("/find", response_model=schemas.Names)
async def find(body: schemas.TextRequest, workers: SharedWorkers) -> Response:
    """Find and divide the names in a text."""
    job = partial(jobs.find_in_text, body.text, body.search())
    return json_response(await workers.run(job, large=is_large(len(body.text))))


@router.post("/find/batch", response_model=schemas.Documents)
async def find_batch(body: schemas.TextsRequest, workers: SharedWorkers) -> Response:
    """Find the names in several texts; the answers come in the same order."""
    job = partial(jobs.find_in_texts, body.texts, body.search())
    return json_response(await workers.run(job, large=_are_large(body.texts)))


@router.post(
    "/find/file",
    response_class=Response,
    responses={200: {"content": {format.media_type: {} for format in FORMATS.values()}}},
)
async def find_file(
    form: Annotated[schemas.FileRequest, Form(media_type="multipart/form-data")],
    workers: SharedWorkers,
    request: Request,
) -> Response:
    """Find the names in an uploaded file, and return them in an export format."""
    upload = await read_upload(form, request)
    export = jobs.Export(form.format, form.investigators, form.fix_case, form.bom)
    job = partial(jobs.find_in_file, upload, form.search(), export)
    return download(await workers.run(job, large=is_large_file(upload.content)), upload.name, form.format)


@router.post("/parse", response_model=schemas.ParsedNames)
async def parse(body: schemas.ParseRequest, workers: SharedWorkers) -> Response:
    """Divide strings that are known to be one name each."""
    return json_response(await workers.run(partial(jobs.parse, body.names, body.order), large=_are_large(body.names)))


async def read_upload(form: schemas.FileFields, request: Request) -> jobs.Upload:
    name = re.split(r"[/\\]", form.file.filename or "")[-1] or "upload"
    limits = request.app.state.access.limits
    return jobs.Upload(name, await form.file.read(), form.column or None, form.encoding or None, limits)


def json_response(content: bytes) -> Response:
    return Response(content, media_type="application/json")


def download(content: bytes, source: str, format: str) -> Response:
    """Return an export as an attachment that is named after its source."""
    stem = re.sub(r"[^\w-]+", "-", PurePosixPath(source).stem)[:80].strip("-") or "document"
    disposition = f"attachment; filename*=UTF-8''{quote(f'{stem}-names{FORMATS[format].extension}')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=FORMATS[format].media_type)


def _are_large(texts: list[str]) -> bool:
    return is_large(sum(map(len, texts)) + 20 * len(texts))  # even an empty text costs something
