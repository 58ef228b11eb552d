"""Where the source's elements come to lie in a document's text, once white space has been tidied."""

from collections.abc import Sequence

from cognomen.readers.runs import Line, Markup, Run, collapsed
from cognomen.structure import Element, ElementKind

_EMPHASIS: tuple[ElementKind, ...] = ("bold", "italic")


class Ranges:
    def __init__(self) -> None:
        self._elements: set[tuple[int, int, ElementKind, int]] = set()  # with the end negated, so that they sort
        self._starts: dict[Markup, int] = {}  # each after those that are around it
        self._ends: dict[Markup, int] = {}

    def add(self, line: Line, texts: Sequence[str | None], start: int) -> None:
        """Note a line that begins at ``start``, and whose cells have become those texts."""
        for column in line.spanned:
            self._elements.add((start, -start, "spanned", column))
        position = start
        for number, text in enumerate(texts):
            if text:
                self._place(line.cells[number], text, position)
                end = position + len(text)
                if line.columns or len(texts) > 1:
                    self._elements.add((position, -end, "cell", line.columns[number] if line.columns else number))
                position = end + 1
        if line.kind != "paragraph":
            self._elements.add((start, -end, line.kind, line.level if line.kind == "heading" else 0))

    def structure(self, text: str) -> tuple[Element, ...]:
        """The elements in order. The whole text is a box, which shows that its lines are the source's own."""
        ends = self._ends
        for markup in reversed(self._starts):
            if markup.parent is not None and ends[markup] > ends.get(markup.parent, 0):
                ends[markup.parent] = ends[markup]
        self._add_groups(text)
        self._add_inline(text)
        return tuple([Element._make((start, -end, kind, level)) for start, end, kind, level in sorted(self._elements)])

    def _place(self, runs: Sequence[Run], text: str, offset: int) -> None:
        """Tidying changes a run's length only in its white space. The last markup has all the text that is left."""
        position, last = 0, len(runs) - 1
        while last and not runs[last].text.strip():
            last -= 1
        while last and runs[last - 1].within is runs[last].within:
            last -= 1
        for run in runs[:last]:
            if (words := run.text.strip()) and (length := len(collapsed(words).strip())):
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
        while new:
            self._starts[new.pop()] = start

    def _add_groups(self, text: str) -> None:
        """Items, and boxes of several lines. Of those with one range, an item or else the innermost is kept."""
        depths: dict[Markup | None, int] = {None: 0}
        found: dict[tuple[int, int], Markup | None] = {(0, len(text)): None} if text else {}
        for markup, start in self._starts.items():
            depths[markup] = depths[markup.parent] + 1
            if markup.kind == "item":
                found[start, self._ends[markup]] = markup
            elif markup.kind == "box" and text.find("\n", start, end := self._ends[markup]) >= 0:
                outer = found.get((start, end))
                found[start, end] = outer if outer and outer.kind == "item" else markup
        numbers: dict[tuple[int, str], int] = {}
        for (start, end), group in found.items():
            number = numbers.setdefault((depths[group], group.pattern if group else ""), len(numbers))
            self._elements.add((start, -end, group.kind if group else "box", number))

    def _add_inline(self, text: str) -> None:
        """The other elements. Emphasis that touches or overlaps its like within a line is one element."""
        emphasis: dict[ElementKind, list[list[int]]] = {kind: [] for kind in _EMPHASIS}
        for markup, start in self._starts.items():
            kind, end = markup.kind, self._ends[markup]
            if (spans := emphasis.get(kind)) is None:
                if kind not in ("item", "box"):
                    self._elements.add((start, -end, kind, 0))
            elif spans and start <= spans[-1][1] + text.startswith(" ", spans[-1][1]):
                spans[-1][1] = max(spans[-1][1], end)
            else:
                spans.append([start, end])
        self._elements.update((start, -end, kind, 0) for kind, spans in emphasis.items() for start, end in spans)
