"""Paper 1's Group_label, Index and Mask."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cognomen.annotation.store import save
from cognomen.corpus.forms import with_form
from cognomen.corpus.store_format import Entry, Label, read_entries, to_document, to_label
from cognomen.document import Document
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
    changed: list[tuple[Entry, list[Label]]] = []
    try:
        for string in outcomes:
            with_form(string.strip(), form)
        for entry in read_entries(path):
            to_document(entry)
            before = labels = in_order(entry.labels["names"])
            for string, outcome in outcomes.items():
                for start, end in index(entry.text, string):
                    label = to_label(with_form(entry.text[start:end], form, start)) | {"accepted": True}
                    if (placed := _placed(labels, label)) is None:
                        outcome.passed_over.append(f"{entry.folder} {start}-{end}")
                    else:
                        labels = placed
                        outcome.labelled += 1
            if labels != before:
                changed.append((entry, labels))
    except ValueError as error:
        raise InputError(str(error)) from error
    for entry, labels in changed:
        save(entry, {"names": labels})
    return outcomes


def in_order(labels: Iterable[Label]) -> list[Label]:
    return sorted(labels, key=lambda label: label["start"])


def _placed(labels: list[Label], new: Label) -> list[Label] | None:
    """The labels with ``new`` in place of those that it covers, or ``None`` if one sticks out of it."""
    low = bisect_right(labels, new["start"], key=lambda label: label["end"])
    high = bisect_left(labels, new["end"], key=lambda label: label["start"])
    covered = labels[low:high]
    if covered and (covered[0]["start"] < new["start"] or covered[-1]["end"] > new["end"]):
        return None
    kept = {key: value for label in covered for key, value in label.items() if key != "confidence"}
    return [*labels[:low], kept | new, *labels[high:]]
