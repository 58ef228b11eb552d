"""The tables that databases export, known by their headers. ``tables.toml`` has their layouts."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from cognomen.document import Document
from cognomen.identifiers import orcid_in
from cognomen.readers.bibliographic.cells import STYLES
from cognomen.readers.bibliographic.credits import organisation
from cognomen.readers.bibliographic.identifiers import agree, bearers, unplaced_orcids, with_listed_ids
from cognomen.readers.bibliographic.record import AUTHOR, Credit, Record, with_container

Row = Mapping[str, Any]  # cells by their columns' titles
Source = str | Sequence[str]  # a title, or a title and a pattern

_CONTAINER_AUTHOR = "container-author"
_LONGEST_TITLE, _FULL_CELL = 60, 32_767  # characters
_CUT_OFF = "its cell of authors is as long as Excel allows, so the last may be missing; export it as text, or as RIS"


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Where one database's table has what. The fields are described in ``tables.toml``."""

    known_by: Sequence[Sequence[str]]
    people: Mapping[str, Sequence[str]] = field(default_factory=dict)
    style: Mapping[str, str] = field(default_factory=dict)
    bodies: Sequence[str] = ()
    scopus_ids: Sequence[str] = ()
    listed_ids: Sequence[str] = ()
    unlisted: str | None = None
    description: Mapping[str, Sequence[Source]]

    @property
    def columns(self) -> list[str]:
        """The titles of all that is read."""
        sources = (each if isinstance(each, str) else each[0] for own in self.description.values() for each in own)
        people = (title for titles in self.people.values() for title in titles)
        return [*people, *self.bodies, *self.scopus_ids, *self.listed_ids, *sources]

    def record(self, row: Row) -> Record:
        cells = _Cells(row)
        credits = self._credits(cells)
        notices = [self.unlisted] if self.unlisted and not any(each.relation == AUTHOR for each in credits) else []
        if unplaced := unplaced_orcids(credits, cells.joined(self.listed_ids)):
            notices.append(unplaced)
        if len(cells.first(self.people.get(AUTHOR, ()))) == _FULL_CELL:
            notices.append(_CUT_OFF)
        return replace(self.work(row), credits=credits, notices=notices)

    def work(self, row: Row) -> Record:
        """The record without its people."""
        cells = _Cells(row)
        return Record((), **{key: cells.first(sources) for key, sources in self.description.items()})

    def _credits(self, cells: "_Cells") -> list[Credit]:
        def people(relation: str, titles: Sequence[str]) -> list[Credit]:
            title = next((title for title in titles if cells[title]), None)
            return list(STYLES[self.style.get(title, "semicolons")](cells[title], relation)) if title else []

        listed = {key: people(AUTHOR if key == _CONTAINER_AUTHOR else key, own) for key, own in self.people.items()}
        authors, of_book = listed.pop(AUTHOR, []), listed.pop(_CONTAINER_AUTHOR, [])
        numbers = re.findall(r"\d+", cells.first(self.scopus_ids))
        if len(numbers) == len(authors):
            authors = [replace(one, author_id=one.author_id or id) for one, id in zip(authors, numbers, strict=True)]
        authors = with_listed_ids(authors, cells.joined(self.listed_ids))
        groups = dict.fromkeys(map(str.strip, cells.joined(self.bodies).split(";")))
        own = with_container([*authors, *(organisation(name, AUTHOR) for name in groups if name)], of_book)
        return [*own, *(credit for credits in listed.values() for credit in credits)]


class Known(NamedTuple):
    """A layout, and the titles by which a header was known as it."""

    layout: Layout
    titles: Sequence[str]


class _Cells:
    """A row's texts, by the letters of their titles."""

    def __init__(self, row: Row) -> None:
        self._values = {_key(title): row[title] for title in reversed(list(row))}

    def __getitem__(self, title: str) -> str:
        value = self._values.get(_key(title))
        return "" if value is None else str(value).strip()

    def first(self, sources: Iterable[Source]) -> str:
        return next(filter(None, map(self._text, sources)), "")

    def joined(self, titles: Iterable[str]) -> str:
        return ";".join(self[title] for title in titles)

    def _text(self, source: Source) -> str:
        if isinstance(source, str):
            return self[source]
        found = re.search(source[1], self[source[0]])
        return found[1] if found else ""


@cache
def layouts() -> dict[str, Layout]:
    def layout(stated: dict[str, Any]) -> Layout:
        keys = ("id", "title", "date", "venue", "doi", "pmid")
        return Layout(description={key: stated.pop(key, ()) for key in keys}, **stated)

    stated = tomllib.loads(files(__package__).joinpath("tables.toml").read_text("utf-8"))
    return {name: layout(each) for name, each in stated.items()}


def recognised(header: Iterable[str]) -> Known | None:
    """The layout that a header has, if any."""
    titles = {_key(title): title.strip('" ') for title in header if len(title) <= _LONGEST_TITLE}
    fitting = (Known(layout, [titles[key] for key in keys]) for layout, keys in _signs() if titles.keys() >= keys)
    return next(fitting, None)


def work_in_row(row: Row) -> dict[str, str]:
    """What the row of any table says of its work, with the keys of ``Document.record``."""
    known = recognised(row)
    return (known.layout if known else layouts()["other"]).work(row).description


def with_author_ids(document: Document) -> Document:
    """Give the names of a known table's cell the ORCIDs and author ids that the rest of its row has for them."""
    if not document.row or not (known := recognised(document.row)):
        return document
    credits = [each for each in known.layout.record(document.row).credits if each.relation == AUTHOR]
    people, texts = [each for each in credits if not each.is_organisation], [name.text for name in document.names]
    spellings = [person.text for person in people]
    is_same_list = len(texts) == len(people) and all(map(agree, texts, spellings))
    names = list(document.names)
    for place, index in enumerate(range(len(people)) if is_same_list else bearers(texts, spellings)):
        if index is not None:
            name, person = names[place], people[index]
            orcid, author_id = name.orcid or orcid_in(person.orcid or ""), name.author_id or person.author_id
            names[place] = replace(name, orcid=orcid, author_id=author_id)
    unplaced = unplaced_orcids(names, _Cells(document.row).joined(known.layout.listed_ids))
    document = replace(document, names=tuple(names))
    return document.noting(unplaced) if unplaced else document


@cache
def _signs() -> list[tuple[Layout, Set[str]]]:
    return [(each, dict.fromkeys(map(_key, titles)).keys()) for each in layouts().values() for titles in each.known_by]


@lru_cache(maxsize=4096)
def _key(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))
