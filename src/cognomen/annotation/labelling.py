"""The CogNN paper's Group_label, Index and Mask."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cognomen.annotation.doubts import answered
from cognomen.annotation.store import save
from cognomen.corpus.forms import with_form
from cognomen.corpus.store_format import Entry, read_entries
from cognomen.corpus.store_tables import is_in_one_cell
from cognomen.corpus.store_values import Label, touching
from cognomen.document import Document, Name
from cognomen.errors import InputError
from cognomen.names.words import words

MASK = "ANNOTATED"


@dataclass
class Outcome:
    """How often a string was labelled, and where it was passed over as a piece of another name."""

    labelled: int = 0
    passed_over: list[str] = field(default_factory=list)


def index(text: str, string: str, *, within_words: bool = False) -> list[tuple[int, int]]:
    """Return every position of a string. Any run of white space matches any other.

    Unless ``within_words``, a match may not cut a word: "Li" is not found in "Lima" or "Li-Na".
    """
    if not string.split():
        raise InputError("an empty string has no position; give the name to look for")
    spans = [match.span() for match in re.finditer(r"\s+".join(map(re.escape, string.split())), text)]
    if within_words or not spans:
        return spans
    inside = {offset for start, end in words(text) for offset in range(start + 1, end)}
    return [(start, end) for start, end in spans if start not in inside and end not in inside]


def mask(document: Document) -> str:
    """Return the text with each labelled name replaced, so that a proofreader sees the names still missing."""
    edges = [0, *(edge for name in document.names for edge in (name.start, name.end)), len(document.text)]
    return MASK.join(document.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def group_label(path: Path, strings: Sequence[str], form: str) -> dict[str, Outcome]:
    """Label names of one form at all their positions in a store or document.

    A new name replaces those inside it, but never cuts into one that reaches further. If a string does not fit
    the form, or a document is damaged, nothing is changed.
    """
    outcomes = {string: Outcome() for string in strings}
    changed: list[tuple[Entry, tuple[Label, ...]]] = []
    try:
        for string in outcomes:
            with_form(string.strip(), form)
        for entry in read_entries(path):
            labels = list(entry.annotation.labels)
            for string, outcome in outcomes.items():
                for start, end in _positions(entry, string):
                    if _place(labels, with_form(entry.text[start:end], form, start)):
                        outcome.labelled += 1
                    else:
                        outcome.passed_over.append(f"{entry.folder} {start}-{end}")
            if tuple(labels) != entry.annotation.labels:
                changed.append((entry, tuple(labels)))
    except ValueError as error:
        raise InputError(str(error)) from error
    for entry, new in changed:
        save(entry, answered(replace(entry.annotation, labels=new)))
    return outcomes


def _positions(entry: Entry, string: str) -> list[tuple[int, int]]:
    """The string's positions, but none that runs from one row of a table into the next."""
    rows = entry.annotation.rows
    return [(start, end) for start, end in index(entry.text, string) if is_in_one_cell(rows, start, end)]


def _place(labels: list[Label], name: Name) -> bool:
    """Put a name in place of the labels that it covers, unless one sticks out of it. It keeps what the last says."""
    place = touching(labels, name.start, name.end)
    covered = labels[place]
    if covered and (covered[0].start < name.start or covered[-1].end > name.end):
        return False
    former = covered[-1] if covered else Label(name)
    kept = replace(former.name, start=name.start, end=name.end, text=name.text, parts=name.parts, confidence=None)
    extra = {key: value for label in covered for key, value in label.extra.items()}
    labels[place] = [Label(kept, accepted=True, investigator=former.investigator, extra=extra)]
    return True
