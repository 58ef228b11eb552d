"""Which entries on different pages list one work, in whatever citation style."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cognomen.network.joining import Partition
from cognomen.people.folding import words

KEY_LETTERS = 20  # entries are compared if their titles begin or end with the same so many letters
_YEARS_APART = 1  # a preprint, or a paper that is online before it is printed
_COMPARED = 20  # earlier works of the same title and author that an entry is compared with
_NUMBERING = re.compile(r"[ivx]+|\d{1,2}")


class Entry(NamedTuple):
    """A listing as it is compared. ``title`` and ``line`` are folded words with a space between them."""

    listing: int
    document: int
    title: str
    line: str
    year: int | None
    surnames: frozenset[str]

    @property
    def letters(self) -> str:
        """What stands for the work: its title, or the whole line where it has none."""
        return (self.title or self.line).replace(" ", "")


def folded_words(text: str) -> str:
    return " ".join(words(text.replace("&amp;", "&").replace("&", " and ")))


class Works:
    """Groups entries into works. A page lists a work once, unless it repeats the very line."""

    def __init__(self) -> None:
        self.partition = Partition()
        self._lines: dict[int, dict[int, str]] = {}

    def compare(self, entries: Sequence[Entry]) -> None:
        """Join the duplicates among entries whose titles begin or end alike; equal titles have the first claim."""
        for same_title in (str.__eq__, _holds):
            earlier: dict[str, list[Entry]] = defaultdict(list)
            for entry in entries:
                near = sorted({other for surname in entry.surnames for other in earlier[surname][-_COMPARED:]})
                same = (other for other in near if same_title(entry.letters, other.letters) and _agree(entry, other))
                if not any(self._join(entry, other) for other in same):
                    for surname in entry.surnames:
                        earlier[surname].append(entry)

    def _join(self, one: Entry, other: Entry) -> bool:
        roots = self.partition.root(one.listing), self.partition.root(other.listing)
        if roots[0] == roots[1]:
            return True
        few, many = sorted(
            (
                self._lines.get(root) or {entry.document: entry.line}
                for root, entry in zip(roots, (one, other), strict=True)
            ),
            key=len,
        )
        if any(many.get(document, line) != line for document, line in few.items()):
            return False
        many.update(few)
        self._lines.pop(max(roots), None)
        self._lines[self.partition.join(*roots)] = many
        return True


def _holds(one: str, other: str) -> bool:
    """Whether one title is the other with more at one end: a subtitle, or a venue that nothing set apart."""
    short, long = sorted((one, other), key=len)
    return len(short) >= KEY_LETTERS and (long.startswith(short) or long.endswith(short))


def _agree(one: Entry, other: Entry) -> bool:
    if one.year and other.year and abs(one.year - other.year) > _YEARS_APART:
        return False
    short, long = sorted((one.title.split(), other.title.split()), key=len)
    sequel = long[len(short) :][:2] if long[: len(short)] == short else []
    if sequel and (sequel[0] == "part" or _NUMBERING.fullmatch(sequel[0])):
        return False
    # "et al." cuts a list short, and a name or two may be misspelt.
    return 2 * len(one.surnames & other.surnames) > min(len(one.surnames), len(other.surnames))


def same_authors(authors: Iterable[tuple[int, str]], others: Iterable[tuple[int, str]]) -> Iterator[tuple[int, int]]:
    """Pair the authors of two listings of one work, each given as a profile with its surname and initial.

    Namesakes are paired in their order, if both listings have as many.
    """
    by_key: dict[str, list[int]] = defaultdict(list)
    for profile, key in others:
        by_key[key].append(profile)
    authors = list(authors)
    counts = Counter(key for _, key in authors)
    waiting = {key: iter(profiles) for key, profiles in by_key.items() if key and len(profiles) == counts[key]}
    for profile, key in authors:
        if key in waiting and (other := next(waiting[key])) != profile:
            yield profile, other
