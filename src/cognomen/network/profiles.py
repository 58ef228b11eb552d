"""What one document says about one person. Profiles are what is linked across documents."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from cognomen.document import Document, Name, Work
from cognomen.network.identifiers import Identifier, contradict, identifiers
from cognomen.network.likeness import first_name, short_key
from cognomen.people.folding import FoldedName, Spelling, spelling_of, words
from cognomen.people.linking import Person, authorships
from cognomen.people.two_scripts import is_latin

_NEIGHBOURS = 15  # co-authors on each side of an author that count as evidence, so that a long list costs no square
_RAREST = 8.0  # inverse document frequency beyond which a larger crawl makes a word no rarer
_STEM = 6  # letters of a word that are compared
_SHORTEST = 4  # letters of a word that counts


class Profile(NamedTuple):
    """``coauthors`` pairs a surname and initial with the first name, where that is written out.

    ``listings`` are the entries that the person is an author of: no other author of one can be the same person.
    ``place`` stands for the site or document, within which like names are likely one person.
    ``corrections`` has ``n`` or ``-n`` for the two sides of each of the user's statements that people differ.
    """

    id: int
    spellings: dict[Spelling, int]
    listings: frozenset[int] = frozenset()
    coauthors: frozenset[tuple[str, str]] = frozenset()
    title_words: frozenset[str] = frozenset()
    venue_words: frozenset[str] = frozenset()
    first_authorships: int = 0
    last_authorships: int = 0
    place: int | None = None
    corrections: frozenset[int] = frozenset()
    identifiers: frozenset[Identifier] = frozenset()

    @property
    def names(self) -> frozenset[FoldedName]:
        """The forms that have both a given name and a surname."""
        return frozenset(name for spelling in self.spellings if not (name := spelling.folded).is_lone)


def units(document: Document, people: Sequence[Person], *, is_owned: bool, by_spelling: bool) -> Iterator[list[Name]]:
    """Yield the mentions of each profile.

    On somebody's own page a name means one person. Elsewhere, as in a journal's bibliography, the "Y. Wang" of each
    work is a profile apart. So are always the second of two authors of one work, a name with another's identifier,
    and the same name in another script.
    """
    listing_of = authorships(document)
    for person in people:
        together: dict[object, list[Name]] = {}
        seen: set[int | None] = set()
        stated: set[Identifier] = set()
        for name in person.mentions:
            number, own = listing_of.get(name.start), set(identifiers(name))
            if (number is not None and (number in seen or not is_owned)) or (own and contradict(own, stated)):
                yield [name]
            else:
                together.setdefault(str(spelling_of(name)) if by_spelling else is_latin(name.text), []).append(name)
                seen.add(number)
                stated |= own
        yield from together.values()


def profiles(
    document: Document,
    groups: Sequence[Sequence[Name]],
    *,
    owner: int | None = None,
    first_id: int = 0,
    first_listing: int = 0,
) -> list[Profile]:
    """Return a profile for each group of one document's mentions. ``owner`` is an index into ``groups``."""
    listings = document.works or ()
    spellings = [_counted(map(spelling_of, group)) for group in groups]
    keys = [coauthor_key(each) for each in spellings]
    group_of = {name.start: index for index, group in enumerate(groups) for name in group}
    works: list[list[int]] = [[] for _ in groups]
    coauthors: list[set[tuple[str, str]]] = [set() for _ in groups]
    firsts, lasts = [0] * len(groups), [0] * len(groups)
    for number, listing in enumerate(listings):
        authors = [group_of[document.names[author].start] for author in listing.authors]
        if len(authors) > 1 and not listing.with_owner:
            firsts[authors[0]] += 1
            lasts[authors[-1]] += 1
        if listing.with_owner and owner is not None and owner not in authors:
            authors.append(owner)
        for position, author in enumerate(authors):
            works[author].append(number)
            near = authors[max(0, position - _NEIGHBOURS) : position + _NEIGHBOURS + 1]
            coauthors[author].update(key for other in near if other != author and (key := keys[other]))
    if owner is not None and (owner_key := keys[owner]):
        # Students and advisers are no co-authors, but they tell namesakes apart as well.
        for index, key in enumerate(keys):
            if index != owner and key:
                coauthors[index].add(owner_key)
                coauthors[owner].add(key)
    titles, venues = [stems(each.title) for each in listings], [stems(each.venue) for each in listings]
    return [
        Profile(
            first_id + index,
            spellings[index],
            frozenset(first_listing + number for number in numbers),
            frozenset(coauthors[index]),
            frozenset().union(*(titles[number] for number in numbers)),
            frozenset().union(*(venues[number] for number in numbers)),
            firsts[index],
            lasts[index],
            identifiers=frozenset(each for name in groups[index] for each in identifiers(name)),
        )
        for index, numbers in enumerate(works)
    ]


@lru_cache(10_000)
def stems(text: str | None) -> frozenset[str]:
    return frozenset([word[:_STEM] for word in words(text or "") if len(word) >= _SHORTEST and word.isalpha()])


def _counted(spellings: Iterable[Spelling]) -> dict[Spelling, int]:
    counts: dict[Spelling, int] = {}  # quicker than a Counter to make, and to store
    for spelling in spellings:
        counts[spelling] = counts.get(spelling, 0) + 1
    return counts


def coauthor_key(spellings: Iterable[Spelling]) -> tuple[str, str] | None:
    """Surname with initial, and first name, by which a person is recognised among others' co-authors."""
    names = (name for spelling in spellings if not (name := spelling.folded).is_lone)
    return max(((short_key(name), first_name(name)) for name in names), key=lambda key: (key[1], key), default=None)


class Vocabulary:
    """How many of a crawl's works have each word in their title or venue."""

    def __init__(self) -> None:
        self._works = 0
        self._counts: Counter[str] = Counter()

    def add(self, listings: Sequence[Work]) -> None:
        self._works += len(listings)
        for listing in listings:
            self._counts.update(stems(listing.title) | stems(listing.venue))

    def rarities(self, profiles: Sequence[Profile]) -> dict[str, float]:
        """Each of the profiles' words, with its inverse document frequency."""
        used = set().union(*(profile.title_words for profile in profiles), *(each.venue_words for each in profiles))
        return {word: min(log(self._works / self._counts[word]), _RAREST) for word in used}
