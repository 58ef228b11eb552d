"""The parts of a layout. Offsets are the document's, and ``names`` are indices into its names."""

from typing import Literal, NamedTuple

from cognomen.document import BlockKind

Range = tuple[int, int]
Furniture = Literal["navigation", "footer"]


class Line(NamedTuple):
    """A line as it was meant, without the white space around it. It may be printed on several.

    ``kind`` and ``furniture`` are as the source marks them. ``level`` is the rank of a marked heading, and else 0.
    """

    start: int
    end: int
    names: range
    kind: BlockKind = "paragraph"
    level: int = 0
    furniture: Furniture | None = None


class Entry(NamedTuple):
    """One reference, member's card, list item, table row or paragraph.

    ``headings`` govern it, the outermost first; a heading within a card is one of its ``lines`` instead. If it
    ``is_marked``, its bounds come from markup, bullets or blank lines, and not from how the lines alternate.
    """

    start: int
    end: int
    lines: tuple[Line, ...]
    names: range
    headings: tuple[Line, ...]
    is_marked: bool

    @property
    def furniture(self) -> Furniture | None:
        return self.lines[0].furniture


class Section(NamedTuple):
    """The stretch from one heading to the next of any rank. Its own heading is the last of ``headings``."""

    start: int
    end: int
    headings: tuple[Line, ...]
    entries: tuple[Entry, ...]


class Cell(NamedTuple):
    """A table's cell that has text. Columns count from 0."""

    start: int
    end: int
    column: int


class Note(NamedTuple):
    """What a footnote mark stands for. The range is without the mark."""

    mark: str
    start: int
    end: int
