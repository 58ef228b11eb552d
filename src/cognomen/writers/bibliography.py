"""What a bibliography says, in whatever format: an entry for each document, or for each of its works."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from anyascii import anyascii

from cognomen.document import Document, Work
from cognomen.errors import OutputError
from cognomen.writers import Export
from cognomen.writers.people import AUTHOR, EDITOR, Person, by_group, one_line, people, stated

Type = Literal["article", "paper", "chapter", "book", "other"]  # a paper is a conference's

_KEY = re.compile(r"(?!document\d+$)[\w:./+-]+", re.ASCII | re.IGNORECASE)
_CONFERENCE = re.compile(
    r"\b(?:proc\b(?!\.? (?:of the )?(?:nat|r\b|roy|ieee\W*$))|proceedings(?! of the (?:nat|roy|ieee\W*$))"
    r"|conf(?:\b|[eé]r)|symp(?:\b|os)|workshop|congr[eè]s|meeting|tagung)|大会|会议|研究会|학술대회|конференц",
    re.IGNORECASE,
)
_ET_AL = re.compile(r"\W{0,4}(?:et\.? al\b|and others\b|u\. ?a\.|и др\b|等|ほか|외)")


@dataclass(frozen=True, slots=True)
class Entry:
    """A field that is absent is empty. Each person's ``relation`` says what they did.

    ``printed`` is the work as its page prints it, with the volume, pages and publisher that have no field here.
    ``has_more_authors`` says that the page cuts the list short.
    """

    key: str
    people: list[Person]
    type: Type = "other"
    title: str = ""
    year: str = ""
    venue: str = ""
    doi: str = ""
    pmid: str = ""
    printed: str = ""
    has_more_authors: bool = False


def entries(documents: Iterable[Document], options: Export) -> Iterator[Entry]:
    """The entries, whose keys differ in more than case."""
    if options.works:
        uses: Counter[str] = Counter()
        for entry in (entry for document in documents for entry in _of_works(document, options)):
            uses[entry.key.lower()] += 1
            yield entry if (use := uses[entry.key.lower()]) == 1 else replace(entry, key=f"{entry.key}_{use}")
        return
    taken: set[str] = set()
    for number, document in enumerate(documents, 1):
        if everyone := _everyone(document, options):
            about = stated(document)
            key, title = about["id"], about["title"] or one_line(document.id)
            unique = key if _KEY.fullmatch(key) and key.lower() not in taken else f"document{number}"
            taken.add(key.lower())
            yield Entry(unique, everyone, title=title, year=about["year"], doi=about["doi"], pmid=about["pmid"])


def _everyone(document: Document, options: Export) -> list[Person]:
    """A group stands before its members, and with ``investigators`` they are the authors."""
    return [
        replace(one, relation=AUTHOR) if options.investigators else one
        for group, members in by_group(people(document, options))
        for one in ([Person(last=group, is_organisation=True), *members] if group else members)
    ]


def _of_works(document: Document, options: Export) -> Iterator[Entry]:
    if document.works is None:
        raise OutputError("its works have not been looked for; find them with --works", document.id or "text")
    for work in document.works:
        is_listed = document.kind == "page"
        everyone = _credited(document, work, options) if is_listed else _everyone(document, options)
        last_author = document.names[work.authors[-1]] if work.authors else None
        yield Entry(
            _key(everyone, work),
            everyone,
            _type(work),
            title=one_line(work.title or ""),
            year=str(work.year or ""),
            venue=one_line(work.venue or ""),
            doi=one_line(work.doi or ""),
            pmid=one_line(work.pmid or ""),
            printed=one_line(document.text[work.start : work.end]) if is_listed else "",
            has_more_authors=bool(last_author and _ET_AL.match(document.text, last_author.end)),
        )


def _credited(document: Document, work: Work, options: Export) -> list[Person]:
    """An implied owner comes first, unless the entry prints them after all."""

    def persons(indices: Iterable[int], relation: str) -> list[Person]:
        only = Document(document.text, document.id, tuple(document.names[index] for index in indices))
        return [replace(one, relation=relation) for one in people(only, options)]

    authors = persons(work.authors, AUTHOR)
    printed = {(one.last, one.given[:1]) for one in authors}
    implied = persons(() if work.owner is None else (work.owner,), AUTHOR)
    return [
        *(one for one in implied if (one.last, one.given[:1]) not in printed),
        *authors,
        *persons(work.editors, EDITOR),
    ]


def _type(work: Work) -> Type:
    if not work.venue:
        return "book" if work.editors else "other"
    return "paper" if _CONFERENCE.search(work.venue) else "chapter" if work.editors else "article"


def _key(everyone: list[Person], work: Work) -> str:
    """As "roeburn2019winter"."""
    words = re.findall("[a-z]{4,}", anyascii(work.title or "").lower())
    surname = re.sub("[^a-z]", "", anyascii(everyone[0].last).lower()) if everyone else ""
    return f"{surname[:20]}{work.year or ''}{''.join(words[:1])[:12]}" or "work"
