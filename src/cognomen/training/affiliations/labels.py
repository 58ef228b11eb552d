"""Lists whose names are labelled with the ranges of their affiliation, role and degrees."""

import gzip
import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from cognomen.affiliations.passages import Passage, passages
from cognomen.affiliations.phrases import AFFILIATION, OUTSIDE, TAGS, Phrase
from cognomen.document import Document, Name
from cognomen.errors import InputError
from cognomen.layout import Range, layout_of


@dataclass(frozen=True)
class Labelled:
    """``ranges`` has, for each of the document's names, the ranges of text for each tag that it has.

    ``ownerless`` are ranges that read like an affiliation and are nobody's, such as a publisher's address.
    ``decoys`` are ranges, with a tag, that are no phrase but that a tagger may take for one.
    """

    document: Document
    ranges: Sequence[Mapping[str, Sequence[Range]]]
    ownerless: Sequence[Range] = ()
    decoys: Sequence[tuple[Range, str]] = ()


@dataclass(frozen=True)
class Example:
    """A passage with each token's tag, and the tokens of the names that each phrase belongs to."""

    passage: Passage
    tags: list[str]
    owners: dict[Phrase, set[int]]


def read_labelled_lists(path: Path) -> list[Labelled]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            records = [json.loads(line) for line in lines]
    except (OSError, EOFError, ValueError) as error:
        raise InputError(f"cannot be read ({error}); give the folder that holds corpus/affiliations", path) from error
    found = []
    for record in records:
        text, names = record["text"], record["names"]
        document = Document(
            text, record["id"], tuple(Name(n["start"], n["end"], text[n["start"] : n["end"]]) for n in names)
        )
        found.append(
            Labelled(document, [{tag: list(map(tuple, name[tag])) for tag in TAGS if tag in name} for name in names])
        )
    return found


def examples(labelled: Labelled) -> Iterator[Example]:
    holders: dict[tuple[Range, str], set[int]] = {(span, AFFILIATION): set() for span in labelled.ownerless}
    holders |= {decoy: set() for decoy in labelled.decoys}
    for index, tagged in enumerate(labelled.ranges):
        for tag, ranges in tagged.items():
            for span in ranges:
                holders.setdefault((span, tag), set()).add(index)
    for passage in passages(labelled.document, layout_of(labelled.document).lines):
        tags, owners = [OUTSIDE] * len(passage.words), {}
        for ((start, end), tag), names in sorted(holders.items()):
            first = bisect_right(passage.spans, start, key=itemgetter(1))
            inside = [at for at in range(first, bisect_left(passage.spans, (end, 0))) if at not in passage.names]
            if inside and all(tags[token] == OUTSIDE for token in inside):
                if ((start, end), tag) not in labelled.decoys:
                    tags[inside[0] : inside[-1] + 1] = [tag] * (inside[-1] + 1 - inside[0])
                owners[Phrase(inside[0], inside[-1] + 1, tag)] = {
                    token for token, index in passage.names.items() if index in names
                }
        yield Example(passage, tags, owners)
