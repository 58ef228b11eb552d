"""From documents with names to a network: sites, works, links, and then people and edges."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from operator import itemgetter

from cognomen.document import Document
from cognomen.errors import InputError, Notice, Report
from cognomen.network.clustering import Block
from cognomen.network.corrections import Corrections
from cognomen.network.database import collecting_seldom, insert, needing_space, new_database, storable, unpack
from cognomen.network.duplicates import Works, same_authors
from cognomen.network.intake import Intake, store_documents
from cognomen.network.joining import Identity, Link, Partition, identities
from cognomen.network.labels import best_attested, person_key
from cognomen.network.options import Linking
from cognomen.network.profiles import Profile, Vocabulary
from cognomen.network.result import Network
from cognomen.network.scheduling import block_linker
from cognomen.network.sites import Page, sites
from cognomen.people.folding import Spelling
from cognomen.progress import counting
from cognomen.terminal import counted

# Set by judgement: no labelled data has sites, or one work in several styles.
_SAME_SITE, _SAME_WORK = 0.98, 0.99
_FIRST = itemgetter(0)


def network_of(documents: Iterable[Document], linking: Linking, report: Report, paths: Iterable[str]) -> Network:
    """Return the network of documents that have their names. It is never written over the input ``paths``."""
    if not 0 <= linking.min_confidence <= 1:
        raise InputError(f"a confidence of {linking.min_confidence} is impossible; give one from 0 to 1")
    corrections = Corrections(linking.corrections)
    database = new_database()
    insert(database, "settings", [("min_confidence", linking.min_confidence), ("max_authors", linking.max_authors)])
    with needing_space(), collecting_seldom(), block_linker(linking.scheduler, linking.min_confidence) as link_blocks:
        store_documents(database, documents, report)
        intake = Intake(database, corrections)
        intake.run()
        stated = corrections.links()
        known = [*_link_sites(database), *_link_works(database)]
        known = [link for link in known if link.confidence >= linking.min_confidence]
        insert(database, "links", stated + known)
        for links in link_blocks(counting(_blocks(database, intake.vocabulary, known), "linking names")):
            insert(database, "links", links)
        _make_people(database)
        _make_edges(database, linking.max_authors)
    notices = list(corrections.unmatched())
    (large,) = database.execute("SELECT count(*) FROM works WHERE size > ?", [linking.max_authors]).fetchone()
    if large:
        cause = f"no edges for {counted(large, 'work')} of over {linking.max_authors:,} authors"
        notices.append(Notice(f"{cause}; raise --max-authors for them"))
    network = Network(database, linking.files(paths))
    if network.counts["documents"] and not network.counts["works"]:
        notices.append(Notice("no document lists a work with its authors, so there are no edges"))
    for notice in notices:
        report(notice)
    return network


def _link_sites(database: sqlite3.Connection) -> Iterator[Link]:
    """Give each site's pages its owner, and link the owner's profiles."""
    pages = [Page(*row) for row in database.execute("SELECT document, id, owner, owner_key FROM documents")]
    for site in sites(pages):
        first, *others = site.owners
        rows = [(first, site.pages[0].document, page.document) for page in site.pages]
        database.executemany("UPDATE documents SET owner = coalesce(owner, ?), site = ? WHERE document = ?", rows)
        yield from (Link(first, other, _SAME_SITE, "same site") for other in others)


def _link_works(database: sqlite3.Connection) -> Iterator[Link]:
    """Group the listings into works, whose authors are those of the fullest listing, and link the other listings'."""
    works = Works()
    for key in ("doi", "pmid", "beginning", "ending"):
        join = works.identify if key in ("doi", "pmid") else works.compare
        alike = database.execute(f"SELECT {key}, content FROM listings WHERE {key} IS NOT NULL ORDER BY 1, listing")
        for _, rows in groupby(alike, _FIRST):
            if len(contents := [content for _, content in rows]) > 1:
                join(list(map(unpack, contents)))
    numbers = database.execute("SELECT listing FROM listings")
    insert(database, "listed", [(listing, works.partition.root(listing)) for (listing,) in numbers])
    authorships = database.execute(
        """SELECT work, listing, title, year, profile, short_key FROM (
            SELECT listing, position, profile FROM mentions WHERE listing IS NOT NULL
            UNION ALL SELECT listing, 1e9, owner FROM listings JOIN documents USING (document)
            WHERE with_owner AND owner IS NOT NULL
        ) JOIN listed USING (listing) JOIN listings USING (listing) JOIN profiles USING (profile)
        ORDER BY work, listing, position"""
    )
    for work, rows in groupby(authorships, _FIRST):
        authors = {key: dict(row[4:] for row in own) for key, own in groupby(rows, itemgetter(1, 2, 3))}
        fullest = max(authors, key=lambda key: len(authors[key]))
        titles = Counter(title for _, title, _ in authors if title)
        title = min(titles, key=lambda each: (-titles[each], len(each)), default=None)
        years = Counter(year for _, _, year in authors if year)
        year = max(years, key=lambda each: (years[each], each), default=None)
        insert(database, "works", [(work, fullest[0], title, year, len(authors), len(authors[fullest]))])
        insert(database, "signatures", [(work, *each) for each in enumerate(authors[fullest])])
        for key in authors.keys() - {fullest}:
            for pair in same_authors(authors[fullest].items(), authors[key].items()):
                yield Link(*pair, _SAME_WORK, "same work")
    database.execute("DELETE FROM listed WHERE work NOT IN (SELECT work FROM works)")  # those of no known author


