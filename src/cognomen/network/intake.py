"""The first pass: each document by itself gives listings, an owner and profiles."""

import json
import sqlite3
from collections import Counter
from hashlib import blake2b

from cognomen.document import Document, Name
from cognomen.layout import layout_of
from cognomen.network.corrections import Corrections
from cognomen.network.database import insert, pack, storable
from cognomen.network.likeness import blocks
from cognomen.network.listings import Named, add_listings
from cognomen.network.profiles import Profile, Vocabulary, coauthor_key, profiles, units
from cognomen.network.reading import remark
from cognomen.people.folding import words
from cognomen.people.linking import authorships, link
from cognomen.people.owner import page_owner
from cognomen.people.two_scripts import in_brackets, side_by_side
from cognomen.progress import counting
from cognomen.records import from_record

_BIBLIOGRAPHY = 200  # works, beyond which standing in one document says little about two like names
_DIGEST_BYTES = 5
_AROUND = 200  # characters of a member's line that are kept on each side, since a line may be a whole page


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
        owner = page_owner(document, people)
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
        self._add_members(number, document, profile_of)
        named = {start: Named(made[index].id, keys[index]) for start, index in group_of.items()}
        add_listings(self._database, document, number, self._listings, named, "" if own is None else keys[own])
        owned_by = (None, None) if own is None else (made[own].id, keys[own])
        notices = json.dumps(list(dict.fromkeys(map(remark, document.notices))))
        row = (number, identifier, record, *owned_by, None, document.kind, len(document.names), notices)
        insert(self._database, "documents", [row])
        self.vocabulary.add(works)
        self._profiles += len(made)
        self._listings += len(works)

    def _add_mentions(self, number: int, document: Document, profile_of: dict[int, int]) -> None:
        listing_of = {start: self._listings + work for start, work in authorships(document).items()}
        mentions = [
            (number, position, profile_of[name.start], listing_of.get(name.start))
            for position, name in enumerate(document.names)
        ]
        insert(self._database, "mentions", mentions)

    def _add_twins(self, number: int, document: Document, profile_of: dict[int, int]) -> None:
        """Note each name that is also printed in another script, with the profile of that form if it has one."""
        found = [(native, latin.text, profile_of.get(latin.start)) for latin, native in side_by_side(document)]
        rows = [
            (number, profile_of[name.start], other, storable(name.text), storable(text))
            for name, text, other in (*found, *((*pair, None) for pair in in_brackets(document)))
        ]
        insert(self._database, "twins", rows)

    def _add_members(self, number: int, document: Document, profile_of: dict[int, int]) -> None:
        layout, rows = layout_of(document), []
        for member in document.roster or ():
            name, line = member.name, layout.line_at(member.name.start)
            text = document.text[max(line.start, name.start - _AROUND) : min(line.end, name.end + _AROUND)]
            described = member.position, member.former, member.from_year, member.to_year, member.probability
            rows.append((number, profile_of[name.start], *described, storable(" ".join(text.split()))))
        insert(self._database, "members", rows)

    def _digest(self, identifier: str, name: Name) -> str:
        """The end of a person's key. It outlasts other documents, and most changes to this one."""
        spelt = words(name.text)
        self._named[spelt] += 1
        return blake2b(repr((identifier, spelt, self._named[spelt])).encode(), digest_size=_DIGEST_BYTES).hexdigest()


def _blocks(profile: Profile) -> frozenset[str]:
    return frozenset().union(*map(blocks, profile.names))
