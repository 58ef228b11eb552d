"""The CogNN paper's Validate: positions agree with the text, and every name has a legal form."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from cognomen.corpus.forms import form_of, roles_in
from cognomen.corpus.store_format import Entry, read_entry
from cognomen.corpus.store_records import to_label
from cognomen.corpus.store_values import Label, in_order
from cognomen.errors import InputError


def problems(folder: Path) -> list[InputError]:
    """Return everything that is wrong with a document, each with its file and position."""
    try:
        entry = read_entry(folder)
        if causes := list(_name_problems(entry)):
            return [InputError(cause, entry.file) for cause in causes]
        entry.annotation.document()  # for what is wrong with the rest
    except InputError as error:
        return [error]
    return []


def _name_problems(entry: Entry) -> Iterator[str]:
    labels: list[Label] = []
    for record in entry.record["names"]:
        try:
            labels.append(to_label(record, entry.text))
        except ValueError as error:
            yield str(error)
            continue
        if problem := _form_problem(labels[-1]):
            yield f"{_place(labels[-1])}: {problem}"
    for label, following in pairwise(in_order(labels)):
        if following.start < label.end:
            yield f"{_place(label)}: overlaps {_place(following)}; fix or remove one"


def _form_problem(label: Label) -> str | None:
    stated, derived = label.form, form_of(label.name)
    if derived is None:
        return "no form; give it one with 'cognomen annotate label'"
    if stated is None or stated.split() == derived.split():
        return None
    try:
        roles_in(stated)
    except ValueError as error:
        return str(error)
    return f'the form is {stated!r} but the parts give {derived!r}; remove whichever of "form" and "parts" is wrong'


def _place(label: Label) -> str:
    return f"{label.name.text!r} at {label.start}-{label.end}"
