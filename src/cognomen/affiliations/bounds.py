"""How far what a line says can reach, by the source's markup. Within those bounds, the model decides."""

from bisect import bisect_right
from functools import lru_cache

from cognomen.layout import Layout, Range

_ONLY_BOLD = 6  # the rank of a heading that the source only sets off, and which may be anything
_NO_END = 1 << 62


class Bounds:
    def __init__(self, layout: Layout, text: str) -> None:
        self._layout, self._cells = layout, lru_cache(maxsize=1)(layout.cells)
        headings = [section.headings[-1] for section in layout.sections if section.headings]
        ranked = [heading for heading in headings if 0 < heading.level < _ONLY_BOLD]
        self._starts = [0, *(heading.start for heading in ranked), _NO_END]
        self._governed: dict[int, int] = {}  # by a heading's start, where the next of its rank begins
        ends = [_NO_END] * _ONLY_BOLD
        for heading in reversed(ranked):
            self._governed[heading.start] = min(ends[: heading.level + 1])
            ends[heading.level] = heading.start
        for section in (section for section in layout.sections if section.headings and section.entries):
            if all(entry.is_marked and entry.lines[0].kind != "row" for entry in section.entries):
                self._governed.setdefault(section.start, section.end)  # any line right above a marked list
        # Headings that end in the same word are of one rank: "PhD students", "MSc students".
        self._siblings: dict[int, int] = {}
        later: dict[str, int] = {}
        for heading in reversed(headings):
            word = text[heading.start : heading.end].split()[-1].rstrip(":").casefold()
            self._siblings[heading.start], later[word] = later.get(word, _NO_END), heading.start

    def around(self, offset: int) -> Range:
        """The range of the names that a phrase at this offset may belong to.

        A heading speaks for all below it, and an entry with names for those alone. A row's first cell, and a merged
        one, may lead the rows that follow.
        """
        layout = self._layout
        line, entry = layout.line_at(offset), layout.entry_at(offset)
        if line.start in self._governed:
            return line.start, self._governed[line.start]
        if entry and entry.is_marked and entry.names and not self._may_lead_rows(offset):
            return entry.start, entry.end
        following = bisect_right(self._starts, offset)
        return self._starts[following - 1], min(self._starts[following], self._siblings.get(line.start, _NO_END))

    def _may_lead_rows(self, offset: int) -> bool:
        layout = self._layout
        line = layout.line_at(offset)
        if line.kind != "row":
            return False
        cells = self._cells(line)
        cell = cells[max(0, bisect_right(cells, offset, key=lambda cell: cell.start) - 1)]
        leads = not layout.names_in(line.start, offset) and not layout.names_in(cell.start, cell.end)
        return leads or cell.column in layout.spanned(layout.line_at(line.end + 1))
