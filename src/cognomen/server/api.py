"""The public routes, under ``/v1``."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import accumulate
from pathlib import PurePosixPath
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.security import HTTPBearer

from cognomen.errors import Notice
from cognomen.server import jobs, schemas
from cognomen.server.workers import answer, run
from cognomen.terminal import counted
from cognomen.writers import FORMATS

NOTICES_HEADER = "Cognomen-Notices"
_HEADER_BYTES = 3_000  # proxies commonly allow 4 KB for all headers
_MULTIPART = "multipart/form-data"
_EXPORTED = {
    "content": {format.media_type: {} for format in FORMATS.values()},
    "headers": {NOTICES_HEADER: {"description": "A JSON array, if there are any.", "schema": {"type": "string"}}},
}

router = APIRouter(
    prefix="/v1",
    # This only describes the token in OpenAPI; the guard checks it.
    dependencies=[Depends(HTTPBearer(auto_error=False, description="Needed if the server was given a token."))],
    responses={"4XX": {"model": schemas.Problem, "description": "The request was refused."}},
    generate_unique_id_function=lambda route: route.name,
)


@router.post("/find", response_model=schemas.Names)
async def find(body: schemas.TextRequest, request: Request) -> Response:
    """Find and parse the names in a text."""
    return await answer(request, partial(jobs.find_in_text, body.text, body.search()), [body.text])


@router.post("/find/batch", response_model=schemas.Documents)
async def find_batch(body: schemas.TextsRequest, request: Request) -> Response:
    """Find the names in several texts; the answers come in the same order."""
    return await answer(request, partial(jobs.find_in_texts, body.texts, body.search()), body.texts)


@router.post("/find/file", response_class=Response, responses={200: _EXPORTED})
async def find_file(form: Annotated[schemas.FileRequest, Form(media_type=_MULTIPART)], request: Request) -> Response:
    """Find the names in an uploaded file, and return them in an export format."""
    uploads = [await schemas.as_upload(file) for file in (form.file, *form.supplement)]
    into, compare = [await schemas.as_upload(file) if file else None for file in (form.into, form.compare)]
    reading = form.reading(request.app.state.limits)
    job = partial(jobs.find_in_file, uploads, into, compare, reading, form.search(), form.export())
    content, notices = await run(request, job, [*uploads, *filter(None, (into, compare))])
    return download(content, uploads[0].name, "pubmed" if into else form.format, notices)


@router.post("/parse", response_model=schemas.ParsedNames)
async def parse(body: schemas.ParseRequest, request: Request) -> Response:
    """Parse strings that are known to be one name each."""
    return await answer(request, partial(jobs.parse, body.names, body.order), body.names)


def download(content: bytes, source: str, format: str, notices: Sequence[Notice] = ()) -> Response:
    """Return an export as an attachment that is named after its source."""
    stem = re.sub(r"[^\w-]+", "-", PurePosixPath(source).stem)[:80].strip("-") or "document"
    disposition = f"attachment; filename*=UTF-8''{quote(f'{stem}-names{FORMATS[format].extension}')}"
    headers = {"Content-Disposition": disposition} | ({NOTICES_HEADER: _as_header(notices)} if notices else {})
    return Response(content, headers=headers, media_type=FORMATS[format].media_type)


def _as_header(notices: Sequence[Notice]) -> str:
    """Return as many notices as fit, and one more that counts the rest."""
    sizes = accumulate(len(json.dumps(asdict(notice))) for notice in notices)
    shown = [notice for notice, size in zip(notices, sizes, strict=True) if size <= _HEADER_BYTES]
    if left_out := len(notices) - len(shown):
        shown.append(Notice(f"{counted(left_out, 'more notice')}; ask for the format jsonl to get each document's"))
    return json.dumps(list(map(asdict, shown)))
