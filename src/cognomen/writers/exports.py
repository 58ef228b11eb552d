"""What every writer shares: its options, and a name as it is exported."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cognomen.document import Document, Name
from cognomen.errors import OutputError
from cognomen.names.casing import fixed_given, fixed_last, fixed_suffix

_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_FOOTNOTE_MARKS = re.compile("[*†‡§¶‖#∗⁎²³¹\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d6a\u1d9c-\u1dbf\u2070-\u207f]+")
_TRAILING_NUMBER = re.compile(r"(?<=[^\W\d])[ ,]*\d[\d ,]*$")


@dataclass(frozen=True, slots=True)
class Options:
    investigators: bool = False
    fix_case: bool = False
    bom: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """A name's parts, each cleaned and on one line; one that is absent is empty."""

    first: str
    middle: str
    last: str
    suffix: str
    group: str

    @property
    def given(self) -> str:
        return f"{self.first} {self.middle}".strip()


def one_line(text: str) -> str:
    """Return the text without line breaks or any character that XML or a spreadsheet forbids."""
    return " ".join(_UNWRITABLE.sub(" ", text).split())


def person(name: Name, options: Options) -> Person:
    undivided = any(part.role == "given" for part in name.parts)
    first, _, middle = (name.given or "").partition(" ") if undivided else (name.first, "", name.middle)
    first, middle, last, suffix = (_unmarked(part or "") for part in (first, middle, name.last, name.suffix))
    if options.fix_case:
        first, middle, last, suffix = fixed_given(first), fixed_given(middle), fixed_last(last), fixed_suffix(suffix)
    return Person(first, middle, last, suffix, one_line(name.group or ""))


def people(document: Document, options: Options) -> list[Person]:
    """The document's names for a format that needs a last name; a person's only name serves as that."""
    found = []
    for name in document.names:
        if not name.parts:
            raise OutputError(
                f"{document.id or 'text'}: this format needs divided names, and {name.text!r} has no parts; "
                "use a model with a role head (FML), or write table, jsonl, csv, xlsx or html"
            )
        one = person(name, options)
        found.append(one if one.last else Person("", "", one.given or one_line(name.text), one.suffix, one.group))
    return found


def by_group(persons: Sequence[Person]) -> Iterator[tuple[str, list[Person]]]:
    """Each run of people under one group, in printed order."""
    return ((group, list(members)) for group, members in groupby(persons, lambda one: one.group))


def _unmarked(part: str) -> str:
    if part.isascii() and part.isalpha():
        return part
    return one_line(_TRAILING_NUMBER.sub("", _FOOTNOTE_MARKS.sub("", part))).strip(", ")
