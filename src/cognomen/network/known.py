"""Links that need no model: by identifiers, by sites, by names in two scripts, and by works that are listed twice."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from cognomen.network.database import grouped, insert, unpack
from cognomen.network.duplicates import Works, redivided_authors, same_authors
from cognomen.network.identifiers import ORCID
from cognomen.network.joining import Link, Reason
from cognomen.network.likeness import first_name
from cognomen.network.sites import Home, Page, homes, sites
from cognomen.people.folding import FoldedName, words

# Set by judgement: no labelled data has sites, two scripts, or one work in several styles.
_SAME_SITE, _SAME_WORK, _SIDE_BY_SIDE = 0.98, 0.99, 0.99
_Value = TypeVar("_Value", str, int)


def known_links(database: sqlite3.Connection) -> list[Link]:
    """Return the links. On the way, give each site's pages its owner, and fill the tables of works."""
    pages = [Page(*row) for row in database.execute("SELECT document, id, owner, owner_key FROM documents")]
    home_of = homes(pages)
    links = [*_by_identifier(database), *_by_site(database, pages), *_by_script(database, home_of), *_by_work(database)]
    _place_groups(database, pages, home_of)
    return links


def _place_groups(database: sqlite3.Connection, pages: list[Page], home_of: dict[int, Home]) -> None:
    """Note the sites that list members. On one without rival owners, like names are likely one person."""
    pages_of: dict[Home, list[Page]] = {
        home_of[each]: [] for (each,) in database.execute("SELECT document FROM members")
    }
    for page in pages:
        if home_of[page.document] in pages_of:
            pages_of[home_of[page.document]].append(page)
    for home, own in pages_of.items():
        site = own[0].document if len({page.owner_key for page in own} - {None}) <= 1 else None
        rows = [(home if isinstance(home, str) else page.id, site, page.document) for page in own]
        database.executemany("UPDATE documents SET home = ?, site = coalesce(?, site) WHERE document = ?", rows)


def _by_identifier(database: sqlite3.Connection) -> Iterator[Link]:
    stated = database.execute("SELECT scheme, value, profile FROM identifiers ORDER BY 1, 2, 3")
    for (scheme, _), rows in groupby(stated, lambda row: row[:2]):
        first, *others = (profile for _, _, profile in rows)
        yield from (Link(first, other, 1.0, Reason.ORCID if scheme == ORCID else Reason.AUTHOR_ID) for other in others)


def _by_site(database: sqlite3.Connection, pages: list[Page]) -> Iterator[Link]:
    for site in sites(pages):
        first, *others = site.owners
        rows = [(first, site.pages[0].document, page.document) for page in site.pages]
        database.executemany("UPDATE documents SET owner = coalesce(owner, ?), site = ? WHERE document = ?", rows)
        yield from (Link(first, other, _SAME_SITE, Reason.SITE) for other in others)


def _by_script(database: sqlite3.Connection, home_of: dict[int, Home]) -> Iterator[Link]:
    """Link the names that stand side by side, and every name on their site that is written out like one of the two."""
    twins = database.execute("SELECT document, profile, other, name, other_name FROM twins").fetchall()
    if not twins:
        return
    spelt = _spelt_in_full(database, home_of, {home_of[document] for document, *_ in twins})
    # For a site and a spelling: the spellings that it stands beside, each with a profile of that pair.
    beside: dict[tuple[Home, str], dict[str, int]] = defaultdict(dict)
    for document, profile, other, *names in twins:
        home, (one, second) = home_of[document], (_in_any_order(words(name)) for name in names)
        if other is not None:
            yield Link(profile, other, _SIDE_BY_SIDE, Reason.TWO_SCRIPTS)
        if other is not None or (home, second) in spelt:  # else the brackets may as well hold a university
            beside[home, one].setdefault(second, profile)
            beside[home, second].setdefault(one, profile)
    for key, pairs in beside.items():
        for profile in pairs.values() if len(pairs) == 1 else ():
            yield from (Link(profile, other, _SAME_SITE, Reason.TWO_SCRIPTS) for other in spelt.get(key, ()))


def _spelt_in_full(
    database: sqlite3.Connection, home_of: dict[int, Home], wanted: set[Home]
) -> dict[tuple[Home, str], list[int]]:
    """The profiles of some sites, by each name of theirs whose first name is written out."""
    found: dict[tuple[Home, str], list[int]] = defaultdict(list)
    for profile, document, content in database.execute("SELECT profile, document, content FROM profiles"):
        for name in unpack(content).names if home_of[document] in wanted else ():
            if first_name(name):
                found[home_of[document], _in_any_order(name.given + name.last)].append(profile)
    return found


def _in_any_order(name: tuple[str, ...]) -> str:
    """The same for a name's words with or without spaces, and with the surname first or last."""
    letters = "".join(name)
    return min((letters[cut:] + letters[:cut] for cut in range(len(letters))), default="")


def _by_work(database: sqlite3.Connection) -> Iterator[Link]:
    """A work's authors are those of its fullest listing. Link the other listings' to them."""
    _group_listings(database)
    database.execute(
        """INSERT INTO credits SELECT listing, 1e9, owner FROM listings JOIN documents USING (document)
        WHERE with_owner AND owner IS NOT NULL"""
    )
    authorships = """SELECT work, listing, title, year, venue, doi, pmid, profile, short_key
        FROM listed JOIN listings USING (listing) LEFT JOIN credits USING (listing) LEFT JOIN profiles USING (profile)
        ORDER BY work, listing, position"""

    def names_of(profile: int) -> frozenset[FoldedName]:
        (content,) = database.execute("SELECT content FROM profiles WHERE profile = ?", [profile]).fetchone()
        return frozenset(unpack(content).names)

    for work, rows in grouped(database, authorships):
        listings = groupby(rows, lambda row: row[:6])
        authors = {key: dict(row[6:] for row in own if row[6] is not None) for key, own in listings}
        fullest = max(authors, key=lambda key: len(authors[key]))
        _, titles, years, *others = zip(*authors, strict=True)
        described = _commonest(titles), _commonest(sorted(filter(None, years), reverse=True)), *map(_commonest, others)
        insert(database, "works", [(work, fullest[0], *described, len(authors))])
        insert(database, "signatures", [(work, *each) for each in enumerate(authors[fullest])])
        for key in authors.keys() - {fullest}:
            for pair in same_authors(authors[fullest], authors[key]):
                yield Link(*pair, _SAME_WORK, Reason.WORK)
            for pair in redivided_authors(authors[fullest], authors[key], names_of):
                yield Link(*pair, _SAME_WORK, Reason.REDIVIDED)


def _group_listings(database: sqlite3.Connection) -> None:
    works = Works()
    for key in ("doi", "pmid", "beginning", "ending"):
        join = works.identify if key in ("doi", "pmid") else works.compare
        alike = f"SELECT {key}, content FROM listings WHERE {key} IS NOT NULL ORDER BY 1, listing"
        for _, rows in grouped(database, alike):
            if len(rows) > 1:
                join([unpack(content) for (content,) in rows])
    numbers = database.execute("SELECT listing FROM listings")
    insert(database, "listed", [(listing, works.partition.root(listing)) for (listing,) in numbers])


def _commonest(values: Iterable[_Value | None]) -> _Value | None:
    """Of those that are equally common, the shortest, and then the first."""
    stated = [value for value in values if value]
    if len(stated) < 2:
        return stated[0] if stated else None
    counts = Counter(stated)
    return min(counts, key=lambda value: (-counts[value], len(str(value))))
