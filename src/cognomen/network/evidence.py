"""What speaks for and against two clusters of profiles being one person, as numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log1p, sqrt

from cognomen.network.groups import Cluster
from cognomen.network.likeness import Likeness, Names, first_name
from cognomen.network.model import frequencies
from cognomen.network.profiles import Profile

FEATURES = (
    *Likeness._fields,
    *("written out in one", "written out in both", "surname rarity", "first name rarity", "first name length"),
    *("profiles in block", "first names in block", "profiles with this first name", "profiles with these initials"),
    *("first names with these initials", "fewer works", "more works", "fewer co-authors", "more co-authors"),
    *("shared co-authors", "their share", "their rarity", "the rarest", "shared in full", "rarity in full"),
    *("co-authors alike in initial only", "title similarity", "title rarity", "rarest title word", "venue similarity"),
    *("less often first", "more often first", "less often last", "more often last"),
)


@lru_cache(200_000)
def coauthor_rarity(key: str) -> float:
    return frequencies().surname_rarity(key.partition(" ")[0])


class Evidence:
    """Describes pairs of clusters within one block, whose other names show how many namesakes there may be."""

    def __init__(self, key: str, profiles: Sequence[Profile], word_rarity: Mapping[str, float]) -> None:
        self._word_rarity = word_rarity
        self._surname_rarity = coauthor_rarity(key)
        self._size = len(profiles)
        described = [_fullest(profile.names) for profile in profiles]
        self._with_first = Counter(first for first, _ in described if first)
        self._with_initials = Counter(initials for _, initials in described)
        self._firsts_with_initials = Counter(initials for first, initials in set(described) if first)
        self._of_names: dict[tuple[Names, Names], list[float]] = {}

    def between(self, one: Cluster, other: Cluster, alike: Likeness) -> list[float]:
        """Return a value for each of ``FEATURES``."""
        if (names := (one.names, other.names)) not in self._of_names:
            self._of_names[names] = [*alike, *self._commonness(*names)]
        return [
            *self._of_names[names],
            *map(log1p, sorted((len(one.listings), len(other.listings)))),
            *_coauthors(one, other),
            *self._words(one, other),
            # Students are first authors and their professors last, which tells a junior from a senior namesake.
            *sorted([each.first_authorships / (len(each.listings) + 1) for each in (one, other)]),
            *sorted([each.last_authorships / (len(each.listings) + 1) for each in (one, other)]),
        ]

    def _commonness(self, names: Names, others: Names) -> list[float]:
        (first, initials), (other_first, other_initials) = _fullest(names), _fullest(others)
        known = max(first, other_first, key=lambda word: (len(word), word))
        shared_initials = min(initials, other_initials, key=lambda letters: (len(letters), letters))
        return [
            bool(known),
            bool(first and other_first),
            self._surname_rarity,
            frequencies().given_rarity(known) if known else 0.0,
            log1p(len(known)),
            log1p(self._size),
            log1p(len(self._with_first)),
            log1p(self._with_first[known]),
            log1p(self._with_initials[shared_initials]),
            log1p(self._firsts_with_initials[shared_initials]),
        ]

    def _words(self, one: Cluster, other: Cluster) -> list[float]:
        title = sorted(self._word_rarity[word] for word in one.title_words & other.title_words)
        venue = sorted(self._word_rarity[word] for word in one.venue_words & other.venue_words)
        return [
            sum(title) / sqrt((1 + len(one.title_words)) * (1 + len(other.title_words))),
            log1p(sum(title)),
            max(title, default=0.0),
            sum(venue) / sqrt((1 + len(one.venue_words)) * (1 + len(other.venue_words))),
        ]


@lru_cache(200_000)
def _fullest(names: Names) -> tuple[str, str]:
    """The first name, if any form writes it out, and the most initials."""
    first = max(map(first_name, names), key=lambda word: (len(word), word))
    initials = ("".join(word[0] for word in name.given) for name in names)
    return first, max(initials, key=lambda letters: (len(letters), letters))


def _coauthors(one: Cluster, other: Cluster) -> list[float]:
    fewer, more = sorted((len(one.coauthors), len(other.coauthors)))
    shared = one.coauthors & other.coauthors
    in_full = one.in_full & other.in_full
    # "Yu Wang" here and "Yi Wang" there are no shared co-author.
    unlike = (shared & one.written_out & other.written_out) - {key for key, _ in in_full}
    # Among hundreds of co-authors there is always some "J. Wang". A surname counts if it is rarer than one in so many.
    by_chance = log1p(more)
    # Sorted, since a sum of floats must not depend on the order of a set.
    rarities = sorted(rarity for rarity in map(coauthor_rarity, shared - unlike) if rarity > by_chance)
    full_rarities = sorted(coauthor_rarity(key) + frequencies().given_rarity(first) for key, first in in_full)
    return [
        log1p(fewer),
        log1p(more),
        log1p(len(rarities)),
        len(rarities) / max(fewer, 1),
        log1p(sum(rarities)),
        max(rarities, default=0.0),
        log1p(len(in_full)),
        log1p(sum(full_rarities)),
        log1p(len(unlike)),
    ]
