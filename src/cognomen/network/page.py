"""One HTML file to look at the network in. Its style, script and data are all within it."""

import json
import sqlite3
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from operator import itemgetter
from string import Template
from typing import Any, BinaryIO

from cognomen.network.tables import people_rows, settings

_PART = 1_000  # people or works whose details the page parses at one time, when it first shows one of them


def write_page(database: sqlite3.Connection, out: BinaryIO) -> None:
    """The data's shape is described in ``static/page.js``."""
    template, style, script = (
        (files(__package__) / "static" / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    policy = f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    head, tail = Template(template).substitute(style=style, script=script, policy=policy).split("<!-- data -->")
    out.write(head.encode())
    names: list[list[str]] = []
    for part, rows in groupby(enumerate(people_rows(database, order="person")), lambda each: each[0] // _PART):
        details = []
        for _, (key, name, *_, variants, _, documents, own_pages, _, _, confidence) in rows:
            names.append([name, *(variant for variant in variants if variant != name)])
            details.append([key, own_pages, documents, confidence])
        out.write(_data(f"people-{part}", details))
    authors = database.execute("SELECT work, person FROM authors ORDER BY work, position")
    works = [[person for _, person in rows] for _, rows in groupby(authors, itemgetter(0))]
    max_authors = settings(database)["max_authors"]
    out.write(_data("index", {"names": names, "works": works, "partSize": _PART, "maxAuthors": max_authors}))
    sources = database.execute(
        """SELECT work, works.year, id, line FROM works JOIN listed USING (work)
        JOIN listings ON listings.listing = listed.listing JOIN documents USING (document)
        ORDER BY work, listed.listing"""
    )
    described = ([year, [row[2:] for row in rows]] for (_, year), rows in groupby(sources, itemgetter(0, 1)))
    for part, numbered in groupby(enumerate(described), lambda each: each[0] // _PART):
        out.write(_data(f"works-{part}", [work for _, work in numbered]))
    out.write(tail.encode())


def _data(name: str, content: Any) -> bytes:
    """Without any "<", nothing in users' text can end the element."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'.encode()


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
