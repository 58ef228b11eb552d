"""The last pass: from the links to the tables of people and edges."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, groupby
from operator import itemgetter

from cognomen.network.database import insert, storable, unpack
from cognomen.network.identifiers import ORCID
from cognomen.network.joining import Identity, Link, Partition, Reason, identities
from cognomen.network.labels import best_attested, person_key
from cognomen.people.folding import Spelling
from cognomen.progress import counting

SAME_PAGE = 0.97  # the precision of such links on the dev split of homepages
_FIRST = itemgetter(0)

Origins = dict[int, tuple[str, str]]  # each profile's digest, and its document's id


def make_people(database: sqlite3.Connection) -> None:
    """Only profiles that some chain of links connects need be in memory together."""
    connected = Partition()
    for profile, other in database.execute("SELECT profile, other FROM links"):
        connected.join(profile, other)
    insert(database, "components", sorted(connected.joined()))
    component = "coalesce(component, profile)"
    links = database.execute(
        f"""SELECT {component}, profile, other, confidence, reason FROM links
        LEFT JOIN components USING (profile) WHERE profile != other ORDER BY 1"""
    )
    profiles = database.execute(
        f"""SELECT {component}, content, digest, id FROM profiles LEFT JOIN components USING (profile)
        JOIN documents USING (document) ORDER BY 1, profile"""
    )
    link_groups, numbers = groupby(links, _FIRST), count()
    for _, rows in counting(groupby(profiles, _FIRST), "naming people"):
        members = [(unpack(content), digest, identifier) for _, content, digest, identifier in rows]
        own = [Link(*row[1:]) for row in next(link_groups)[1]] if len(members) > 1 else []
        origins = {profile.id: (digest, identifier) for profile, digest, identifier in members}
        for identity in identities([profile for profile, _, _ in members], own):
            _add_person(database, next(numbers), identity, origins)


def _add_person(database: sqlite3.Connection, person: int, identity: Identity, origins: Origins) -> None:
    spellings: dict[Spelling, int] = defaultdict(int)
    for profile in identity.profiles:
        for spelling, mentions in profile.spellings.items():
            spellings[spelling] += mentions
    best = best_attested(spellings)
    key = person_key(best, origins[identity.profiles[0].id][0])
    parts = (storable(part) or None for part in (str(best), best.first, best.middle, best.last, best.suffix))
    variants = dict.fromkeys(
        storable(str(spelling)) for spelling in sorted(spellings, key=lambda each: -spellings[each])
    )
    documents = dict.fromkeys(origins[profile.id][1] for profile in identity.profiles)
    mergers = list(_mergers(identity, origins)) if identity.links or len(variants) > 1 else []
    stated = sorted({each for profile in identity.profiles for each in profile.identifiers})
    orcid = next((storable(value) for scheme, value in stated if scheme == ORCID), None)
    author_ids = [storable(value) for scheme, value in stated if scheme != ORCID]
    lists = json.dumps([[*variants], [*documents], author_ids])
    confidence = min((merger[-2] for merger in mergers), default=None)
    insert(database, "people", [(person, key, *parts, sum(spellings.values()), confidence, orcid, lists)])
    insert(database, "identities", [(profile.id, person) for profile in identity.profiles])
    insert(database, "followed", [(person, *merger) for merger in mergers])


def _mergers(identity: Identity, origins: Origins) -> Iterator[tuple[str, str, str, str, float, str]]:
    """Yield the rows of ``links`` that hold all of a person's spellings and documents together."""
    ends = {}
    for profile in identity.profiles:
        best, document = str(best_attested(profile.spellings)), origins[profile.id][1]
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
        INSERT INTO sizes SELECT work, count(*) FROM authors GROUP BY work;
        CREATE TABLE edges AS SELECT
                one.person AS source, other.person AS target, count(*) AS weight, sum(1.0 / (size - 1)) AS fraction,
                min(year) AS first_year, max(year) AS last_year, group_concat(work) AS works
            FROM sizes JOIN works USING (work) JOIN authors AS one USING (work) JOIN authors AS other USING (work)
            WHERE size <= {max_authors:d} AND one.person < other.person GROUP BY 1, 2 ORDER BY 1, 2;
        """
    )
