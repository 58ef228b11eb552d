"""The model's work behind the review page. Each function ends in a finder, and can be sent to another process."""

from collections.abc import Sequence
from pathlib import Path

from cognomen.annotation import review
from cognomen.annotation.doubts import searched
from cognomen.annotation.intake import Added, Intake
from cognomen.annotation.shapes import Shape, shape_of
from cognomen.annotation.store import Store
from cognomen.corpus.store_values import Label
from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.files import Upload
from cognomen.finder import Finder
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.records import to_line

_PASTED = "Pasted text"

Problems = list[InputError | Notice]


def add_text(store: Path, text: str, search: Search, finder: Finder) -> bytes:
    problems: Problems = []
    intake = Intake(finder=finder, report=problems.append, search=search)
    return _outcome(intake.add(Store(store), _PASTED, [Document(text, _PASTED)]), problems)


def add_file(store: Path, upload: Upload, reading: Reading, search: Search, finder: Finder) -> bytes:
    """Add what can be read of a file, and report the rest."""
    problems: Problems = []
    intake = Intake(finder=finder, report=problems.append, reading=reading, search=search)
    return _outcome(intake.add(Store(store), upload.name, _readable(intake, upload, problems), upload), problems)


def read_again(store: Path, key: str, upload: Upload, reading: Reading, search: Search, finder: Finder) -> bytes:
    problems: Problems = []
    intake = Intake(finder=finder, report=problems.append, reading=reading, search=search)
    added, ticket = intake.replace(Store(store), key, _readable(intake, upload, problems), upload)
    return _outcome(added, problems, ticket)


def shape(upload: Upload, reading: Reading, header: bool | None, finder: Finder) -> bytes:
    """A spreadsheet's columns to choose from, or null for another file."""
    return _offered(shape_of(upload, reading, finder, header=header))


def add_or_ask(
    store: Path, upload: Upload, reading: Reading, search: Search, header: bool | None, finder: Finder
) -> bytes:
    """Answer a spreadsheet with its columns, and add any other file at once."""
    found = shape_of(upload, reading, finder, header=header)
    return _offered(found) if found else add_file(store, upload, reading, search, finder)


def search(store: Path, keys: Sequence[str], finder: Finder) -> None:
    """Raise the doubts of documents that were added without the model, or by a release that stored none."""
    opened = Store(store)
    for key in keys:
        opened.change(key, lambda annotation: annotation if annotation.searched else searched(annotation, finder))


def names_in(text: str, finder: Finder) -> bytes:
    """What the model makes of a selection: the several names that it finds there, and the whole as one name."""
    (one,) = finder.parse_all([text])
    several = [review.shown(Label(name)) for name in finder.find(text)]
    return to_line({"one": one and review.shown(Label(one)), "several": several if len(several) > 1 else []})


def _offered(shape: Shape | None) -> bytes:
    return to_line(shape and shape._asdict() | {"columns": [offer._asdict() for offer in shape.columns]})


def _readable(intake: Intake, upload: Upload, problems: Problems) -> list[Document]:
    documents = intake.read(upload)
    if any(document.text.strip() for document in documents):
        return documents
    errors = (problem for problem in problems if isinstance(problem, InputError))
    raise next(errors, InputError("no text to read; choose another file or column", upload.name))


def _outcome(added: Added, problems: Problems, ticket: str | None = None) -> bytes:
    """Errors are what was left out. They and the notices stay with their documents too, where the page shows them."""
    errors = [str(problem) for problem in problems if isinstance(problem, InputError)]
    return to_line(added._asdict() | {"errors": errors, "ticket": ticket})
