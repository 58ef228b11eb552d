"""The ranges of text that belong to a name, and how they are worded as its fields."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cognomen.affiliations.phrases import ROLE
from cognomen.layout import Range
from cognomen.names.cleaning import clean


class Value(NamedTuple):
    """Unless it ``stands_alone``, it may be only a part of an affiliation, such as the country."""

    tag: str
    start: int
    end: int
    stands_alone: bool = False
    is_country: bool = False


@dataclass
class Findings:
    """``values`` by the name's index. Nothing else in the ``claimed`` ranges of text is anyone's."""

    values: defaultdict[int, list[Value]] = field(default_factory=lambda: defaultdict(list))
    claimed: list[Range] = field(default_factory=list)


def worded(values: Iterable[Value], text: str) -> dict[str, str]:
    """A string for each tag: its values in printed order but with the country last, and each once."""
    fields: dict[str, str] = {}
    seen = set()
    for value in sorted(values, key=lambda value: (value.is_country, value.start)):
        words = clean(" ".join(text[value.start : value.end].split()))
        if (value.tag, words.casefold()) not in seen:
            seen.add((value.tag, words.casefold()))
            joint = "; " if value.stands_alone or value.tag == ROLE else ", "
            fields[value.tag] = fields[value.tag] + joint + words if value.tag in fields else words
    return fields
