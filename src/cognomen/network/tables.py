"""The network's tables, read from its database a row at a time (docs/network.md)."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

Row = tuple[Any, ...]


class Table(NamedTuple):
    """``columns`` has each one's type; a ``list`` holds strings. Any value but a list may be ``None``."""

    columns: dict[str, type]
    rows: Callable[[sqlite3.Connection], Iterator[Row]]


def work_key(work: int) -> str:
    return f"w{work + 1}"


def settings(database: sqlite3.Connection) -> dict[str, Any]:
    """The options that the network was built with."""
    return dict(database.execute("SELECT option, value FROM settings"))


def people_rows(database: sqlite3.Connection, order: str = "key") -> Iterator[Row]:
    query = f"""
        SELECT key, name, first, middle, last, suffix, variants, mentions, documents, own, coalesce(works, 0),
            coalesce(coauthors, 0), confidence FROM people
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
    for *names, variants, mentions, documents, own, works, coauthors, confidence in database.execute(query):
        pages = sorted(json.loads(own)) if own else []
        yield (*names, json.loads(variants), mentions, json.loads(documents), pages, works, coauthors, confidence)


def _works(database: sqlite3.Connection) -> Iterator[Row]:
    authors = database.execute("SELECT work, key FROM authors JOIN people USING (person) ORDER BY work, position")
    works = database.execute(
        """SELECT works.year, works.title, listings, line, id FROM works
        JOIN listings USING (listing) JOIN documents USING (document) ORDER BY work"""
    )
    for (work, own), (year, title, *source) in zip(groupby(authors, itemgetter(0)), works, strict=True):
        yield work_key(work), year, title, [key for _, key in own], *source


def _sources(database: sqlite3.Connection) -> Iterator[Row]:
    query = """SELECT work, id, start, end, line FROM listed JOIN listings USING (listing)
        JOIN documents USING (document) ORDER BY work, listing"""
    return ((work_key(work), *rest) for work, *rest in database.execute(query))


def _edges(database: sqlite3.Connection) -> Iterator[Row]:
    query = """SELECT one.key, other.key, weight, first_year, last_year, works FROM edges
        JOIN people AS one ON one.person = source JOIN people AS other ON other.person = target ORDER BY edges.rowid"""
    for *edge, works in database.execute(query):
        yield *edge, list(map(work_key, sorted(map(int, works.split(",")))))


def _links(database: sqlite3.Connection) -> Iterator[Row]:
    return database.execute(
        """SELECT key, followed.name, document, other_name, other_document, followed.confidence, reason
        FROM followed JOIN people USING (person) ORDER BY followed.confidence, followed.rowid"""
    )


_NAME = dict.fromkeys(("person", "name", "first", "middle", "last", "suffix"), str)
TABLES = {
    "people": Table(
        _NAME
        | {"variants": list, "mentions": int, "documents": list, "own_pages": list}
        | {"works": int, "coauthors": int, "confidence": float},
        people_rows,
    ),
    "works": Table(
        {"work": str, "year": int, "title": str, "authors": list, "listings": int, "line": str, "document": str}, _works
    ),
    "sources": Table({"work": str, "document": str, "start": int, "end": int, "line": str}, _sources),
    "edges": Table(
        {"source": str, "target": str, "joint_works": int, "first_year": int, "last_year": int, "works": list}, _edges
    ),
    "links": Table(
        dict.fromkeys(("person", "name", "document", "other_name", "other_document"), str)
        | {"confidence": float, "reason": str},
        _links,
    ),
}


def mention_records(database: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    """Yield the documents as ``find`` writes them, in the order of their ids, with ``person`` and ``work`` on names."""
    documents = "SELECT document, line FROM documents JOIN records ON records.rowid = record ORDER BY document"
    keys = """SELECT position, key, work FROM mentions JOIN identities USING (profile) JOIN people USING (person)
        LEFT JOIN listed USING (listing) WHERE document = ?"""
    for document, line in database.execute(documents):
        record = json.loads(line)
        for name in record["names"]:
            name["person"] = None  # stays so where a department or a chair bears the name
        for position, key, work in database.execute(keys, [document]):
            record["names"][position] |= {"person": key} if work is None else {"person": key, "work": work_key(work)}
        yield record
