"""From links between profiles to people. Links from all blocks meet here, with the user's corrections."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from cognomen.network.groups import Cluster
from cognomen.network.likeness import joint_likeness
from cognomen.network.profiles import Profile


class Reason(StrEnum):
    """Why two names are taken for one person. Among equally sure links, the earlier reason goes first."""

    CORRECTION = "correction"
    ORCID = "same ORCID"
    AUTHOR_ID = "same author id"
    TWO_SCRIPTS = "two scripts"
    WORK = "same work"
    REDIVIDED = "divided otherwise"
    SITE = "same site"
    PAGE = "same page"
    EVIDENCE = "evidence"


_RANKS: dict[str, int] = {reason: rank for rank, reason in enumerate(Reason)}
_WHATEVER_THE_NAMES = {Reason.CORRECTION, Reason.ORCID, Reason.AUTHOR_ID, Reason.TWO_SCRIPTS, Reason.REDIVIDED}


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
    groups = {profile.id: Cluster(profile) for profile in profiles}
    # A person may have several names, as in two scripts. Each has its own forms, which must fit one another.
    aliases, forms = Partition(), {profile.id: profile.names for profile in profiles}
    for link in sorted(links, key=lambda link: (-link.confidence, _RANKS[link.reason], link)):
        roots = partition.root(link.profile), partition.root(link.other)
        small, large = sorted((groups[root] for root in roots), key=lambda group: len(group.members))
        if small is not large and link.reason != Reason.CORRECTION and small.excludes(large):
            continue
        one, other = aliases.root(link.profile), aliases.root(link.other)
        if one == other or not (forms[one] and forms[other]) or joint_likeness(forms[one], forms[other]):
            forms[aliases.join(one, other)] = forms[one] | forms[other]
        elif link.reason not in _WHATEVER_THE_NAMES:
            continue
        if small is not large:
            large.absorb(small)
            groups[partition.join(*roots)] = large
            followed.append(link)
    found: dict[int, Identity] = {}
    for profile in profiles:
        found.setdefault(partition.root(profile.id), Identity([], [])).profiles.append(profile)
    for link in followed:
        found[partition.root(link.profile)].links.append(link)
    return list(found.values())
