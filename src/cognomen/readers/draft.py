"""A document under construction: a line for each block, a tab between table cells.

Offsets are worked out here, after white space has been tidied.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from cognomen.document import Block, BlockKind, Document, Name, Part
from cognomen.readers.ranges import Ranges
from cognomen.readers.runs import Line, Person, Run, plain_text, tidied
from cognomen.tagging.assembly import assemble

_GIVEN_WORD = re.compile(r"[^\W\d_][^\s.,]*")
_LETTER = re.compile(r"[^\W\d_]")
_TRIMMED = re.compile(r"[^\s,;](?:.*[^\s,;])?")


class Draft:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._blocks: list[Block] = []
        self._marked: list[Name] = []
        self._affiliations: dict[str, tuple[str, ...]] = {}
        self._ranges = Ranges()

    def add(
        self,
        text: str | Sequence[Run],
        kind: BlockKind = "paragraph",
        *,
        level: int = 1,
        page: int | None = None,
        joint: str = "\n",
    ) -> None:
        """Add a block, unless it is blank. ``joint`` precedes it, and ``level`` is a heading's."""
        self._append(Line([[Run(text)] if isinstance(text, str) else text], kind, level), page, joint)

    def add_lines(self, lines: Iterable[Line], *, page: int | None = None) -> None:
        for line in lines:
            self._append(line, page, "\n")

    def document(self, id: str, **fields: Any) -> Document:
        text = "".join(self._pieces)
        return Document(
            text,
            id,
            blocks=tuple(self._blocks),
            marked=tuple(self._marked),
            fields=fields,
            structure=self._ranges.structure(text),
            affiliations=self._affiliations,
        )

    def _append(self, line: Line, page: int | None, joint: str) -> None:
        texts = list(map(plain_text, line.cells))
        runs: list[Run] = []
        if None in texts:
            tidy = list(map(tidied, line.cells))
            runs = [run for cell in tidy if cell for run in (Run("\t"), *cell)][1:]
            texts = ["".join(run.text for run in cell) for cell in tidy]
        if not (text := "\t".join(filter(None, texts))):
            return
        joint = joint if self._pieces else ""
        start = self._length + len(joint)
        if runs:
            self._marked += _marked_names(runs, text, start)
            several = (run.person.affiliations for run in runs if run.person and len(run.person.affiliations) > 1)
            self._affiliations |= {"; ".join(each): each for each in several}
        self._ranges.add(line, texts, start)
        self._pieces.append(joint + text)
        self._length = start + len(text)
        self._blocks.append(Block(start, self._length, line.kind, page))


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
