"""The first pass: each document by itself gives listings, an owner and profiles."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b

from cognomen.document import Document, Name, Work
from cognomen.network.corrections import Corrections
from cognomen.network.database import insert, pack, storable
from cognomen.network.duplicates import KEY_LETTERS, Listing, bare_doi, folded_words
from cognomen.network.likeness import blocks
from cognomen.network.profiles import Profile, Vocabulary, coauthor_key, profiles, units
from cognomen.network.reading import remark
from cognomen.people.eponyms import without_eponyms
from cognomen.people.folding import spelling_of, words
from cognomen.people.linking import authorships, link
from cognomen.people.owner import page_owner
from cognomen.people.two_scripts import in_brackets, side_by_side
from cognomen.progress import counting
from cognomen.records import from_record

_BIBLIOGRAPHY = 200  # works, beyond which standing in one document says little about two like names
_DIGEST_BYTES = 5


class Intake:
    """Fills the tables of documents, profiles, mentions, listings and blocks from the stored documents.

    ``links_spellings`` says whether spellings that fit are one person within a document.
    """

    def __init__(self, database: sqlite3.Connection, corrections: Corrections, *, links_spellings: bool) -> None:
        self._database, self._corrections, self._links_spellings = database, corrections, links_spellings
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
        owner, people = page_owner(document, people), without_eponyms(document, people)
        whole = units(document, people, is_owned=owner is not None, by_spelling=not self._links_spellings)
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
        stated = [(scheme, storable(value), profile.id) for profile in made for scheme, value in profile.identifiers]
        insert(self._database, "identifiers", [(storable(scheme), *rest) for scheme, *rest in stated])
        profile_of = {start: made[index].id for start, index in group_of.items()}
        self._add_mentions(number, document, profile_of)
        self._add_twins(number, document, profile_of)
        for work in works:
            authors = [group_of[document.names[author].start] for author in work.authors]
            implied = [own] if work.with_owner and own is not None else []
            # Editors stand in where there is no author, so that an edited volume too is known again.
            surnames = {
                keys[index].partition(" ")[0] or folded_words(groups[index][0].text) for index in authors + implied
            }
            surnames = surnames or {folded_words(spelling_of(document.names[at]).last) for at in work.editors} or {""}
            self._add_listing(number, document, work, [made[index].id for index in authors], frozenset(surnames))
        owned_by = (None, None) if own is None else (made[own].id, keys[own])
        notices = json.dumps(list(dict.fromkeys(map(remark, document.notices))))
        row = (number, identifier, record, *owned_by, None, document.kind, len(document.names), notices)
        insert(self._database, "documents", [row])
        self.vocabulary.add(works)
        self._profiles += len(made)

    def _add_mentions(self, number: int, document: Document, profile_of: dict[int, int]) -> None:
        work_of = authorships(document)
        mentions = [
            (number, position, profile_of[name.start], self._listings + work_of[name.start] if is_author else None)
            for position, name in enumerate(document.names)
            if (is_author := name.start in work_of) or name.start in profile_of
        ]
        insert(self._database, "mentions", mentions)

    def _add_twins(self, number: int, document: Document, profile_of: dict[int, int]) -> None:
        """Note each name that is also printed in another script, with the profile of that form if it has one."""
        found = [(native, latin.text, profile_of.get(latin.start)) for latin, native in side_by_side(document)]
        rows = [
            (number, profile_of[name.start], other, storable(name.text), storable(text))
            for name, text, other in (*found, *((*pair, None) for pair in in_brackets(document)))
            if name.start in profile_of
        ]
        insert(self._database, "twins", rows)

    def _add_listing(
        self, number: int, document: Document, work: Work, authors: list[int], surnames: frozenset[str]
    ) -> None:
        """``authors`` are the profiles of the printed ones."""
        line, title, venue = (storable(text or "") for text in (_line(document, work), work.title, work.venue))
        stated = bare_doi(storable(work.doi or "")), storable(work.pmid or "").lstrip("0") or None
        listing = Listing(self._listings, number, folded_words(title), folded_words(line), work.year, surnames, *stated)
        letters = listing.letters
        # Authors alone do not say which of their works it is.
        ends = (letters[:KEY_LETTERS], letters[-KEY_LETTERS:]) if title or venue else (None, None)
        names = [document.names[author] for author in work.authors]
        spans = [(profile, *span) for profile, span in zip(authors, _spans(line, names), strict=True)]
        printed = (work.start, work.end, line, json.dumps(spans))
        described = (title, work.year, venue, *stated, work.with_owner)
        insert(self._database, "listings", [(self._listings, number, *printed, *described, *ends, pack(listing))])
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


def _spans(line: str, names: Sequence[Name]) -> Iterator[tuple[int, int]]:
    """Where each name stands in a line whose spaces were tidied. One that is not in it gets an empty span."""
    position = 0
    for name in names:
        text = " ".join(name.text.split())
        start = line.find(text, position)
        if start >= 0:
            position = start + len(text)
        yield start if start >= 0 else position, position


def _blocks(profile: Profile) -> frozenset[str]:
    return frozenset().union(*map(blocks, profile.names))
