"""The last pass: from the links to the tables of people and edges."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from cognomen.network.database import grouped, insert, storable, unpack
from cognomen.network.identifiers import ORCID
from cognomen.network.joining import Identity, Link, Partition, Reason, identities
from cognomen.network.labels import best_attested, person_key
from cognomen.people.folding import Spelling
from cognomen.progress import counting

SAME_PAGE = 0.97  # the precision of such links on the dev split of homepages


def make_people(database: sqlite3.Connection) -> None:
    """Only profiles that some chain of links connects need be in memory together."""
    connected = Partition()
    for profile, other in database.execute("SELECT profile, other FROM links"):
        connected.join(profile, other)
    database.create_function("component", 1, connected.root)
    links = grouped(database, "SELECT component(profile), * FROM links WHERE profile != other ORDER BY 1")
    query = "SELECT component(profile), content, id FROM profiles JOIN documents USING (document) ORDER BY 1, profile"
    pages_of, numbers = defaultdict(list), count()
    for owner, page in database.execute("SELECT owner, id FROM documents WHERE owner IS NOT NULL"):
        pages_of[owner].append(page)
    for _, rows in counting(grouped(database, query), "naming people"):
        members = {unpack(content): document for content, document in rows}
        document_of = {profile.id: document for profile, document in members.items()}
        for identity in identities(list(members), map(Link._make, next(links)[1] if len(members) > 1 else ())):
            own_pages = sorted({page for profile in identity.profiles for page in pages_of.get(profile.id, ())})
            _add_person(database, next(numbers), identity, document_of, own_pages)


def _add_person(
    database: sqlite3.Connection, person: int, identity: Identity, document_of: Mapping[int, str], own_pages: list[str]
) -> None:
    spellings = Counter[Spelling]()
    for profile in identity.profiles:
        spellings.update(profile.spellings)
    best = best_attested(spellings)
    key = person_key(best, identity.profiles[0].digest)
    parts = (storable(part) or None for part in (str(best), best.first, best.middle, best.last, best.suffix))
    variants = dict.fromkeys(storable(str(spelling)) for spelling, _ in spellings.most_common())
    documents = dict.fromkeys(document_of[profile.id] for profile in identity.profiles)
    mergers = list(_mergers(identity, document_of)) if identity.links or len(variants) > 1 else []
    stated = sorted({each for profile in identity.profiles for each in profile.identifiers})
    orcid = next((storable(value) for scheme, value in stated if scheme == ORCID), None)
    author_ids = [storable(value) for scheme, value in stated if scheme != ORCID]
    lists = map(json.dumps, ([*variants], [*documents], own_pages, author_ids))
    confidence = min((merger[-2] for merger in mergers), default=None)
    insert(database, "people", [(person, key, *parts, *lists, spellings.total(), confidence, orcid)])
    insert(database, "identities", [(profile.id, person) for profile in identity.profiles])
    insert(database, "followed", [(person, *merger) for merger in mergers])


def _mergers(identity: Identity, document_of: Mapping[int, str]) -> Iterator[tuple[str, str, str, str, float, str]]:
    """Yield the rows of ``links`` that hold all of a person's spellings and documents together."""
    ends = {}
    for profile in identity.profiles:
        best, document = str(best_attested(profile.spellings)), document_of[profile.id]
        ends[profile.id] = storable(best), document
        for other in dict.fromkeys(map(str, profile.spellings)):
            if other != best:
                yield *ends[profile.id], storable(other), document, SAME_PAGE, Reason.PAGE
    for one, other_profile, confidence, reason in identity.links:
        yield *ends[one], *ends[other_profile], confidence, reason


def make_edges(database: sqlite3.Connection, max_authors: int) -> None:
    """A work gives each of its authors a fractional weight of one, which their ties share."""
    database.executescript(
        f"""
        CREATE TABLE authors AS SELECT work, person, min(position) AS position
            FROM signatures JOIN identities USING (profile) GROUP BY work, person;
        CREATE INDEX authors_by_work ON authors (work, person);
        CREATE TABLE sizes AS SELECT work, count(*) AS size FROM authors GROUP BY work;
        CREATE TABLE edges AS SELECT
                one.person AS source, other.person AS target, count(*) AS weight, sum(1.0 / (size - 1)) AS fraction,
                min(year) AS first_year, max(year) AS last_year, json_group_array(work) AS works
            FROM sizes JOIN works USING (work) JOIN authors AS one USING (work) JOIN authors AS other USING (work)
            WHERE size <= {max_authors:d} AND one.person < other.person GROUP BY 1, 2 ORDER BY 1, 2;
        """
    )
