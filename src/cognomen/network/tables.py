"""The network's tables, read from its database a row at a time (docs/network.md)."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

Row = dict[str, Any]
Values = tuple[Any, ...]


class Table(NamedTuple):
    """``columns`` has each one's type; a ``list`` holds strings. Any value but a list may be ``None``."""

    columns: dict[str, type]
    values: Callable[..., Iterator[Values]]

    def rows(self, database: sqlite3.Connection, **options: str) -> Iterator[Row]:
        return (dict(zip(self.columns, values, strict=True)) for values in self.values(database, **options))


def work_key(work: int) -> str:
    return f"w{work + 1}"


def settings(database: sqlite3.Connection) -> dict[str, Any]:
    """The options that the network was built with."""
    return dict(database.execute("SELECT option, value FROM settings"))


def _people(database: sqlite3.Connection, order: str = "key") -> Iterator[Values]:
    query = f"""
        SELECT key, name, first, middle, last, suffix, mentions, own, coalesce(works, 0), coalesce(coauthors, 0),
            confidence, orcid, lists FROM people
        LEFT JOIN (
            SELECT person, json_group_array(DISTINCT id) AS own FROM documents JOIN identities ON owner = profile
            GROUP BY person
        ) USING (person)
        LEFT JOIN (SELECT person, count(*) AS works FROM authors GROUP BY person) USING (person)
        LEFT JOIN (
            SELECT person, count(*) AS coauthors
            FROM (SELECT source AS person FROM edges UNION ALL SELECT target FROM edges) GROUP BY person
        ) USING (person)
        ORDER BY {order}"""
    for *names, mentions, own, works, coauthors, confidence, orcid, lists in database.execute(query):
        variants, documents, author_ids = json.loads(lists)
        pages = sorted(json.loads(own)) if own else []
        yield (*names, variants, mentions, documents, pages, works, coauthors, confidence, orcid, author_ids)


def work_authors(database: sqlite3.Connection, column: str) -> Iterator[list[Any]]:
    """Yield for each work, in order, a column of ``people`` for its authors. An edited volume has none."""
    authors = database.execute(
        f"""SELECT work, people.{column} FROM works LEFT JOIN authors USING (work) LEFT JOIN people USING (person)
        ORDER BY work, position"""
    )
    return ([value for _, value in rows if value is not None] for _, rows in groupby(authors, itemgetter(0)))


def _works(database: sqlite3.Connection) -> Iterator[Values]:
    works = database.execute(
        """SELECT work, works.year, works.title, listings, line, id, works.venue, works.doi, works.pmid FROM works
        JOIN listings USING (listing) JOIN documents USING (document) ORDER BY work"""
    )
    for authors, (work, year, title, *rest) in zip(work_authors(database, "key"), works, strict=True):
        yield work_key(work), year, title, authors, *rest


def _sources(database: sqlite3.Connection) -> Iterator[Values]:
    query = """SELECT work, id, start, end, line FROM listed JOIN listings USING (listing)
        JOIN documents USING (document) ORDER BY work, listing"""
    return ((work_key(work), *rest) for work, *rest in database.execute(query))


def _edges(database: sqlite3.Connection) -> Iterator[Values]:
    query = """SELECT one.key, other.key, weight, first_year, last_year, works, round(fraction, 6) FROM edges
        JOIN people AS one ON one.person = source JOIN people AS other ON other.person = target ORDER BY edges.rowid"""
    for *edge, works, fraction in database.execute(query):
        yield *edge, list(map(work_key, sorted(map(int, works.split(","))))), fraction


def _links(database: sqlite3.Connection) -> Iterator[Values]:
    return database.execute(
        """SELECT key, followed.name, document, other_name, other_document, followed.confidence, reason
        FROM followed JOIN people USING (person) ORDER BY followed.confidence, followed.rowid"""
    )


def _members(database: sqlite3.Connection, person: str = "key") -> Iterator[Values]:
    """A name in two scripts has one row. ``person`` is the column of ``people`` that stands for members and owners."""
    query = f"""
        SELECT member.{person}, member.name, home, head.{person}, position, former, from_year, to_year, probability,
            id, line, min(members.rowid) AS first
        FROM members JOIN documents USING (document) JOIN homes USING (document)
        JOIN identities USING (profile) JOIN people AS member USING (person)
        LEFT JOIN identities AS owning ON owning.profile = owner LEFT JOIN people AS head ON head.person = owning.person
        GROUP BY document, member.person, position, former, from_year, to_year ORDER BY first"""
    return ((*row[:5], bool(row[5]), *row[6:-1]) for row in database.execute(query))


def _pages(database: sqlite3.Connection) -> Iterator[Values]:
    """First the inputs, or parts of one, that gave no document; then each document."""
    problems = database.execute("SELECT DISTINCT source, remark FROM problems ORDER BY 1, rowid")
    for source, rows in groupby(problems, itemgetter(0)):
        yield source, None, 0, 0, 0, None, [remark for _, remark in rows]
    query = """SELECT id, kind, names, coalesce(works, 0), coalesce(members, 0), key, notices FROM documents
        LEFT JOIN (
            SELECT document, count(DISTINCT person) AS members FROM members JOIN identities USING (profile) GROUP BY 1
        ) USING (document)
        LEFT JOIN (
            SELECT document, count(DISTINCT work) AS works FROM listings JOIN listed USING (listing) GROUP BY document
        ) USING (document)
        LEFT JOIN identities ON profile = owner LEFT JOIN people USING (person) ORDER BY document"""
    yield from ((*page, json.loads(notices)) for *page, notices in database.execute(query))


_NAME = dict.fromkeys(("person", "name", "first", "middle", "last", "suffix"), str)
TABLES = {
    "people": Table(
        _NAME
        | {"variants": list, "mentions": int, "documents": list, "own_pages": list}
        | {"works": int, "coauthors": int, "confidence": float, "orcid": str, "author_ids": list},
        _people,
    ),
    "works": Table(
        {"work": str, "year": int, "title": str, "authors": list, "listings": int}
        | dict.fromkeys(("line", "document", "venue", "doi", "pmid"), str),
        _works,
    ),
    "sources": Table({"work": str, "document": str, "start": int, "end": int, "line": str}, _sources),
    "edges": Table(
        {"source": str, "target": str, "joint_works": int, "first_year": int, "last_year": int}
        | {"works": list, "fractional_weight": float},
        _edges,
    ),
    "links": Table(
        dict.fromkeys(("person", "name", "document", "other_name", "other_document"), str)
        | {"confidence": float, "reason": str},
        _links,
    ),
    "members": Table(
        dict.fromkeys(("person", "name", "site", "owner", "position"), str)
        | {"former": bool, "from_year": int, "to_year": int, "probability": float, "document": str, "line": str},
        _members,
    ),
    "pages": Table(
        {"document": str, "kind": str, "names": int, "works": int, "members": int, "owner": str, "notices": list},
        _pages,
    ),
}


def mention_records(database: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    """Yield the documents as ``find`` writes them, in the order of their ids, with ``person`` and ``work`` on names."""
    documents = "SELECT document, line FROM documents JOIN records ON records.rowid = record ORDER BY document"
    keys = """SELECT position, key, work FROM mentions JOIN identities USING (profile) JOIN people USING (person)
        LEFT JOIN listed USING (listing) WHERE document = ?"""
    for document, line in database.execute(documents):
        record = json.loads(line)
        for position, key, work in database.execute(keys, [document]):
            record["names"][position] |= {"person": key} if work is None else {"person": key, "work": work_key(work)}
        yield record
