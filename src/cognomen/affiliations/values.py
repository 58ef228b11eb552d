"""The ranges of text that belong to a name, and how they are worded as its fields."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cognomen.affiliations.phrases import AFFILIATION, ROLE
from cognomen.affiliations.vocabulary import COUNTRY, INSTITUTION, PLACE, Lexicon, entry_of
from cognomen.document import Doubt
from cognomen.layout import Range
from cognomen.names.cleaning import clean

# A less probable phrase is nobody's, though it still ends the reach of others: an empty field beats a wrong one.
LEAST_PROBABILITY = {AFFILIATION: 0.8, ROLE: 0.5}
_JOINT = re.compile(r"; (?:and )?(?:the )?|,? and (?:the )?")
_WORD = re.compile(r"\w+")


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
    doubts: list[Doubt] = field(default_factory=list)


def worded(values: Iterable[Value], text: str) -> dict[str, list[str]]:
    """For each tag, its values in printed order and each once. The parts of one are joined, with the country last."""
    fields: defaultdict[str, list[str]] = defaultdict(list)
    seen = set()
    in_parts: dict[str, int] = {}  # by tag, the position of the value that is made of parts
    for value in sorted(values, key=lambda value: (value.is_country, value.start)):
        words, own = clean(" ".join(text[value.start : value.end].split())), fields[value.tag]
        if (value.tag, words.casefold()) not in seen:
            seen.add((value.tag, words.casefold()))
            if value.stands_alone or value.tag == ROLE or in_parts.setdefault(value.tag, len(own)) == len(own):
                own.append(words)
            else:
                own[in_parts[value.tag]] += f", {words}"
    return dict(fields)


def divided(phrases: Iterable[str], lexicon: Lexicon) -> Iterator[str]:
    """The affiliations that phrases name: "Oslo Hospital, Norway, and Leeds University" are two.

    Each names an institution. "And" parts them only after a place, unlike in "Ear and Eye Hospital".
    """
    return (affiliation for phrase in phrases for affiliation in _pieces(phrase, lexicon))


def _pieces(affiliation: str, lexicon: Lexicon) -> Iterator[str]:
    joints, start = list(_JOINT.finditer(affiliation)), 0
    for joint, following in zip(joints, [*joints[1:], None], strict=False):
        before, after = (
            [entry_of(word, lexicon) for word in _WORD.findall(affiliation, *span)]
            for span in ((start, joint.start()), (joint.end(), following.start() if following else len(affiliation)))
        )
        if all(any(entry & INSTITUTION for entry in side) for side in (before, after)):
            ends_in_a_place = before[-1] & (COUNTRY | PLACE) and "," in affiliation[start : joint.start()]
            if joint[0].startswith(";") or ends_in_a_place:
                yield affiliation[start : joint.start()]
                start = joint.end()
    yield affiliation[start:]
