"""The probability that two clusters of profiles are one person, by a small neural network over their evidence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import log1p, sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cognomen.errors import ModelError
from cognomen.network.likeness import Likeness, first_name, frequencies, likeness
from cognomen.network.profiles import Profile
from cognomen.network.weights import BUNDLED, read_weights
from cognomen.people.folding import FoldedName

FEATURES = (
    *Likeness._fields,
    *("written out in one", "written out in both", "surname rarity", "first name rarity", "first name length"),
    *("profiles in block", "first names in block", "profiles with this first name", "profiles with these initials"),
    *("first names with these initials", "fewer works", "more works", "fewer co-authors", "more co-authors"),
    *("shared co-authors", "their share", "their rarity", "the rarest", "shared in full", "rarity in full"),
    *("co-authors alike in initial only", "title similarity", "title rarity", "rarest title word", "venue similarity"),
    *("less often first", "more often first", "less often last", "more often last"),
)
Floats = NDArray[np.float64]
Names = frozenset[FoldedName]


class Group:
    """Profiles that are taken for one person, with what forbids joining another group."""

    def __init__(self, profile: Profile) -> None:
        self.members = [profile.id]
        self.names = profile.names
        self.listings = set(profile.listings)
        self.corrections = set(profile.corrections)

    def excludes(self, other: "Group") -> bool:
        """Whether the two wrote one work together, or the user said that they differ."""
        if not self.listings.isdisjoint(other.listings):
            return True
        return bool(self.corrections) and any(-side in other.corrections for side in self.corrections)

    def absorb(self, other: Self) -> None:
        self.members += other.members
        self.names |= other.names
        self.listings |= other.listings
        self.corrections |= other.corrections


class Cluster(Group):
    """A group with the evidence of all its profiles."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self.coauthors = {key for key, _ in profile.coauthors}
        self.in_full = {coauthor for coauthor in profile.coauthors if coauthor[1]}
        self.written_out = {key for key, _ in self.in_full}
        self.title_words, self.venue_words = set(profile.title_words), set(profile.venue_words)
        self.first_authorships, self.last_authorships = profile.first_authorships, profile.last_authorships
        self.places = {profile.place} - {None}

    def absorb(self, other: Self) -> None:
        super().absorb(other)
        self.coauthors |= other.coauthors
        self.in_full |= other.in_full
        self.written_out |= other.written_out
        self.title_words |= other.title_words
        self.venue_words |= other.venue_words
        self.first_authorships += other.first_authorships
        self.last_authorships += other.last_authorships
        self.places |= other.places


@lru_cache(200_000)
def joint_likeness(names: Names, others: Names) -> Likeness | None:
    """The likeness of two people's names, or ``None`` if any two of them cannot be one person's.

    Where the two share a form, each may keep a variant that the other's variants do not fit.
    """
    pairs = [likeness(one, other) for one in names for other in others]
    alike = [pair for pair in pairs if pair]
    if not alike or (len(alike) < len(pairs) and not any(first_name(name) for name in names & others)):
        return None
    columns = Likeness(*map(any, zip(*alike, strict=True)))
    return columns._replace(fits=len(alike) == len(pairs) and all(pair.fits for pair in alike))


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


@dataclass(frozen=True)
class PairScorer:
    """Layers of weights and biases, with ReLU between them. Features are held to the range seen in training."""

    low: Floats
    high: Floats
    layers: list[tuple[Floats, Floats]]

    def __call__(self, features: list[list[float]]) -> Floats:
        """Return the log-odds for each row."""
        values: Floats = np.minimum(np.maximum(features, self.low), self.high)
        for weights, biases in self.layers[:-1]:
            values = np.maximum(values @ weights + biases, 0)
        weights, biases = self.layers[-1]
        log_odds: Floats = (values @ weights + biases)[:, 0]
        return log_odds

    def to_json(self) -> dict[str, Any]:
        layers = [[array.round(5).tolist() for array in layer] for layer in self.layers]
        return {"features": FEATURES, "low": self.low.tolist(), "high": self.high.tolist(), "layers": layers}


@cache
def bundled_scorer() -> PairScorer:
    stored = read_weights("pairs")
    if tuple(stored["features"]) != FEATURES:
        raise ModelError("the pair scores were learnt from other features; rebuild them with 'make model'", BUNDLED)
    layers = [(np.array(weights), np.array(biases)) for weights, biases in stored["layers"]]
    return PairScorer(np.array(stored["low"]), np.array(stored["high"]), layers)
