"""Lists whose names are labelled with the ranges of their affiliation, role and degrees."""

import gzip
import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from cognomen.affiliations.passages import Passage, passages
from cognomen.affiliations.phrases import AFFILIATION, OUTSIDE, TAGS, Phrase, with_brackets
from cognomen.document import Document, Name
from cognomen.errors import InputError
from cognomen.layout import Range, layout_of

Tagged = tuple[Range, str]


@dataclass(frozen=True)
class Labelled:
    """``owned`` has, for each of the document's names, its ranges of text with their tags.

    ``ownerless`` are ranges that read like an affiliation and are nobody's, such as a publisher's address.
    ``decoys`` are no phrase, but a tagger may take them for one.
    """

    document: Document
    owned: Sequence[Sequence[Tagged]]
    ownerless: Sequence[Range] = ()
    decoys: Sequence[Tagged] = ()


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
        text, labels = record["text"], record["names"]
        names = tuple(Name(name["start"], name["end"], text[name["start"] : name["end"]]) for name in labels)
        owned = [[((start, end), tag) for tag in TAGS for start, end in name.get(tag, ())] for name in labels]
        found.append(Labelled(Document(text, record["id"], names), owned))
    return found


def examples(labelled: Labelled) -> Iterator[Example]:
    holders: dict[Tagged, set[int]] = {(span, AFFILIATION): set() for span in labelled.ownerless}
    holders |= {decoy: set() for decoy in labelled.decoys}
    for index, owned in enumerate(labelled.owned):
        for tagged in owned:
            holders.setdefault(tagged, set()).add(index)
    for passage in passages(labelled.document, layout_of(labelled.document).lines):
        tags, phrases, owners = [OUTSIDE] * len(passage.words), [], {}
        for ((start, end), tag), names in sorted(holders.items()):
            first = bisect_right(passage.spans, start, key=itemgetter(1))
            inside = [at for at in range(first, bisect_left(passage.spans, (end, 0))) if at not in passage.names]
            if inside and all(tags[token] == OUTSIDE for token in inside):
                if ((start, end), tag) not in labelled.decoys:
                    tags[inside[0] : inside[-1] + 1] = [tag] * (inside[-1] + 1 - inside[0])
                phrases.append(Phrase(inside[0], inside[-1] + 1, tag))
                owners[inside[0]] = {token for token, index in passage.names.items() if index in names}
        yield Example(passage, tags, {phrase: owners[phrase.first] for phrase in with_brackets(phrases, passage.words)})
