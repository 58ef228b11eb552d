"""How a document is laid out around its names: lines, entries, sections, runs of names and footnote marks.

Steps read this, and never the source's markup. Plain text has the same parts; markup only makes them surer.
"""

from bisect import bisect_left, bisect_right
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Literal

from cognomen.document import Document
from cognomen.layout.entries import sections_of
from cognomen.layout.lines import lines_of
from cognomen.layout.marks import marks_of, notes_of
from cognomen.layout.runs import runs_of
from cognomen.layout.source import Source
from cognomen.layout.values import Cell, Entry, Line, Note, Range, Section
from cognomen.structure import Element

__all__ = ["Cell", "Entry", "Layout", "Line", "Note", "Range", "Section", "layout_of"]

_START = itemgetter(0)


class Layout:
    """Each part is worked out when it is first asked for, in time that grows with the document's length."""

    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The lines that are not blank. Each name is in one."""
        return lines_of(self._source)

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """In order, and not nested. Headings are the marked ones, and lines that stand above a list as headings do."""
        return sections_of(self.lines, self._source)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """In order. Each line that is no section's heading is in one."""
        return tuple(entry for section in self.sections for entry in section.entries)

    @cached_property
    def runs(self) -> tuple[range, ...]:
        """All names, divided into those that are printed as one list. A name that stands alone is a run of one."""
        return runs_of(self._source)

    @cached_property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """Each name's footnote marks, with "1-3" spelt out."""
        return marks_of(self.lines, self._source)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """All that is printed like a footnote, whether or not a name has its mark."""
        return notes_of(self.lines, self._source)

    def names_in(self, start: int, end: int) -> range:
        """The indices of the names that start within a range."""
        return self._source.names_in(start, end)

    def line_at(self, offset: int) -> Line:
        """The line that holds an offset or, between two, the earlier. The text must not be blank."""
        return self.lines[max(0, bisect_right(self.lines, offset, key=_START) - 1)]

    def entry_at(self, offset: int) -> Entry | None:
        index = bisect_right(self.entries, offset, key=_START) - 1
        return self.entries[index] if index >= 0 and offset < self.entries[index].end else None

    def is_within(self, offset: int, kind: Literal["bold", "italic", "link", "badge"]) -> bool:
        return self._source.is_within(offset, kind)

    def cells(self, line: Line) -> list[Cell]:
        """A line's cells, in the source's own columns. Without markup, each tab starts the next column."""
        if marked := self._starting_in(line, "cell"):
            return [Cell(start, end, column) for start, end, _, column in marked]
        text, position, cells = self._source.text, line.start, []
        while position and text[position - 1] in " \t":  # the row's first cells may be empty
            position -= 1
        for column, cell in enumerate(text[position : line.end].split("\t")):
            if words := cell.strip():
                cells.append(Cell(start := position + cell.index(words), start + len(words), column))
            position += len(cell) + 1
        return cells

    def spanned(self, line: Line) -> list[int]:
        """The columns in which a cell of an earlier row reaches down into this one."""
        return [element.level for element in self._starting_in(line, "spanned")]

    def _starting_in(self, line: Line, kind: str) -> list[Element]:
        elements = self._source.elements[kind]
        return elements[bisect_left(elements, line.start, key=_START) : bisect_left(elements, line.end, key=_START)]


def layout_of(document: Document) -> Layout:
    """The layout of a document that has its names. Steps that follow one another get the same one."""
    structure = document.structure or tuple(
        Element(
            block.start, block.end, "box" if block.kind == "paragraph" else block.kind, 2 * (block.kind == "heading")
        )
        for block in document.blocks
        if block.kind != "paragraph" or block is document.blocks[0]
    )
    return _layout(document.text, structure, tuple((name.start, name.end) for name in document.names))


@lru_cache(maxsize=2)
def _layout(text: str, structure: tuple[Element, ...], spans: tuple[Range, ...]) -> Layout:
    return Layout(Source(text, structure, spans))
