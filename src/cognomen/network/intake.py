"""The first pass: each document by itself gives listings, an owner and profiles."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b

from cognomen.document import Document, Name, Work
from cognomen.errors import Notice, Report
from cognomen.network.corrections import Corrections
from cognomen.network.database import insert, pack, storable
from cognomen.network.duplicates import KEY_LETTERS, Listing, bare_doi, folded_words
from cognomen.network.likeness import blocks
from cognomen.network.profiles import Profile, Vocabulary, coauthor_key, profiles, units
from cognomen.people.eponyms import without_eponyms
from cognomen.people.folding import words
from cognomen.people.linking import authorships, link
from cognomen.people.owner import page_owner
from cognomen.progress import counting
from cognomen.records import from_record, to_line, to_record
from cognomen.works import find_works

_BIBLIOGRAPHY = 200  # works, beyond which standing in one document says little about two like names
_SEVERAL = 3
_DIGEST_BYTES = 5
_NAMES_ONLY = (
    "holds nothing but names, so it lists no works; if it is from a Parquet batch of cognomen 0.1, run that again"
)


def store_documents(database: sqlite3.Connection, documents: Iterable[Document], report: Report) -> None:
    """Keep each document with its works, and one that is given twice once."""
    has_warned = False
    for given in counting(documents):
        document = find_works(given) if given.works is None else given
        for notice in document.notices[len(given.notices) :]:
            report(notice)
        line = to_line(to_record(document))
        insert(database, "records", [(storable(document.id), blake2b(line, digest_size=16).digest(), line)])
        if not has_warned and _holds_only_names(document):
            has_warned = True
            report(Notice(_NAMES_ONLY, document.id))


def _holds_only_names(document: Document) -> bool:
    if len(document.names) < _SEVERAL or document.kind != "page":
        return False
    ends, starts = [0, *(name.end for name in document.names)], [*(name.start for name in document.names), None]
    return not any(document.text[end:start].strip() for end, start in zip(ends, starts, strict=True))


class Intake:
    """Fills the tables of documents, profiles, mentions, listings and blocks from the stored documents."""

    def __init__(self, database: sqlite3.Connection, corrections: Corrections) -> None:
        self._database, self._corrections = database, corrections
        self.vocabulary = Vocabulary()
        self._profiles = self._listings = 0
        self._id: str | None = None
        self._named: Counter[tuple[str, ...]] = Counter()

    def run(self) -> None:
        stored = self._database.execute("SELECT rowid, id, line FROM records ORDER BY id, digest")
        for number, (record, identifier, line) in enumerate(counting(stored, "finding people")):
            if identifier != self._id:
                self._id, self._named = identifier, Counter()
            self._add(number, record, identifier, from_record(json.loads(line)))

    def _add(self, number: int, record: int, identifier: str, document: Document) -> None:
        works, people = document.works or (), link(document)
        listing_of = {start: self._listings + index for start, index in authorships(document).items()}
        owner, people = page_owner(document, people), without_eponyms(document, people)
        whole = units(document, people, is_owned=owner is not None)
        groups = [group for unit in whole for group in self._corrections.divided(identifier, unit)]
        group_of = {name.start: index for index, group in enumerate(groups) for name in group}
        own = group_of[owner.mentions[0].start] if owner else None
        made = profiles(document, groups, owner=own, first_id=self._profiles, first_listing=self._listings)
        keys = [key[0] if (key := coauthor_key(profile.spellings)) else "" for profile in made]
        unplaced = {name.start for person in people if person.ambiguous for name in person.mentions}
        place = number if owner or len(works) <= _BIBLIOGRAPHY else None
        rows = []
        for profile, group, short_key in zip(made, groups, keys, strict=True):
            digest = self._digest(identifier, group[0])
            sides = self._corrections.note(profile.id, digest, identifier, group)
            content = profile._replace(place=None if group[0].start in unplaced else place, corrections=sides)
            rows.append((profile.id, number, digest, short_key, pack(content)))
        insert(self._database, "profiles", rows)
        insert(self._database, "blocks", [(key, profile.id) for profile in made for key in _blocks(profile)])
        mentions = [
            (number, position, made[group_of[name.start]].id, listing_of.get(name.start))
            for position, name in enumerate(document.names)
            if name.start in group_of
        ]
        insert(self._database, "mentions", mentions)
        owned_by = (None, None) if own is None else (made[own].id, keys[own])
        insert(self._database, "documents", [(number, identifier, record, *owned_by, None)])
        for work in works:
            self._add_listing(number, document, work, [keys[group_of[document.names[at].start]] for at in work.authors])
        self.vocabulary.add(works)
        self._profiles += len(made)

    def _add_listing(self, number: int, document: Document, work: Work, author_keys: list[str]) -> None:
        line = storable(_line(document, work))
        surnames = frozenset(
            key.partition(" ")[0] or folded_words(document.names[author].text)
            for key, author in zip(author_keys, work.authors, strict=True)
        )
        title = storable(work.title or "")
        stated = bare_doi(work.doi), (work.pmid or "").lstrip("0") or None
        listing = Listing(self._listings, number, folded_words(title), folded_words(line), work.year, surnames, *stated)
        letters = listing.letters
        # Authors alone do not say which of their works it is.
        ends = (letters[:KEY_LETTERS], letters[-KEY_LETTERS:]) if work.title or work.venue else (None, None)
        row = (self._listings, number, work.start, work.end, line, title, work.year, work.with_owner)
        insert(self._database, "listings", [(*row, *stated, *ends, pack(listing))])
        self._listings += 1

    def _digest(self, identifier: str, name: Name) -> str:
        """The end of a person's key. It outlasts other documents, and most changes to this one."""
        spelt = words(name.text)
        self._named[spelt] += 1
        return blake2b(repr((identifier, spelt, self._named[spelt])).encode(), digest_size=_DIGEST_BYTES).hexdigest()


def _line(document: Document, work: Work) -> str:
    """The entry on one line. A cell's or a record's text has the names only, so its title is added."""
    text = document.text[work.start : work.end]
    if document.kind != "page":
        text = ". ".join(filter(None, (text.replace("\n", "; ").rstrip("."), work.title, work.venue)))
    return " ".join(text.split())


def _blocks(profile: Profile) -> frozenset[str]:
    return frozenset().union(*map(blocks, profile.names))
