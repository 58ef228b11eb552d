"""One HTML file to look at the network in. Its style, script and data are all within it."""

import json
import sqlite3
from array import array
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from itertools import islice
from operator import itemgetter
from string import Template
from typing import Any, BinaryIO

from cognomen.network.database import grouped
from cognomen.network.tables import TABLES, settings

_PART = 1_000  # people or works whose details the page parses at one time, when it first shows one of them


def write_page(database: sqlite3.Connection, out: BinaryIO) -> None:
    """The data's shape is described in ``static/page.js``."""
    template, style, script = (
        (files(__package__) / "static" / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    policy = f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    head, tail = Template(template).substitute(style=style, script=script, policy=policy).split("<!-- data -->")
    out.write(head.encode())
    people = database.execute("SELECT key, own_pages, documents, confidence, orcid FROM people ORDER BY person")
    details = ([key, json.loads(own), json.loads(pages), *rest] for key, own, pages, *rest in people)
    out.writelines(_in_parts("people", details))
    out.writelines(_in_parts("works", _works(database)))
    number_of = dict(database.execute("SELECT key, person FROM people"))
    spellings = database.execute("SELECT name, variants FROM people ORDER BY person")
    columns = itemgetter("document", "names", "works", "members", "notices")
    pages = map(columns, TABLES["pages"].rows(database))
    gaps = [page for page in pages if page[-1] or not any(page[2:4])]
    stay, members = itemgetter("position", "former", "from_year", "to_year"), TABLES["members"].rows(database)
    shown = [[number_of[row["person"]], row["site"], number_of.get(row["owner"]), *stay(row)] for row in members]
    out.write(_data("member-rows", shown))
    out.write(_data("gap-rows", gaps))
    index = {
        "names": [list(dict.fromkeys([name or "", *json.loads(variants)])) for name, variants in spellings],
        "works": [[number_of[key] for key in row["authors"]] for row in TABLES["works"].rows(database)],
        "emptyPages": sum(not (works or members) for _, _, works, members, _ in gaps),
        "noticedPages": sum(bool(notices) for *_, notices in gaps),
        "partSize": _PART,
        "maxAuthors": settings(database)["max_authors"],
    }
    out.write(_data("index", index))
    out.write(tail.encode())


def _works(database: sqlite3.Connection) -> Iterator[list[Any]]:
    person_of = array("l", (person for (person,) in database.execute("SELECT person FROM identities ORDER BY profile")))
    sources = """SELECT work, works.title, works.year, works.venue, works.doi, id, line, spans FROM works
        JOIN listed USING (work) JOIN listings ON listings.listing = listed.listing JOIN documents USING (document)
        ORDER BY work, listed.listing"""
    for _, rows in grouped(database, sources):
        lines = [
            [document, line, [[person_of[profile], start, end] for profile, start, end in json.loads(spans)]]
            for *_, document, line, spans in rows
        ]
        yield [*rows[0][:4], lines]


def _in_parts(kind: str, details: Iterator[Any]) -> Iterator[bytes]:
    for number, part in enumerate(iter(lambda: list(islice(details, _PART)), [])):
        yield _data(f"{kind}-{number}", part)


def _data(name: str, content: Any) -> bytes:
    """Without any "<", nothing in users' text can end the element."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'.encode()


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
