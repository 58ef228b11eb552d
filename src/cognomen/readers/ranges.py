"""Where the source's elements come to lie in a document's text, once white space has been tidied."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from cognomen.readers.runs import Line, Markup, Run, collapsed
from cognomen.structure import Element

_EMPHASIS = ("bold", "italic")


class Ranges:
    def __init__(self) -> None:
        self._elements: list[Element] = []
        self._starts: dict[Markup, int] = {}  # each after those that are around it
        self._ends: dict[Markup, int] = {}
        self._line_starts: list[int] = []

    def add(self, line: Line, texts: Sequence[str | None], start: int) -> None:
        """Note a line that begins at ``start``, and whose cells have become those texts."""
        self._line_starts.append(start)
        self._elements += [Element(start, start, "spanned", column) for column in line.spanned]
        position = start
        for number, (runs, text) in enumerate(zip(line.cells, texts, strict=True)):
            if text:
                self._place(runs, text, position)
                if line.columns or len(texts) > 1:
                    column = line.columns[number] if line.columns else number
                    self._elements.append(Element(position, position + len(text), "cell", column))
                position += len(text) + 1
        if line.kind != "paragraph":
            self._elements.append(Element(start, position - 1, line.kind, line.level if line.kind == "heading" else 0))

    def structure(self, text: str) -> tuple[Element, ...]:
        """The elements in order. The whole text is a box, which shows that its lines are the source's own."""
        ends = self._ends
        for markup in reversed(self._starts):
            if markup.parent is not None and ends[markup] > ends.get(markup.parent, 0):
                ends[markup.parent] = ends[markup]
        elements = {*self._elements, *self._groups(len(text)), *self._inline(text)}
        return tuple(sorted(elements, key=lambda element: (element.start, -element.end, element.kind, element.level)))

    def _place(self, runs: Sequence[Run], text: str, offset: int) -> None:
        """Tidying changes a run's length only in its white space. The last markup has all the text that is left."""
        position, last = 0, len(runs) - 1
        while last and not runs[last].text.strip():
            last -= 1
        while last and runs[last - 1].within is runs[last].within:
            last -= 1
        for run in runs[:last]:
            if length := len(collapsed(run.text.strip()).strip()):
                self._extend(run.within, offset + position, offset + min(position + length, len(text)))
                position += length
                while text[position : position + 1].isspace():
                    position += 1
        if position < len(text):
            self._extend(runs[last].within, offset + position, offset + len(text))

    def _extend(self, markup: Markup | None, start: int, end: int) -> None:
        if markup is None:
            return
        self._ends[markup] = end
        new = []
        while markup is not None and markup not in self._starts:
            new.append(markup)
            markup = markup.parent
        for markup in reversed(new):
            self._starts[markup] = start

    def _groups(self, length: int) -> Iterator[Element]:
        """Items, and boxes of several lines. Of those with one range, an item or else the innermost is kept."""
        depths: dict[Markup | None, int] = {None: 0}
        found: dict[tuple[int, int], Markup | None] = {(0, length): None} if length else {}
        for markup, start in self._starts.items():
            depths[markup] = depths[markup.parent] + 1
            if markup.kind == "item":
                found[start, self._ends[markup]] = markup
            elif markup.kind == "box" and self._has_lines(start, end := self._ends[markup]):
                outer = found.get((start, end))
                found[start, end] = outer if outer and outer.kind == "item" else markup
        numbers: dict[tuple[int, str], int] = {}
        for (start, end), group in found.items():
            number = numbers.setdefault((depths[group], group.pattern if group else ""), len(numbers))
            yield Element(start, end, group.kind if group else "box", number)

    def _has_lines(self, start: int, end: int) -> bool:
        following = bisect_left(self._line_starts, start + 1)
        return following < len(self._line_starts) and self._line_starts[following] < end

    def _inline(self, text: str) -> list[Element]:
        """The other elements. Emphasis that touches or overlaps its like within a line is one element."""
        found: list[Element] = []
        last: dict[str, int] = {}
        for markup, start in self._starts.items():
            kind, end = markup.kind, self._ends[markup]
            before = found[last[kind]] if kind in _EMPHASIS and kind in last else None
            if before and start <= before.end + text.startswith(" ", before.end):
                found[last[kind]] = before._replace(end=max(end, before.end))
            elif kind not in ("item", "box"):
                last[kind] = len(found)
                found.append(Element(start, end, kind))
        return found
