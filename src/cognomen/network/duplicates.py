"""Which listings are of one work, in whatever citation style. A DOI or a PMID decides; else title, year and authors."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, product, starmap
from typing import NamedTuple

from cognomen.network.joining import Partition
from cognomen.people.folding import FoldedName, words

KEY_LETTERS = 20  # listings are compared if their titles begin or end with the same so many letters
_YEARS_APART = 1  # a preprint, or a paper that is online before it is printed
_COMPARED = 20  # earlier works of the same title and author that a listing is compared with
# What makes another work of a title, before or behind it.
_ANOTHER_WORK = re.compile(
    r"(?:part|teil|partie|parte|vol|volume|[ivx]+|\d{1,2}|(?:an? |authors? |publisher )?"
    r"(?:errat\w+|corrigend\w+|corrections?|addendum|retraction|comments?|commentary|reply|response|rejoinder|re))\b"
)

Authors = Mapping[int, str]  # a listing's profiles in order, each with its surname and initial


class Listing(NamedTuple):
    """A work as one document lists it. ``title`` and ``line`` are folded words with a space between them."""

    number: int
    document: int
    title: str
    line: str
    year: int | None
    surnames: frozenset[str]
    doi: str | None
    pmid: str | None

    @property
    def letters(self) -> str:
        """What stands for the work: its title, or the whole line where it has none."""
        return (self.title or self.line).replace(" ", "")

    @property
    def claims(self) -> dict[int | str, str]:
        """What a work has only one of: a DOI, a PMID, and a line in each document."""
        claims: dict[int | str, str | None] = {self.document: self.line, "doi": self.doi, "pmid": self.pmid}
        return {key: value for key, value in claims.items() if value}


def folded_words(text: str) -> str:
    return " ".join(words(text.replace("&amp;", "&").replace("&", " and ")))


class Works:
    """Groups listings into works."""

    def __init__(self) -> None:
        self.partition = Partition()
        self._claims: dict[int, dict[int | str, str]] = {}

    def identify(self, listings: Sequence[Listing]) -> None:
        """Join listings that state one DOI or one PMID. Only their DOIs can keep them apart."""
        first: dict[str | None, Listing] = {}
        for listing in listings:
            if not self._join(listing, listings[0], by_doi_alone=True):
                self._join(listing, first.setdefault(listing.doi, listing), by_doi_alone=True)

    def compare(self, listings: Sequence[Listing]) -> None:
        """Join the duplicates among listings whose titles begin or end alike; equal titles have the first claim."""
        for same_title in (_equal, _extends):
            earlier: dict[str, list[Listing]] = defaultdict(list)
            for listing in listings:
                near = {other.number: other for name in listing.surnames for other in earlier[name][-_COMPARED:]}
                same = (near[key] for key in sorted(near) if same_title(listing, near[key]))
                if not any(_agree(listing, other) and self._join(listing, other) for other in same):
                    for surname in listing.surnames:
                        earlier[surname].append(listing)

    def _join(self, one: Listing, other: Listing, *, by_doi_alone: bool = False) -> bool:
        roots = self.partition.root(one.number), self.partition.root(other.number)
        if roots[0] == roots[1]:
            return True
        few, many = sorted(
            (self._claims.get(roots[0]) or one.claims, self._claims.get(roots[1]) or other.claims), key=len
        )
        if any(many.get(key, value) != value for key, value in few.items() if key == "doi" or not by_doi_alone):
            return False
        many.update(few)
        self._claims.pop(max(roots), None)
        self._claims[self.partition.join(*roots)] = many
        return True


def _equal(one: Listing, other: Listing) -> bool:
    return one.letters == other.letters


def _extends(one: Listing, other: Listing) -> bool:
    """Whether one title is the other with more words at one end: a subtitle, or a venue that nothing set apart."""
    short, long = sorted((one, other), key=lambda listing: len(listing.letters))
    length, text = len(short.letters), (long.title or long.line).split()
    for is_at_start in (True, False) if length >= KEY_LETTERS else ():
        ends = list(accumulate(map(len, text if is_at_start else reversed(text))))
        if length in ends and (long.letters.startswith if is_at_start else long.letters.endswith)(short.letters):
            count = ends.index(length) + 1
            added = " ".join(text[count:] if is_at_start else text[:-count])
            return not _ANOTHER_WORK.match(added)
    return False


def _agree(one: Listing, other: Listing) -> bool:
    years_apart = abs(one.year - other.year) if one.year and other.year else 0
    shared, fewer = len(one.surnames & other.surnames), min(len(one.surnames), len(other.surnames))
    if len(one.letters) < KEY_LETTERS:  # "Editorial" and "Authors' reply" are the titles of many works
        return not years_apart and shared == fewer
    # "et al." cuts a list short, and a name or two may be misspelt.
    return years_apart <= _YEARS_APART and 2 * shared > fewer


def same_authors(authors: Authors, others: Authors) -> Iterator[tuple[int, int]]:
    """Pair the authors of two listings of one work. Namesakes are paired in their order, if both have as many."""
    by_key: dict[str, list[int]] = defaultdict(list)
    for profile, key in others.items():
        by_key[key].append(profile)
    counts = Counter(authors.values())
    waiting = {key: iter(profiles) for key, profiles in by_key.items() if key and len(profiles) == counts[key]}
    for profile, key in authors.items():
        if key in waiting and (other := next(waiting[key])) != profile:
            yield profile, other


def redivided_authors(
    authors: Authors, others: Authors, names_of: Callable[[int], Iterable[FoldedName]]
) -> Iterator[tuple[int, int]]:
    """Pair those in one place of two listings whose names have the same words, but another one as the surname."""

    def is_redivided(one: FoldedName, other: FoldedName) -> bool:
        these, those = one.given + one.last, other.given + other.last
        has_surname = set(one.core) <= set(those) or set(other.core) <= set(these)
        return has_surname and sorted(word[0] for word in these) == sorted(word[0] for word in those)

    if len(authors) == len(others):
        for one, other in zip(authors, others, strict=True):
            if authors[one] != others[other] and any(starmap(is_redivided, product(names_of(one), names_of(other)))):
                yield one, other
