"""Opening a document, and taking the page's edits of it."""

from functools import partial
from typing import Any, NotRequired

from fastapi import APIRouter, Response
from pydantic import BaseModel, FiniteFloat
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from cognomen.annotation import review
from cognomen.annotation.editing import Change, Edit, edited
from cognomen.annotation.members import with_members
from cognomen.annotation.store import StaleError
from cognomen.corpus.store_values import Annotation, Choice, Label, Span
from cognomen.document import Role
from cognomen.errors import InputError
from cognomen.records import to_line
from cognomen.server.api import SharedWorkers, json_response
from cognomen.server.page import jobs
from cognomen.server.page.shared import SharedStore, with_doubts_raised
from cognomen.server.schemas import Strict
from cognomen.server.workers import is_large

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


class SentEdit(BaseModel):
    """An :class:`Edit`, each change as the pair of before and after.

    Other keys are passed over, since the edit may have waited in a browser since an earlier release.
    """

    tab: str
    number: int
    time: FiniteFloat = 0.0  # in milliseconds
    names: tuple[tuple[list[SentName], list[SentName]], ...] = ()
    groups: dict[str, tuple[str, str]] | None = None
    choices: dict[int, tuple[Choice | None, Choice | None]] | None = None
    dismissed: tuple[list[Span], list[Span]] | None = None
    settled: tuple[list[str], list[str]] | None = None
    reviewed: tuple[bool, bool] | None = None
    uncertain: tuple[bool, bool] | None = None
    notices_read: tuple[bool, bool] | None = None
    comment: tuple[str, str] | None = None

    def of(self, text: str) -> Edit:
        def labels(names: list[SentName]) -> tuple[Label, ...]:
            return tuple(review.received(name, text) for name in names)

        pairs = ("dismissed", "settled", "reviewed", "uncertain", "notices_read", "comment")
        changes: dict[str, Any] = {key: Change(*pair) for key in pairs if (pair := getattr(self, key))}
        return Edit(
            tab=self.tab,
            number=self.number,
            time=round(self.time / 1000, 3),
            names=[Change(labels(before), labels(after)) for before, after in self.names],
            groups={key: Change(*pair) for key, pair in (self.groups or {}).items()},
            choices={number: Change(*pair) for number, pair in (self.choices or {}).items()},
            **changes,
        )


class Edits(Strict):
    digest: str
    edits: list[SentEdit]


class Selected(Strict):
    text: str


@router.get("/documents/{key}")
def open_document(key: str, store: SharedStore, workers: SharedWorkers) -> Response:
    (entry,) = with_doubts_raised([store.entry(key)], store, workers)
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
async def names_in(body: Selected, workers: SharedWorkers) -> Response:
    return json_response(await workers.run(partial(jobs.names_in, body.text), large=is_large(len(body.text))))
