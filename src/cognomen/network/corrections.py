"""The user's file of who is, and who is not, one person (docs/network.md)."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cognomen.document import Name
from cognomen.errors import InputError, Notice, check_version
from cognomen.network.joining import Link, Partition, Reason
from cognomen.network.profiles import Profile
from cognomen.people.folding import spelling_of, words
from cognomen.readers import read

FORMAT_VERSION = 1
_HEADER = "verdict,name,document,other_name,other_document"
_KEY = re.compile(r"\S*-([0-9a-f]{10})")


class Reference(NamedTuple):
    """One side of a correction. ``side`` is the correction's number for the first, and its negative for the second."""

    side: int
    name: str
    document: str


class Corrections:
    """Learns which profiles each correction speaks of, as the documents go by."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._is_same: dict[int, bool] = {}
        self._references: dict[str, list[Reference]] = defaultdict(list)
        self._profiles: dict[int, list[int]] = defaultdict(list)
        for number, row in enumerate(_rows(path) if path else (), 1):
            verdict = row["verdict"].casefold()
            if verdict not in ("same", "different"):
                raise self._error(f"the verdict {row['verdict']!r} is unknown; write 'same' or 'different'", number)
            if not (row["name"] and row["other_name"]):
                raise self._error("two people are needed; fill in 'name' and 'other_name'", number)
            sides = [(_sought(row[f"{side}name"]), row.get(f"{side}document", "")) for side in ("", "other_")]
            if sides[0] == sides[1] and verdict == "different":
                raise self._error("both sides are the same; name the document of each person", number)
            self._is_same[number] = verdict == "same"
            for side, prefix, (sought, document) in zip((number, -number), ("", "other_"), sides, strict=True):
                self._references[sought].append(Reference(side, row[f"{prefix}name"], document))

    def divided(self, document: str, mentions: list[Name]) -> list[list[Name]]:
        """Divide the mentions of one document's person, where the user says that two of its spellings differ."""
        if not self._references:
            return [mentions]
        sides = [self._apart(self._sides(document, [name])) for name in mentions]
        present = frozenset().union(*sides)
        groups: dict[frozenset[int], list[Name]] = defaultdict(list)
        for name, own in zip(mentions, sides, strict=True):
            groups[frozenset(side for side in own if side < 0 and -side in present)].append(name)
        return list(groups.values())

    def note(self, profile: Profile, document: str, mentions: Sequence[Name]) -> frozenset[int]:
        """Note the corrections that speak of a profile; return its sides in those that keep people apart."""
        if not self._references:
            return frozenset()
        sides = self._sides(document, mentions) | {each.side for each in self._references.get(f"-{profile.digest}", ())}
        for side in sides:
            self._profiles[side].append(profile.id)
        return self._apart(sides)

    def links(self) -> list[Link]:
        """Return the links that the user asks for, unless they contradict another correction."""
        links, partition = [], Partition()
        for number in self._applicable(same=True):
            first, *others = sorted({*self._profiles[number], *self._profiles[-number]})
            for other in others:
                partition.join(first, other)
                links.append(Link(first, other, 1.0, Reason.CORRECTION))
        for number in self._applicable(same=False):
            these, those = ({partition.root(profile) for profile in self._profiles[side]} for side in (number, -number))
            if these & those:
                raise self._error("these two are one person by the other corrections; remove one of them", number)
        return links

    def unmatched(self) -> Iterator[Notice]:
        for reference in sorted(each for references in self._references.values() for each in references):
            if not self._profiles[reference.side]:
                where = f" in {reference.document!r}" if reference.document else ""
                cause = f"nobody is called {reference.name!r}{where}, so this was not applied; copy it from people.csv"
                yield Notice(cause, str(self._path), f"correction {abs(reference.side)}")

    def _applicable(self, *, same: bool) -> list[int]:
        numbers = (number for number, is_same in self._is_same.items() if is_same == same)
        return [number for number in numbers if self._profiles[number] and self._profiles[-number]]

    def _sides(self, document: str, mentions: Sequence[Name]) -> set[int]:
        sought = {_sought(text) for name in mentions for text in (name.text, spelling_of(name).given_first)}
        matches = [each for key in sought for each in self._references.get(key, ()) if each.document in ("", document)]
        # "Y. Wang" everywhere, as against "Y. Wang" on this page, leaves this page out.
        here = {each.side for each in matches if each.document}
        return {each.side for each in matches if each.document or -each.side not in here}

    def _apart(self, sides: set[int]) -> frozenset[int]:
        return frozenset(side for side in sides if not self._is_same[abs(side)])

    def _error(self, cause: str, number: int) -> InputError:
        return InputError(cause, self._path, f"correction {number}")


def _sought(name: str) -> str:
    """The end of a person's key, or else a name without its case, accents and punctuation."""
    return f"-{key[1]}" if (key := _KEY.fullmatch(name)) else " ".join(words(name))


def _rows(path: Path) -> Iterator[dict[str, str]]:
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise InputError(f"corrections are a .csv, .tsv or .xlsx table with the header {_HEADER}", path)
    for document in read(path, column="verdict"):
        cells: Mapping[str, object] = document.row or {}
        row = {column.strip().lower(): str(value or "").strip() for column, value in cells.items()}
        if not {"name", "other_name"} <= row.keys():
            raise InputError(f"a column is missing; the header is {_HEADER}", path)
        version = row.get("format_version") or str(FORMAT_VERSION)
        check_version(int(version) if version.isdigit() else version, FORMAT_VERSION, "format version", path)
        if row["verdict"]:  # a copy of links.csv has a verdict in a few rows only
            yield row
