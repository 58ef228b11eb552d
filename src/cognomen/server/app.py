"""The application: routes, static files, and errors as plain sentences."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from cognomen import __version__
from cognomen.annotation.store import StaleError, Store, UnknownDocumentError
from cognomen.errors import CognomenError
from cognomen.records import to_line
from cognomen.server import api, schemas
from cognomen.server.guard import Access, Guard
from cognomen.server.page import documents, downloads, uploads
from cognomen.server.workers import Workers, json_response

_STATIC = Path(__file__).with_name("static")
_STATUS: dict[type[Exception], int] = {UnknownDocumentError: 404, StaleError: 409}


def create_app(store: Path, access: Access, model: Path | None = None) -> FastAPI:
    app = FastAPI(
        title="cognomen",
        version=__version__,
        description="Find person names in scholarly text and parse them into first, middle and last name. "
        f"A request may be up to {access.limits.file_mb:g} MB.",
        docs_url=None,  # FastAPI's two viewers load their scripts from a CDN
        redoc_url=None,
    )
    app.state.store, app.state.limits, app.state.workers = Store(store), access.limits, Workers(model)
    app.add_middleware(Guard, access=access)
    app.add_exception_handler(CognomenError, _refuse)
    app.exception_handler(RequestValidationError)(_refuse_body)
    app.include_router(api.router)
    for module in (uploads, documents, downloads):
        app.include_router(module.router, prefix="/page", include_in_schema=False)
    # The Windows registry may call a script plain text, and browsers then refuse it as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/", include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.get("/healthz", operation_id="health")
    async def health() -> schemas.Health:
        """Answer at once, whatever work is under way."""
        return schemas.Health(status="ok", version=__version__)

    return app


async def _refuse(request: Request, error: Exception) -> Response:
    # An error that the file system caused, such as a full disk, is not the request's fault.
    return _problem(500 if isinstance(error.__cause__, OSError) else _STATUS.get(type(error), 422), str(error))


async def _refuse_body(request: Request, error: RequestValidationError) -> Response:
    problems = error.errors()
    if isinstance(error.body, bytes):
        return _problem(415, "the body is not marked as JSON; send the header 'Content-Type: application/json'")
    return _problem(422, "; ".join(map(_cause, problems[:3])))


def _cause(problem: Mapping[str, Any]) -> str:
    if problem["type"] == "json_invalid":
        return f"broken JSON ({problem['ctx']['error']} at character {problem['loc'][-1]}); send one JSON object"
    place = ".".join(map(str, problem["loc"][1:]))
    subject = f'"{place[:80]}"' if place else "the body"
    causes = {
        "missing": f"{subject} is missing",
        "extra_forbidden": f"{subject} is no field of this route (see /openapi.json)",
        "model_attributes_type": f"{subject} must be a JSON object",
    }
    return causes.get(problem["type"]) or f"{subject}: {problem['msg'].removeprefix('Value error, ')}"


def _problem(status: int, detail: str) -> Response:
    return json_response(to_line({"detail": detail}), status)
