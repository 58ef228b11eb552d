"""Paper 1's Validate: positions agree with the text, and every name has a legal form."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from cognomen.corpus.forms import form_of, roles_in
from cognomen.corpus.store_format import Entry, Label, read_entry, to_document, to_name
from cognomen.document import Name
from cognomen.errors import InputError


def problems(folder: Path) -> Iterator[str]:
    """Yield everything that is wrong with a document, each with its file and position."""
    try:
        entry = read_entry(folder)
        found = [f"{entry.file}: {problem}" for problem in _name_problems(entry)]
        if not found:
            to_document(entry)
    except InputError as error:
        found = [str(error)]
    yield from found


def _name_problems(entry: Entry) -> Iterator[str]:
    names: list[Name] = []
    for label in entry.labels["names"]:
        try:
            names.append(to_name(label, entry.text))
        except ValueError as error:
            yield str(error)
            continue
        if problem := _form_problem(label, names[-1]):
            yield f"{_place(names[-1])}: {problem}"
    for name, following in pairwise(sorted(names, key=lambda name: name.start)):
        if following.start < name.end:
            yield f"{_place(name)}: overlaps {_place(following)}; mend or remove one"


def _form_problem(label: Label, name: Name) -> str | None:
    stated, derived = label.get("form"), form_of(name)
    if derived is None:
        return "no form; give it one with 'cognomen annotate label'"
    if stated is None or stated.split() == derived.split():
        return None
    try:
        roles_in(stated)
    except ValueError as error:
        return str(error)
    return f'the form is {stated!r} but the parts give {derived!r}; remove whichever of "form" and "parts" is wrong'


def _place(name: Name) -> str:
    return f"{name.text!r} at {name.start}-{name.end}"
