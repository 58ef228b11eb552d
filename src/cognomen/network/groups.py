"""Profiles that are taken for one person, while more may yet join them."""

from cognomen.network.identifiers import contradict
from cognomen.network.profiles import Profile


class Cluster:
    """Has the evidence of all its profiles, and what forbids joining another."""

    def __init__(self, profile: Profile) -> None:
        self.members = [profile.id]
        self.names, self.identifiers, self.corrections = profile.names, profile.identifiers, profile.corrections
        self.listings = set(profile.listings)
        self.coauthors = {key for key, _ in profile.coauthors}
        self.in_full = {coauthor for coauthor in profile.coauthors if coauthor[1]}
        self.written_out = {key for key, _ in self.in_full}
        self.title_words, self.venue_words = set(profile.title_words), set(profile.venue_words)
        self.first_authorships, self.last_authorships = profile.first_authorships, profile.last_authorships
        self.places = {profile.place} - {None}

    def excludes(self, other: "Cluster") -> bool:
        """Whether the two wrote one work together, or their identifiers or the user say that they differ."""
        if not self.listings.isdisjoint(other.listings):
            return True
        if self.identifiers and contradict(self.identifiers, other.identifiers):
            return True
        return bool(self.corrections) and any(-side in other.corrections for side in self.corrections)

    def absorb(self, other: "Cluster") -> None:
        self.members += other.members
        self.names |= other.names
        self.identifiers |= other.identifiers
        self.corrections |= other.corrections
        self.listings |= other.listings
        self.coauthors |= other.coauthors
        self.in_full |= other.in_full
        self.written_out |= other.written_out
        self.title_words |= other.title_words
        self.venue_words |= other.venue_words
        self.first_authorships += other.first_authorships
        self.last_authorships += other.last_authorships
        self.places |= other.places
