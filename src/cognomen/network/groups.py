"""Profiles that are taken for one person, while more may yet join them."""

from typing import Self

from cognomen.network.identifiers import contradict
from cognomen.network.profiles import Profile


class Group:
    """Profiles that are taken for one person, with what forbids joining another group."""

    def __init__(self, profile: Profile) -> None:
        self.members = [profile.id]
        self.identifiers = profile.identifiers
        self.listings = set(profile.listings)
        self.corrections = set(profile.corrections)

    def excludes(self, other: "Group") -> bool:
        """Whether the two wrote one work together, or their identifiers or the user say that they differ."""
        if not self.listings.isdisjoint(other.listings):
            return True
        if self.identifiers and contradict(self.identifiers, other.identifiers):
            return True
        return bool(self.corrections) and any(-side in other.corrections for side in self.corrections)

    def absorb(self, other: Self) -> None:
        self.members += other.members
        self.identifiers |= other.identifiers
        self.listings |= other.listings
        self.corrections |= other.corrections


class Cluster(Group):
    """A group with the evidence of all its profiles."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self.names = profile.names
        self.coauthors = {key for key, _ in profile.coauthors}
        self.in_full = {coauthor for coauthor in profile.coauthors if coauthor[1]}
        self.written_out = {key for key, _ in self.in_full}
        self.title_words, self.venue_words = set(profile.title_words), set(profile.venue_words)
        self.first_authorships, self.last_authorships = profile.first_authorships, profile.last_authorships
        self.places = {profile.place} - {None}

    def absorb(self, other: Self) -> None:
        super().absorb(other)
        self.names |= other.names
        self.coauthors |= other.coauthors
        self.in_full |= other.in_full
        self.written_out |= other.written_out
        self.title_words |= other.title_words
        self.venue_words |= other.venue_words
        self.first_authorships += other.first_authorships
        self.last_authorships += other.last_authorships
        self.places |= other.places
