"""The network's tables, read from its database a row at a time (docs/network.md)."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Row = dict[str, Any]

_WORK_KEY = "'w' || (work + 1)"
_READERS: dict[type, Callable[[Any], Any]] = {list: json.loads, bool: bool}  # for the types that SQLite lacks


class Table:
    """A query, with the names of its columns of each type but text. Any value but a list of strings may be ``None``."""

    def __init__(self, query: str, typed: Mapping[type, str]) -> None:
        self._query = query
        self._types = {name: kind for kind, names in typed.items() for name in names.split()}

    def columns(self, database: sqlite3.Connection) -> dict[str, type]:
        described = database.execute(f"SELECT * FROM ({self._query}) LIMIT 0").description
        return {name: self._types.get(name, str) for name, *_ in described}

    def rows(self, database: sqlite3.Connection) -> Iterator[Row]:
        names = list(self.columns(database))
        readers = {name: _READERS[kind] for name, kind in self._types.items() if kind in _READERS}
        for values in database.execute(self._query):
            row = dict(zip(names, values, strict=True))
            for name, read in readers.items():
                row[name] = read(row[name])
            yield row


TABLES = {
    "people": Table(
        """SELECT key AS person, name, first, middle, last, suffix, variants, mentions, documents, own_pages,
            coalesce(works, 0) AS works, coalesce(coauthors, 0) AS coauthors, confidence, orcid, author_ids FROM people
        LEFT JOIN (SELECT person, count(*) AS works FROM authors GROUP BY person) USING (person)
        LEFT JOIN (
            SELECT person, count(*) AS coauthors
            FROM (SELECT source AS person FROM edges UNION ALL SELECT target FROM edges) GROUP BY person
        ) USING (person)
        ORDER BY key""",
        {list: "variants documents own_pages author_ids", int: "mentions works coauthors", float: "confidence"},
    ),
    "works": Table(
        f"""SELECT {_WORK_KEY} AS work, works.year, works.title, (
                SELECT json_group_array(key)
                FROM (SELECT key FROM authors JOIN people USING (person) WHERE work = works.work ORDER BY position)
            ) AS authors, listings, line, id AS document, works.venue, works.doi, works.pmid
        FROM works JOIN listings USING (listing) JOIN documents USING (document) ORDER BY works.work""",
        {list: "authors", int: "year listings"},
    ),
    "sources": Table(
        f"""SELECT {_WORK_KEY} AS work, id AS document, start, end, line
        FROM listed JOIN listings USING (listing) JOIN documents USING (document) ORDER BY listed.work, listing""",
        {int: "start end"},
    ),
    "edges": Table(
        f"""SELECT one.key AS source, other.key AS target, weight AS joint_works, first_year, last_year, (
                SELECT json_group_array({_WORK_KEY}) FROM (SELECT value AS work FROM json_each(works) ORDER BY 1)
            ) AS works, round(fraction, 6) AS fractional_weight
        FROM edges JOIN people AS one ON one.person = edges.source JOIN people AS other ON other.person = edges.target
        ORDER BY edges.rowid""",
        {list: "works", int: "joint_works first_year last_year", float: "fractional_weight"},
    ),
    "links": Table(
        """SELECT key AS person, followed.name, document, other_name, other_document, followed.confidence, reason
        FROM followed JOIN people USING (person) ORDER BY followed.confidence, followed.rowid""",
        {float: "confidence"},
    ),
    # A name in two scripts has one row.
    "members": Table(
        """SELECT member.key AS person, member.name, home AS site, head.key AS owner, position, former, from_year,
            to_year, probability, id AS document, line
        FROM members JOIN documents USING (document)
        JOIN identities USING (profile) JOIN people AS member USING (person)
        LEFT JOIN identities AS owning ON owning.profile = owner LEFT JOIN people AS head ON head.person = owning.person
        GROUP BY members.document, member.person, position, former, from_year, to_year ORDER BY min(members.rowid)""",
        {bool: "former", int: "from_year to_year", float: "probability"},
    ),
    # First the inputs, or parts of one, that gave no document; then each document.
    "pages": Table(
        """WITH pages (number, document, kind, names, works, members, owner, notices) AS (
            SELECT -1, source, NULL, 0, 0, 0, NULL, json_group_array(DISTINCT remark) FROM problems GROUP BY source
            UNION ALL SELECT document, id, kind, names, coalesce(works, 0), coalesce(members, 0), key, notices
            FROM documents LEFT JOIN identities ON profile = owner LEFT JOIN people USING (person)
            LEFT JOIN (
                SELECT document, count(DISTINCT person) AS members FROM members JOIN identities USING (profile)
                GROUP BY 1
            ) USING (document)
            LEFT JOIN (
                SELECT document, count(DISTINCT work) AS works FROM listings JOIN listed USING (listing) GROUP BY 1
            ) USING (document)
        ) SELECT document, kind, names, works, members, owner, notices FROM pages ORDER BY number, document""",
        {list: "notices", int: "names works members"},
    ),
}


def settings(database: sqlite3.Connection) -> dict[str, Any]:
    """The options that the network was built with."""
    return dict(database.execute("SELECT option, value FROM settings"))


def mention_records(database: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    """Yield the documents as ``find`` writes them, in the order of their ids, with ``person`` and ``work`` on names."""
    documents = "SELECT document, line FROM documents JOIN records ON records.rowid = record ORDER BY document"
    keys = f"""SELECT position, key, {_WORK_KEY} FROM mentions JOIN identities USING (profile)
        JOIN people USING (person) LEFT JOIN listed USING (listing) WHERE document = ?"""
    for document, line in database.execute(documents):
        record = json.loads(line)
        for position, person, work in database.execute(keys, [document]):
            record["names"][position] |= {"person": person, "work": work} if work else {"person": person}
        yield record
