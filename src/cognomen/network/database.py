"""The temporary SQLite database in which a network is built. It sorts and groups on disk what outgrows memory."""

import gc
import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any

from cognomen.errors import OutputError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
# Documents are numbered in the order of their ids, and all else in the order of the documents. So nothing depends on
# the order of the inputs.
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -100000;  -- kB
CREATE TABLE settings (option TEXT, value);
CREATE TABLE records (id TEXT, digest BLOB, line BLOB, UNIQUE (id, digest) ON CONFLICT IGNORE);
CREATE TABLE problems (source TEXT, remark TEXT, is_error INT);
CREATE TABLE documents (
    document INTEGER PRIMARY KEY, id TEXT, record INT, owner INT, owner_key TEXT,
    kind TEXT, names INT, notices TEXT, site INT, home TEXT
);
CREATE TABLE profiles (profile INTEGER PRIMARY KEY, document INT, short_key TEXT, content BLOB);
CREATE TABLE identifiers (scheme TEXT, value TEXT, profile INT);
CREATE TABLE members (
    document INT, profile INT, position TEXT, former INT, from_year INT, to_year INT, probability REAL, line TEXT
);
CREATE TABLE twins (document INT, profile INT, other INT, name TEXT, other_name TEXT);
CREATE TABLE mentions (
    document INT, position INT, profile INT, listing INT, PRIMARY KEY (document, position)
) WITHOUT ROWID;
CREATE TABLE listings (
    listing INTEGER PRIMARY KEY, document INT, start INT, end INT, line TEXT, spans TEXT,
    title TEXT, year INT, venue TEXT, doi TEXT, pmid TEXT, with_owner INT, beginning TEXT, ending TEXT, content BLOB
);
CREATE TABLE credits (listing INT, position INT, profile INT, PRIMARY KEY (listing, position)) WITHOUT ROWID;
CREATE TABLE blocks (block TEXT, profile INT);
CREATE TABLE listed (listing INTEGER PRIMARY KEY, work INT);
CREATE TABLE works (
    work INTEGER PRIMARY KEY, listing INT, title TEXT, year INT, venue TEXT, doi TEXT, pmid TEXT, listings INT
);
CREATE TABLE signatures (work INT, position INT, profile INT);
CREATE TABLE links (profile INT, other INT, confidence REAL, reason TEXT);
CREATE TABLE followed (
    person INT, name TEXT, document TEXT, other_name TEXT, other_document TEXT, confidence REAL, reason TEXT
);
CREATE TABLE identities (profile INTEGER PRIMARY KEY, person INT);
CREATE TABLE people (
    person INTEGER PRIMARY KEY, key TEXT, name TEXT, first TEXT, middle TEXT, last TEXT, suffix TEXT,
    variants TEXT, documents TEXT, own_pages TEXT, author_ids TEXT, mentions INT, confidence REAL, orcid TEXT
);
"""


def new_database() -> sqlite3.Connection:
    """Its file has no name, so it goes with the connection or the process."""
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(_SCHEMA)
    return database


@contextmanager
def needing_space() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
            raise
        raise OutputError(f"cannot write temporary files ({error}); set TMPDIR to a folder with more space") from error


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Building makes millions of small objects and no cycles, and Python would spend a tenth of the time on them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def insert(database: sqlite3.Connection, table: str, rows: list[Any]) -> None:
    if rows:
        database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * (len(rows[0]) - 1)})", rows)


def grouped(database: sqlite3.Connection, query: str) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each value of the first column, by which the query must sort, with the other columns of its rows."""
    return ((key, [row[1:] for row in rows]) for key, rows in groupby(database.execute(query), itemgetter(0)))


def storable(text: str) -> str:
    """SQLite holds valid UTF-8 only; a lone surrogate becomes a question mark."""
    return text if text.isascii() else text.encode("utf-8", "replace").decode()


# Only this process ever reads what it pickled.
pack, unpack = pickle.dumps, pickle.loads
