"""What one document says about one person. Profiles are what is linked across documents."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import log

from cognomen.document import Name, Work
from cognomen.network.identifiers import Identifier, contradict, identifiers
from cognomen.network.likeness import Names, blocks, first_name, short_key
from cognomen.people.folding import Spelling, spelling_of, words
from cognomen.people.linking import Person
from cognomen.people.two_scripts import is_latin

_NEIGHBOURS = 15  # co-authors on each side of an author that count as evidence, so that a long list costs no square
_RAREST = 8.0  # inverse document frequency beyond which a larger crawl makes a word no rarer
_STEM = 6  # letters of a word that are compared
_SHORTEST = 4  # letters of a word that counts


@dataclass(eq=False)
class Profile:
    """``coauthors`` pairs a surname and initial with the first name, where that is written out.

    ``listings`` are the entries that the person is an author of: no other author of one can be the same person.
    ``place`` stands for the site or document, within which like names are likely one person.
    ``corrections`` has ``n`` or ``-n`` for the two sides of each of the user's statements that people differ.
    ``digest`` is the end of the person's key.
    """

    id: int
    spellings: dict[Spelling, int]
    identifiers: frozenset[Identifier] = frozenset()
    listings: set[int] = field(default_factory=set)
    coauthors: set[tuple[str, str]] = field(default_factory=set)
    title_words: set[str] = field(default_factory=set)
    venue_words: set[str] = field(default_factory=set)
    first_authorships: int = 0
    last_authorships: int = 0
    place: int | None = None
    corrections: frozenset[int] = frozenset()
    digest: str = ""

    @property
    def names(self) -> Names:
        """The forms that have both a given name and a surname."""
        return frozenset(name for spelling in self.spellings if not (name := spelling.folded).is_lone)

    @property
    def blocks(self) -> frozenset[str]:
        return frozenset().union(*map(blocks, self.names))

    @cached_property
    def key(self) -> tuple[str, str]:
        """How the person is among others' ``coauthors``. Both halves are empty for a lone name."""
        keys = ((short_key(name), first_name(name)) for name in self.names)
        return max(keys, key=lambda key: (key[1], key), default=("", ""))


def profile_of(number: int, mentions: Sequence[Name]) -> Profile:
    stated = frozenset(each for name in mentions for each in identifiers(name))
    return Profile(number, dict(Counter(map(spelling_of, mentions))), stated)


def units(person: Person, listing_of: Mapping[int, int], *, is_owned: bool, by_spelling: bool) -> Iterator[list[Name]]:
    """Yield the mentions of each profile that one document's person is divided into.

    On somebody's own page a name means one person. Elsewhere, as in a journal's bibliography, the "Y. Wang" of each
    work is a profile apart. So are always the second of two authors of one work, a name with another's identifier,
    and the same name in another script.
    """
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


def credit(listing: int, work: Work, authors: Sequence[Profile], owner: Profile | None = None) -> None:
    """Add a work to the profiles of its printed authors, and to that of the page's owner if it implies them."""
    if len(authors) > 1 and not work.with_owner:
        authors[0].first_authorships += 1
        authors[-1].last_authorships += 1
    if work.with_owner and owner and owner not in authors:
        authors = [*authors, owner]
    for position, author in enumerate(authors):
        near = authors[max(0, position - _NEIGHBOURS) : position + _NEIGHBOURS + 1]
        author.coauthors.update(other.key for other in near if other is not author and other.key[0])
        author.listings.add(listing)
        author.title_words |= stems(work.title)
        author.venue_words |= stems(work.venue)


@lru_cache(10_000)
def stems(text: str | None) -> frozenset[str]:
    return frozenset([word[:_STEM] for word in words(text or "") if len(word) >= _SHORTEST and word.isalpha()])


class Vocabulary:
    """How many of a crawl's works have each word in their title or venue."""

    def __init__(self) -> None:
        self._works = 0
        self._counts: Counter[str] = Counter()

    def add(self, work: Work) -> None:
        self._works += 1
        self._counts.update(stems(work.title) | stems(work.venue))

    def rarities(self, profiles: Sequence[Profile]) -> dict[str, float]:
        """Each of the profiles' words, with its inverse document frequency."""
        used = set().union(*(profile.title_words for profile in profiles), *(each.venue_words for each in profiles))
        return {word: min(log(self._works / self._counts[word]), _RAREST) for word in used}
