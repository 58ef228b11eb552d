"""A document as paragraphs: the lines of its layout, in which each name is one sign."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cognomen.document import BlockKind, Document, Name
from cognomen.investigators import wording
from cognomen.investigators.wording import PERSON
from cognomen.layout import Line, layout_of

_MARKS = re.compile(r"( ?)[\d⁰¹²³⁴-⁹]++(?:,[\d⁰¹²³⁴-⁹]++)*+")
_FEWEST_MARKED = 5
_SHORTEST_PROSE = 200  # characters
_PROSE_PER_NAME = 100


@dataclass(frozen=True, slots=True)
class Paragraph:
    """``text`` has one ``PERSON`` sign for each of ``names``."""

    text: str
    names: tuple[Name, ...] = ()
    kind: BlockKind = "paragraph"

    @property
    def is_prose(self) -> bool:
        is_long = len(self.text) >= max(_SHORTEST_PROSE, _PROSE_PER_NAME * len(self.names))
        return is_long and self.kind == "paragraph" and wording.has_verb(self.text)


def paragraphs(document: Document) -> list[Paragraph]:
    lines = layout_of(document).lines
    return [_masked(document.text, line, document.names[line.names.start : line.names.stop]) for line in lines]


def _masked(text: str, line: Line, names: Sequence[Name]) -> Paragraph:
    """A footnote's number becomes 1, since 2031 would read as a year.

    It is one if it touches the name, or if most of many full names have one.
    """
    edges = [line.start, *(edge for name in names for edge in (name.start, name.end)), line.end]
    lead, *gaps = (text[start:end].replace(PERSON, " ") for start, end in list(pairwise(edges))[::2])
    marks = list(map(_MARKS.match, gaps))
    marked = sum(bool(mark and name.given) for mark, name in zip(marks, names, strict=True))
    are_marks = marked >= max(_FEWEST_MARKED, len(names) / 2)
    gaps = [
        f"{mark[1]}1{gap[mark.end() :]}" if mark and (are_marks or not mark[1]) else gap
        for mark, gap in zip(marks, gaps, strict=True)
    ]
    return Paragraph(" ".join(PERSON.join([lead, *gaps]).split()), tuple(names), line.kind)