def _blocks(database: sqlite3.Connection, vocabulary: Vocabulary, known: list[Link]) -> Iterator[Block]:
    """Yield each block of more than one profile."""
    links_of: dict[int, list[Link]] = defaultdict(list)
    for link in sorted(known):
        links_of[link.profile].append(link)
    members = database.execute(
        """SELECT block, content, site FROM blocks JOIN profiles USING (profile) JOIN documents USING (document)
        WHERE block IN (SELECT block FROM blocks GROUP BY block HAVING count(*) > 1) ORDER BY block, profile"""
    )
    for key, rows in groupby(members, _FIRST):
        profiles = [_placed(unpack(content), site) for _, content, site in rows]
        present = {profile.id for profile in profiles}
        links = [link for profile in profiles for link in links_of.get(profile.id, ()) if link.other in present]
        yield Block(key, profiles, vocabulary.rarities(profiles), links)


def _placed(profile: Profile, site: int | None) -> Profile:
    return profile if site is None or profile.place is None else profile._replace(place=site)


def _make_people(database: sqlite3.Connection) -> None:
    """Only profiles that some chain of links connects need be in memory together."""
    connected = Partition()
    for profile, other in database.execute("SELECT profile, other FROM links"):
        connected.join(profile, other)
    insert(database, "components", sorted(connected.joined()))
    component = "coalesce(component, profile)"
    links = database.execute(
        f"""SELECT {component}, profile, other, confidence, reason FROM links
        LEFT JOIN components USING (profile) ORDER BY 1"""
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


def _add_person(
    database: sqlite3.Connection, person: int, identity: Identity, origins: dict[int, tuple[str, str]]
) -> None:
    """``origins`` has each profile's digest and its document's id."""
    spellings: Counter[Spelling] = Counter()
    for profile in identity.profiles:
        spellings.update(profile.spellings)
    best = best_attested(spellings)
    key = person_key(best, origins[identity.profiles[0].id][0])
    parts = (storable(part) or None for part in (str(best), best.first, best.middle, best.last, best.suffix))
    variants = dict.fromkeys(storable(str(spelling)) for spelling, _ in spellings.most_common())
    documents = dict.fromkeys(origins[profile.id][1] for profile in identity.profiles)
    confidence = min((link.confidence for link in identity.links), default=None)
    row = (person, key, *parts, json.dumps([*variants]), spellings.total(), json.dumps([*documents]), confidence)
    insert(database, "people", [row])
    insert(database, "identities", [(profile.id, person) for profile in identity.profiles])
    if identity.links:
        ends = {p.id: (storable(str(best_attested(p.spellings))), origins[p.id][1]) for p in identity.profiles}
        rows = [(person, *ends[one], *ends[other], *rest) for one, other, *rest in identity.links]
        insert(database, "followed", rows)


def _make_edges(database: sqlite3.Connection, max_authors: int) -> None:
    database.executescript(
        f"""
        CREATE TABLE authors AS SELECT work, person, min(position) AS position
            FROM signatures JOIN identities USING (profile) GROUP BY work, person;
        CREATE INDEX authors_by_work ON authors (work, person);
        CREATE TABLE edges AS SELECT
                one.person AS source, other.person AS target, count(*) AS weight,
                min(year) AS first_year, max(year) AS last_year, group_concat(work) AS works
            FROM works JOIN authors AS one USING (work) JOIN authors AS other USING (work)
            WHERE size <= {max_authors:d} AND one.person < other.person GROUP BY 1, 2 ORDER BY 1, 2;
        """
    )
