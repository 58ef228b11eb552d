"""How an article's members differ from those that its inputs print."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cognomen.names.suffixes import standard_suffix
from cognomen.writers.merge.articles import Article, Detail, Group, Member, words
from cognomen.writers.merge.groups import is_nameless, paired_groups
from cognomen.writers.merge.pairing import abbreviates, are_namesakes, are_one, are_reordered, name_key, paired
from cognomen.writers.people import Person

NameKind = Literal["spelling", "division", "initials"]

_SAME_MARKS = str.maketrans("’ʼ‐‑–", "''---")


class Printed(NamedTuple):
    """A member as an input prints them, with where, and with the reasons of any doubts."""

    person: Person
    source: str
    page: int | None
    start: int
    end: int
    doubts: str


@dataclass(eq=False)
class Entry:
    """A printed member beside the record's. Without a ``member`` they are missing, or else a ``repeat``.

    Unless it ``is_sure``, the two may be different people: another fits as well, or the name only ``is_like``.
    """

    printed: Printed
    member: Member | None = None
    is_sure: bool = True
    is_like: bool = False
    is_repeat: bool = False

    @property
    def name_difference(self) -> NameKind | None:
        return None if self.member is None else _name_difference(self.printed.person, self.member.person)

    def detail_differences(self, details: Sequence[Detail]) -> Iterator[tuple[Detail, str, str]]:
        """Each detail for which the input prints something that the record lacks: with the printed and the listed."""
        if self.member is None:
            return
        for detail in details:
            printed, listed = (_detail(one, detail) for one in (self.printed.person, self.member.person))
            # Most records leave roles out on purpose.
            if (listed or detail != "role") and not set(words(printed)) <= set(words(listed)):
                yield detail, printed, listed


@dataclass(eq=False)
class Listing:
    """A printed group, and the record's groups that it may be."""

    name: str
    entries: list[Entry]
    groups: list[Group] = field(default_factory=list)


class Comparison(NamedTuple):
    """``unprinted`` are the record's members who are in no listing, each with the name of their group."""

    listings: list[Listing]
    unprinted: list[tuple[str, Member]]


def compared(article: Article, printed: Mapping[str, Sequence[Printed]]) -> Comparison:
    """``printed`` has the members by their group's name."""
    named = paired_groups(printed, article.groups)
    listings = [Listing(name, list(map(Entry, members))) for name, members in printed.items()]
    taken: dict[int, Entry] = {}  # by the identity of the record's member
    for listing in sorted(listings, key=lambda listing: listing.name not in named):
        if listing.name in named:
            listing.groups = [named[listing.name]]
        else:
            free = [group for group in article.groups if group not in named.values()]
            listing.groups = [group for group in article.groups if _overlap(listing, group, taken)] or [
                group for group in free if is_nameless(listing.name) or is_nameless(group.name)
            ]
        _pair(listing, [*(one for group in listing.groups for one in group.members), *article.ungrouped], taken)
    everyone = [(group.name, one) for group in article.groups for one in group.members]
    everyone += [("", one) for one in article.ungrouped]
    return Comparison(listings, [(group, one) for group, one in everyone if id(one) not in taken])


def _overlap(listing: Listing, group: Group, taken: Mapping[int, Entry]) -> bool:
    """Whether most of either's members are the other's: then they are one group, whatever they are called."""
    free = [one.person for one in group.members if id(one) not in taken]
    common = len(paired([entry.printed.person for entry in listing.entries], free))
    return common > 1 and 2 * common > min(len(listing.entries), len(free))


def _pair(listing: Listing, members: Sequence[Member], taken: dict[int, Entry]) -> None:
    free = [one for one in members if id(one) not in taken]
    pairs = paired([entry.printed.person for entry in listing.entries], [one.person for one in free])
    for place, match in pairs.items():
        entry = listing.entries[place]
        entry.member, entry.is_sure, entry.is_like = free[match.place], match.is_sure, match.is_like
        taken[id(entry.member)] = entry
    there: dict[Hashable, list[Person]] = defaultdict(list)
    for entry in (taken[id(one)] for one in members if id(one) in taken):
        there[name_key(entry.printed.person)].append(entry.printed.person)
    new: dict[Hashable, list[Person]] = defaultdict(list)
    for entry in (entry for entry in listing.entries if entry.member is None):
        key = name_key(one := entry.printed.person)
        # A record's own list is evidence of how many there are; a new name is dropped only on other evidence.
        is_there = any(not are_namesakes(one, other) for other in there[key])
        entry.is_repeat = is_there or any(are_one(one, other) for other in new[key])
        new[key].append(one)


def _name_difference(printed: Person, listed: Person) -> NameKind | None:
    """Full stops and spaces between initials are a matter of style, and so is a name in capitals."""
    is_same_last = _reads_the_same(printed.last, listed.last)
    is_same_suffix = standard_suffix(printed.suffix).lower() == standard_suffix(listed.suffix).lower()
    if is_same_last and is_same_suffix:
        style = r"[.\s‐-]" if printed.given.isupper() and listed.given.isupper() else r"[.\s]"
        if _reads_the_same(*(re.sub(style, "", one.given) for one in (printed, listed))):
            return None
        if abbreviates(printed, listed):
            return "initials"
    return "division" if are_reordered(printed, listed) else "spelling"


def _reads_the_same(one: str, other: str) -> bool:
    one, other = (unicodedata.normalize("NFC", text).translate(_SAME_MARKS) for text in (one, other))
    return one.upper() == other.upper() if one.isupper() or other.isupper() else one == other


def _detail(one: Person, detail: Detail) -> str:
    return "; ".join(one.affiliations) if detail == "affiliation" else one.orcid if detail == "orcid" else one.role
