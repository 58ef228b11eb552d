"""From links between profiles to people. Links from all blocks meet here, with the user's corrections."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cognomen.network.groups import Group
from cognomen.network.likeness import joint_likeness
from cognomen.network.profiles import Profile

CORRECTION = "correction"


class Link(NamedTuple):
    """The claim that two profiles are one person."""

    profile: int
    other: int
    confidence: float
    reason: str


class Partition:
    """Disjoint sets of numbers, each of which goes by its lowest."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def root(self, member: int) -> int:
        path = []
        while member in self._parent:
            path.append(member)
            member = self._parent[member]
        self._parent.update(dict.fromkeys(path, member))
        return member

    def join(self, one: int, other: int) -> int:
        low, high = sorted((self.root(one), self.root(other)))
        if low != high:
            self._parent[high] = low
        return low

    def joined(self) -> list[tuple[int, int]]:
        """Each member that is not its set's lowest, with that lowest."""
        return [(member, self.root(member)) for member in list(self._parent)]


class Identity(NamedTuple):
    """One person's profiles, in order, and the links that hold them together."""

    profiles: list[Profile]
    links: list[Link]


def identities(profiles: Sequence[Profile], links: Iterable[Link]) -> list[Identity]:
    """Follow the links between some profiles, the surest first, as far as they contradict nothing.

    A name can be in several blocks, so links that are sound in each may together join two people.
    """
    if len(profiles) == 1:
        return [Identity(list(profiles), [])]
    partition, followed = Partition(), []
    groups = {profile.id: Group(profile) for profile in profiles}
    corrected: set[Group] = set()
    for link in sorted(links, key=lambda link: (-link.confidence, link)):
        roots = partition.root(link.profile), partition.root(link.other)
        small, large = sorted((groups[root] for root in roots), key=lambda group: len(group.members))
        if small is large:
            continue
        if link.reason == CORRECTION or not (small.excludes(large) or _names_clash(small, large, corrected)):
            if link.reason == CORRECTION or small in corrected:
                corrected.add(large)
            large.absorb(small)
            groups[partition.join(*roots)] = large
            followed.append(link)
    found: dict[int, Identity] = {}
    for profile in profiles:
        found.setdefault(partition.root(profile.id), Identity([], [])).profiles.append(profile)
    for link in followed:
        found[partition.root(link.profile)].links.append(link)
    return list(found.values())


def _names_clash(one: Group, other: Group, corrected: set[Group]) -> bool:
    """The user may know that one person has two names."""
    is_corrected = one in corrected or other in corrected
    return bool(one.names and other.names) and not is_corrected and not joint_likeness(one.names, other.names)
