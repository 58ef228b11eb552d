"""The model's work behind the routes. Each function ends in a finder, and can be sent to another process."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cognomen import pipeline
from cognomen.annotation import review
from cognomen.annotation.doubts import searched
from cognomen.annotation.intake import Intake
from cognomen.annotation.shapes import shape_of
from cognomen.annotation.store import Store
from cognomen.corpus.store_values import Label
from cognomen.document import Document, Order
from cognomen.errors import InputError, Notice
from cognomen.exporting import exported_bytes, planned
from cognomen.files import Upload
from cognomen.finder import Finder
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.records import name_record, to_line
from cognomen.records.names import name_records
from cognomen.records.results import findings, step_results
from cognomen.writers import Export

Job = Callable[[Finder], bytes]

_PASTED = "Pasted text"


def find_in_text(text: str, search: Search, finder: Finder) -> bytes:
    return to_line(_names(next(search.over([Document(text)], finder)), search))


def find_in_texts(texts: Sequence[str], search: Search, finder: Finder) -> bytes:
    return to_line({"documents": [_names(document, search) for document in search.over(map(Document, texts), finder)]})


def find_in_file(
    uploads: Sequence[Upload],
    into: Upload | None,
    compare: Upload | None,
    reading: Reading,
    search: Search,
    export: Export,
    finder: Finder,
) -> tuple[bytes, list[Notice]]:
    """Return the export and its notices. The uploads are a file and its supplements, done whole or not at all."""
    notices: dict[Notice, None] = {}

    def report(problem: InputError | Notice) -> None:
        if isinstance(problem, InputError):
            raise problem
        notices[problem] = None

    search, export = planned(search, export, reading.limits, into=into, compare=compare)
    documents = pipeline.run(uploads, reading, search, finder, report)
    return exported_bytes(documents, export, report), list(notices)


def parse(strings: Sequence[str], order: Order | None, finder: Finder) -> bytes:
    return to_line({"names": [name and name_record(name) for name in finder.parse_all(strings, order=order)]})


def _names(document: Document, search: Search) -> dict[str, Any]:
    names = list(name_records(document, affiliations=search.affiliations))
    return {"names": names} | findings(document) | step_results(document)


def add_text(store: Path, text: str, search: Search, finder: Finder) -> bytes:
    intake = Intake(finder=finder, report=lambda _: None, search=search)  # its notices stay with the document
    return to_line(intake.add(Store(store), _PASTED, [Document(text, _PASTED)])._asdict() | {"errors": []})


def add_file(
    store: Path, upload: Upload, reading: Reading, search: Search, finder: Finder, *, replacing: str | None = None
) -> bytes:
    """Add what can be read of a file, perhaps in place of the upload with that key. The errors say what was left out.

    They and the notices stay with their documents too, where the page shows them.
    """
    problems: list[InputError | Notice] = []
    intake = Intake(finder=finder, report=problems.append, reading=reading, search=search)
    documents = intake.read(upload)
    errors = [problem for problem in problems if isinstance(problem, InputError)]
    if not any(document.text.strip() for document in documents):
        raise errors[0] if errors else InputError("no text to read; choose another file or column", upload.name)
    if replacing:
        added = intake.replace(Store(store), replacing, documents, upload)
    else:
        added = intake.add(Store(store), upload.name, documents, upload)
    return to_line(added._asdict() | {"errors": list(map(str, errors))})


def shape(
    upload: Upload, reading: Reading, header: bool | None, finder: Finder, *, otherwise: Job | None = None
) -> bytes:
    """A spreadsheet's columns to choose from. For another file, the answer is null or that of the other job."""
    if found := shape_of(upload, reading, finder, header=header):
        return to_line(asdict(found))
    return otherwise(finder) if otherwise else to_line(None)


def raise_doubts(store: Path, keys: Sequence[str], finder: Finder) -> None:
    """Raise the doubts of documents that were added without the model, or by a release that stored none."""
    opened = Store(store)
    for key in keys:
        opened.change(key, lambda annotation: annotation if annotation.searched else searched(annotation, finder))


def names_in(text: str, finder: Finder) -> bytes:
    """What the model makes of a selection: the several names that it finds there, and the whole as one name."""
    (one,) = finder.parse_all([text])
    several = [review.shown(Label(name)) for name in finder.find(text)]
    return to_line({"one": one and review.shown(Label(one)), "several": several if len(several) > 1 else []})
