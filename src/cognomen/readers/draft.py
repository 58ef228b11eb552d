"""From a reader's lines to their document: a line for each block, a tab between table cells.

Offsets are worked out here, after white space has been tidied.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cognomen.document import Block, Document, Name, Part
from cognomen.readers.ranges import Ranges
from cognomen.readers.runs import Line, Person, Run, plain_text, tidied
from cognomen.tagging.assembly import assemble

_GIVEN_WORD = re.compile(r"[^\W\d_][^\s.,]*")
_LETTER = re.compile(r"[^\W\d_]")
_TRIMMED = re.compile(r"[^\s,;](?:.*[^\s,;])?")


def as_document(lines: Iterable[Line], id: str, **fields: Any) -> Document:
    """Blank lines are left out."""
    pieces: list[str] = []
    blocks: list[Block] = []
    marked: list[Name] = []
    affiliations: dict[str, tuple[str, ...]] = {}
    ranges, end = Ranges(), 0
    for line in lines:
        texts = list(map(plain_text, line.cells))
        runs: list[Run] = []
        if None in texts:
            tidy = list(map(tidied, line.cells))
            runs = [run for cell in tidy if cell for run in (Run("\t"), *cell)][1:]
            texts = ["".join(run.text for run in cell) for cell in tidy]
        if not (text := "\t".join(filter(None, texts))):
            continue
        pieces.append(line.joint + text if pieces else text)
        end += len(pieces[-1])
        start = end - len(text)
        if runs:
            marked += _marked_names(runs, text, start)
            several = (run.person.affiliations for run in runs if run.person and len(run.person.affiliations) > 1)
            affiliations |= {"; ".join(each): each for each in several}
        ranges.add(line, texts, start)
        blocks.append(Block(start, end, line.kind, line.page))
    text = "".join(pieces)
    document = Document(text, id, blocks=tuple(blocks), marked=tuple(marked), fields=fields, affiliations=affiliations)
    return replace(document, structure=ranges.structure(text))


def _marked_names(runs: Sequence[Run], text: str, offset: int) -> list[Name]:
    places: dict[Person, list[tuple[int, int, Run]]] = {}
    position = 0
    for run in runs:
        if run.person and _LETTER.search(run.text) and (trimmed := _TRIMMED.search(run.text)):
            places.setdefault(run.person, []).append((position + trimmed.start(), position + trimmed.end(), run))
        position += len(run.text)
    return [_name(person, text, offset, pieces) for person, pieces in places.items()]


def _name(person: Person, line: str, offset: int, pieces: Sequence[tuple[int, int, Run]]) -> Name:
    """A name with untagged words has no confidence, and only its tagged parts: the finder divides the rest."""
    start, end = pieces[0][0], pieces[-1][1]
    text = line[start:end]
    parts: Sequence[Part] = [Part(low - start, high - start, run.part) for low, high, run in pieces if run.part]
    is_whole = len(parts) == len(pieces)
    if is_whole:
        parts = _divided(text, parts)
    start += offset
    return Name(
        start,
        start + len(text),
        text,
        tuple(Part(start + part.start, start + part.end, part.role) for part in parts),
        confidence=1.0 if is_whole else None,
        group=person.group,
        affiliation="; ".join(person.affiliations) or None,
        role=person.role,
        degrees=person.degrees,
        orcid=person.orcid,
        relation=person.relation,
        author_id=person.author_id,
    )


def _divided(text: str, parts: Sequence[Part]) -> tuple[Part, ...]:
    """The parts with the given names divided into first and middle, as a model's would be."""
    words: list[Part] = []
    for part in parts:
        if part.role in ("last", "suffix"):
            words.append(part)
        else:
            words += [Part(*word.span(), "middle") for word in _GIVEN_WORD.finditer(text, part.start, part.end)]
    return assemble(text, 0, len(text), words).parts
