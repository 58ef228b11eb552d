"""A finished network, as Python sees it."""

import sqlite3
import weakref
from collections.abc import Collection, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from cognomen.network.database import collecting_seldom, needing_space
from cognomen.network.folder import write_folder
from cognomen.network.outputs import TableFormat, outputs
from cognomen.network.tables import TABLES, Row, mention_records, settings
from cognomen.terminal import counted


def _table(name: str) -> cached_property[list[Row]]:
    return cached_property(lambda network: list(TABLES[name].rows(network._database)))


class Network:
    """Who wrote what with whom. Each table is a list of rows, as ``pandas.DataFrame`` takes it, made when asked for."""

    people = _table("people")
    works = _table("works")
    sources = _table("sources")  # every line that lists a work
    edges = _table("edges")
    links = _table("links")  # why names were taken for one person, the most doubtful first
    members = _table("members")  # whom each page lists as belonging to its group, which makes no edge
    pages = _table("pages")  # what each document gave, and each input that could not be read

    def __init__(self, database: sqlite3.Connection, inputs: Collection[str]) -> None:
        self._database, self._inputs = database, inputs
        weakref.finalize(self, database.close)

    @property
    def counts(self) -> dict[str, int]:
        """How many documents, people, works and edges there are."""
        tables = ("documents", "people", "works", "edges")
        return {table: self._database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}

    def summary(self) -> str:
        """Return in words what was found, and on a second line what deserves a look in ``pages``."""
        counts = self.counts
        people = f"{counts['people']:,} {'person' if counts['people'] == 1 else 'people'}"
        totals = f"{people}, {counted(counts['works'], 'work')} and {counted(counts['edges'], 'edge')}"
        (failed,) = self._database.execute("SELECT count(DISTINCT source) FROM problems WHERE is_error").fetchone()
        empty, noticed = self._database.execute(
            """SELECT total(document NOT IN (SELECT document FROM listings UNION SELECT document FROM members)),
            total(notices != '[]') FROM documents"""
        ).fetchone()
        gaps = [
            (empty, "document", "gave no work or member"),
            (noticed, "document", "with notices"),
            (failed, "input", "failed"),
        ]
        remarks = ", ".join(f"{counted(int(count), noun)} {what}" for count, noun, what in gaps if count)
        return f"{totals} from {counted(counts['documents'], 'document')}\n{remarks}".rstrip()

    def mentions(self) -> Iterator[dict[str, Any]]:
        """Lazily yield the records of ``mentions.jsonl``."""
        yield from mention_records(self._database)

    def write(self, folder: str | Path, format: TableFormat = "csv") -> None:
        """Write the folder that ``cognomen network`` writes. An earlier one is replaced only by a whole new one."""
        files = {name: partial(write, self._database) for name, write in outputs(format).items()}
        about = {"tables": format, **settings(self._database), "counts": self.counts}
        with needing_space(), collecting_seldom():
            write_folder(Path(folder), files, about, self._inputs)
