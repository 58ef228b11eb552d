"""The first pass: each document by itself gives listings, an owner and profiles."""

import json
import sqlite3
from collections import Counter
from hashlib import blake2b
from itertools import count

from cognomen.document import Document, Name
from cognomen.layout import layout_of
from cognomen.network.corrections import Corrections
from cognomen.network.database import insert, pack, storable
from cognomen.network.listings import add_listing
from cognomen.network.profiles import Profile, Vocabulary, credit, profile_of, units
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
        self._ids, self._listings = count(), 0
        self._id: str | None = None
        self._named: Counter[tuple[str, ...]] = Counter()

    def run(self) -> None:
        stored = self._database.execute("SELECT rowid, id, line FROM records ORDER BY id, digest")
        for number, (record, identifier, line) in enumerate(counting(stored, "finding people")):
            if identifier != self._id:
                self._id, self._named = identifier, Counter()
            self._add(number, record, identifier, from_record(json.loads(line)))

    def _add(self, number: int, record: int, identifier: str, document: Document) -> None:
        database, works, people = self._database, document.works or (), link(document)
        listing_of = {start: self._listings + work for start, work in authorships(document).items()}
        is_owned = (owning := page_owner(document, people)) is not None
        named: dict[int, Profile] = {}  # by the start of each name
        for person in people:
            for unit in units(person, listing_of, is_owned=is_owned, by_spelling=not self._links_spellings):
                for group in self._corrections.divided(identifier, unit):
                    profile = profile_of(next(self._ids), group)
                    profile.digest = self._digest(identifier, group[0])
                    profile.corrections = self._corrections.note(profile, identifier, group)
                    if not person.ambiguous and (is_owned or len(works) <= _BIBLIOGRAPHY):
                        profile.place = number
                    named |= {name.start: profile for name in group}
        owner = named[owning.mentions[0].start] if owning else None
        for listing, work in enumerate(works, self._listings):
            authors = [named[document.names[author].start] for author in work.authors]
            credit(listing, work, authors, owner)
            add_listing(database, listing, work, document, number, authors, owner)
            self.vocabulary.add(work)
        self._listings += len(works)
        self._add_profiles(number, list(dict.fromkeys(named.values())), owner)
        starts = enumerate(name.start for name in document.names)
        insert(database, "mentions", [(number, at, named[start].id, listing_of.get(start)) for at, start in starts])
        self._add_twins(number, document, named)
        self._add_members(number, document, named)
        owned_by = (owner.id, owner.key[0]) if owner else (None, None)
        described = document.kind, len(document.names), json.dumps([*dict.fromkeys(map(remark, document.notices))])
        insert(database, "documents", [(number, identifier, record, *owned_by, *described, None, None)])

    def _add_profiles(self, number: int, profiles: list[Profile], owner: Profile | None) -> None:
        if owner and owner.key[0]:
            # Students and advisers are no co-authors, but they tell namesakes apart as well.
            for profile in (each for each in profiles if each is not owner and each.key[0]):
                profile.coauthors.add(owner.key)
                owner.coauthors.add(profile.key)
        insert(self._database, "profiles", [(each.id, number, each.key[0], pack(each)) for each in profiles])
        insert(self._database, "blocks", [(key, each.id) for each in profiles for key in each.blocks])
        stated = [(*map(storable, identifier), each.id) for each in profiles for identifier in each.identifiers]
        insert(self._database, "identifiers", stated)

    def _add_twins(self, number: int, document: Document, named: dict[int, Profile]) -> None:
        """Note each name that is also printed in another script, with the profile of that form if it has one."""
        found = [(native, latin.text, named[latin.start].id) for latin, native in side_by_side(document)]
        rows = [
            (number, named[name.start].id, other, storable(name.text), storable(text))
            for name, text, other in (*found, *((*pair, None) for pair in in_brackets(document)))
        ]
        insert(self._database, "twins", rows)

    def _add_members(self, number: int, document: Document, named: dict[int, Profile]) -> None:
        layout, rows = layout_of(document), []
        for member in document.roster or ():
            name, line = member.name, layout.line_at(member.name.start)
            text = document.text[max(line.start, name.start - _AROUND) : min(line.end, name.end + _AROUND)]
            described = member.position, member.former, member.from_year, member.to_year, member.probability
            rows.append((number, named[name.start].id, *described, storable(" ".join(text.split()))))
        insert(self._database, "members", rows)

    def _digest(self, identifier: str, name: Name) -> str:
        """It outlasts other documents, and most changes to this one."""
        spelt = words(name.text)
        self._named[spelt] += 1
        return blake2b(repr((identifier, spelt, self._named[spelt])).encode(), digest_size=_DIGEST_BYTES).hexdigest()
