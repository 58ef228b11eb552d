"""What a layout is worked out from, with the look-ups that all its parts need."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from cognomen.layout.values import Range
from cognomen.structure import Element, ElementKind


class Source:
    """``spans`` are the ranges of the names. Plain text has no ``structure``."""

    def __init__(self, text: str, structure: Sequence[Element], spans: Sequence[Range]) -> None:
        self.text, self.structure, self.spans = text, structure, spans
        self.elements: defaultdict[str, list[Element]] = defaultdict(list)
        for element in structure:
            self.elements[element.kind].append(element)
        self._name_starts = [start for start, _ in spans]
        self._edges: dict[str, list[int]] = {}

    def names_in(self, start: int, end: int) -> range:
        """The indices of the names that start within a range."""
        return range(bisect_left(self._name_starts, start), bisect_left(self._name_starts, end))

    def is_within(self, offset: int, kind: ElementKind) -> bool:
        if kind not in self._edges:
            edges: list[int] = []
            for start, end, _, _ in self.elements.get(kind, ()):
                if edges and start <= edges[-1]:
                    edges[-1] = max(edges[-1], end)
                else:
                    edges += [start, end]
            self._edges[kind] = edges
        return bisect_right(self._edges[kind], offset) % 2 == 1
