"""Opening a document, and taking the page's edits of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NotRequired

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, FiniteFloat
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from cognomen.annotation import review
from cognomen.annotation.doubts import with_members
from cognomen.annotation.editing import Change, Edit, edited
from cognomen.annotation.store import StaleError
from cognomen.corpus.store_values import Annotation
from cognomen.document import Role
from cognomen.errors import InputError
from cognomen.records import to_line
from cognomen.server import jobs
from cognomen.server.page import SharedStore, with_doubts_raised
from cognomen.server.schemas import Strict
from cognomen.server.workers import answer, json_response

router = APIRouter()


class SentName(TypedDict):
    start: int
    end: int
    parts: list[tuple[int, int, Role]]
    by_word: NotRequired[bool]
    confidence: NotRequired[float]
    accepted: NotRequired[bool]
    investigator: NotRequired[bool]
    group: NotRequired[str]
    affiliation: NotRequired[str]
    role: NotRequired[str]
    extra: NotRequired[str]


@dataclass(frozen=True, kw_only=True)
class SentEdit(Edit):
    """Unknown keys are passed over, since the edit may have waited in a browser since an earlier release."""

    __pydantic_config__ = ConfigDict(extra="ignore")

    time: FiniteFloat = 0.0  # in milliseconds
    names: Sequence[Change[list[SentName]]] = ()  # type: ignore[assignment]

    def of(self, text: str) -> Edit:
        names = [Change(*(tuple(review.received(name, text) for name in side) for side in each)) for each in self.names]
        return replace(self, time=round(self.time / 1000, 3), names=names)  # type: ignore[arg-type]


class Edits(Strict):
    digest: str
    edits: list[SentEdit]


class Selected(Strict):
    text: str


@router.get("/documents/{key}")
def open_document(key: str, store: SharedStore, request: Request) -> Response:
    (entry,) = with_doubts_raised([store.entry(key)], store, request)
    return json_response(to_line(review.view(entry)))


@router.get("/documents/{key}/revision")
def revision(key: str, store: SharedStore) -> str | None:
    return store.revision(key)


@router.post("/documents/{key}/edits")
def take_edits(key: str, body: Edits, store: SharedStore) -> dict[str, Any]:
    """Answer with the revisions before and after, by which a page sees whether anyone else has changed something."""

    def changed(annotation: Annotation) -> Annotation:
        if body.digest != review.digest(store.path / key, annotation.text):
            raise StaleError("it was read again since, or the server has another store open now", annotation.id)
        try:
            return edited(with_members(annotation), (edit.of(annotation.text) for edit in body.edits))
        except (ValueError, RecursionError) as error:
            raise InputError(str(error), annotation.id) from error

    before, after = store.change(key, changed)
    return {"before": before.revision, "after": after.revision, "disputes": len(after.annotation.disputes)}


@router.post("/names")
async def names_in(body: Selected, request: Request) -> Response:
    return await answer(request, partial(jobs.names_in, body.text), [body.text])
