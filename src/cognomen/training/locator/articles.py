"""Labelled articles. A label gives only the members' names, so these are matched to the places that print them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import Any

from cognomen.corpus import read_labelled
from cognomen.document import Document, Name
from cognomen.errors import InputError
from cognomen.finder import Finder
from cognomen.investigators import wording
from cognomen.investigators.clauses import Clause, clauses
from cognomen.investigators.paragraphs import Paragraph, paragraphs
from cognomen.readers import read

_WHOLE_ARTICLES = ("study-groups/train", "study-groups/dev", "articles/dev")
_LONGEST_SLIP = 2  # names
_LISTS = ("investigators/train", "investigators/dev")


@dataclass(frozen=True, slots=True)
class Example:
    """``article`` is the same for all variations of one. Names that are ``undecided`` may be members or not."""

    article: str
    paragraphs: tuple[Paragraph, ...]
    members: frozenset[Name]
    undecided: frozenset[Name] = frozenset()


def whole_articles(
    corpus: Path, finder: Finder, splits: Sequence[str] = _WHOLE_ARTICLES
) -> Iterator[tuple[dict[str, Any], Document]]:
    """Yield each article's labels, and its text with the names that the finder finds."""
    for split in splits:
        path = corpus / f"{split}.jsonl"
        if not path.is_file():
            raise InputError("no such file; give a data folder laid out as in docs/training.md", path)
        for labels in map(json.loads, path.read_text("utf-8").splitlines()):
            (document,) = finder.pipe(read(path.parent / labels["file"]))
            yield labels, document


def article_example(labels: Mapping[str, Any], document: Document) -> Example:
    """The members are the clauses that hold the labelled names in their order, which authors' own statements do not."""
    text = paragraphs(document)
    found = clauses(text)
    wanted = [_letters(f"{one['given']} {one['last']}") for one in labels["investigators"]]
    matched = _in_order([clause for clause in found if text[clause.sentence.paragraph].kind != "byline"], wanted)
    if 2 * len(matched) < len(wanted):
        matched = max(matched, _in_order(found, wanted), key=len)
    listed = [
        number
        for number, clause in enumerate(found)
        if 2 * len(matched.intersection(clause.names)) >= len(clause.names)
    ]
    members = {name for number in listed for name in found[number].names}
    # A name or two without a match, within the list, are misread or are hospitals named after people.
    slips = ([name for clause in found[one + 1 : other] for name in clause.names] for one, other in pairwise(listed))
    undecided = {name for slip in slips if len(slip) <= _LONGEST_SLIP for name in slip}
    undecided |= {name for clause in found if not matched.isdisjoint(clause.names) for name in clause.names}
    return Example(_article(labels["id"]), tuple(text), frozenset(members), frozenset(undecided - members))


def list_examples(corpus: Path) -> Iterator[Example]:
    """Lists that were cut out of their articles. Their labels do not say who is merely thanked beside the list."""
    for split in _LISTS:
        for document in read_labelled(corpus / f"{split}.jsonl.gz"):
            text = paragraphs(document)
            beside = (
                clause for clause in clauses(text) if {"thanks", "help"} & set(wording.cues(clause.sentence.text))
            )
            undecided = frozenset(name for clause in beside for name in clause.names)
            yield Example(_article(document.id), tuple(text), frozenset(document.names) - undecided, undecided)


def homepage_examples(corpus: Path) -> Iterator[Example]:
    """Personal pages, whose students and co-authors are listed much like members, but are no study group."""
    for document in read_labelled(corpus / "homepages" / "train.jsonl.gz"):
        yield Example(_article(document.id), tuple(paragraphs(document)), frozenset())


def _in_order(found: Sequence[Clause], wanted: Sequence[str]) -> set[Name]:
    names = [name for clause in found for name in clause.names]
    matcher = SequenceMatcher(None, [_letters(f"{name.given or ''} {name.last}") for name in names], wanted, False)
    return {name for start, _, size in matcher.get_matching_blocks() for name in names[start : start + size]}


def _article(identifier: str) -> str:
    return identifier.partition("/")[2].partition("#")[0]


def _letters(name: str) -> str:
    """The same however a name is divided, ordered or punctuated."""
    return "".join(sorted(filter(str.isalpha, "".join(wording.words(name)))))
