"""What a layout is worked out from, and what each line shows by itself of its place in a list."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from cognomen.layout.values import Line, Range
from cognomen.names.titles import title_ends
from cognomen.structure import Element, ElementKind

BULLET = re.compile(r"(?:[•▪◦●■·‣\uf0b7]|[-*–+](?=\s)|\[\w{1,6}\]|\(\d{1,3}\)|\d{1,3}[.)](?=\s))\s*")
SHORTEST_TITLE = 25  # characters of a work's

_YEAR = re.compile(r"\W{0,3}(?:19|20)\d\d(?: ?[-–/] ?(?:(?:19|20)?\d\d)?)? ?(?:年度?|년)?\W{0,3}")
_LONGEST_LEAD = 40  # characters of titles before a name
_LONGEST_TAG = 6  # letters of any other word there, such as a rank in Japanese
_LONGEST_LABEL = 70
_NO_LABEL = re.compile(r"[@\t]|://|: \S|\d{5}|[.;,。]\Z")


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

    def text_of(self, line: Line) -> str:
        return self.text[line.start : line.end]

    def name_from(self, line: Line) -> str:
        """The first name in the line, or else after it."""
        return self.text[slice(*self.spans[line.names.start])]

    def leads_with_a_name(self, line: Line) -> bool:
        """Whether only a number, a bullet or titles stand before its first name. A row's name may be in any cell."""
        if not line.names:
            return False
        start = self.spans[line.names[0]][0]
        if start == line.start or line.kind == "row":
            return True
        if start - line.start > _LONGEST_LEAD:
            return False
        bullet = BULLET.match(self.text, line.start, start)
        lead = self.text[bullet.end() if bullet else line.start : start]
        rest = lead[max(title_ends(lead), default=0) :]
        return sum(map(str.isalpha, rest)) <= _LONGEST_TAG and not rest.islower() and not {":", "："} & set(rest)

    def is_year(self, line: Line) -> bool:
        return _YEAR.fullmatch(self.text, line.start, line.end) is not None

    def may_be_a_heading(self, line: Line) -> bool:
        if line.names or line.furniture or line.end - line.start > _LONGEST_LABEL or line.kind in ("byline", "members"):
            return False
        text = self.text_of(line)
        return not text[0].islower() and any(map(str.isalpha, text)) and not _NO_LABEL.search(text)

    def is_bold(self, line: Line) -> bool:
        return self.is_within(line.start, "bold") and self.is_within(max(line.start, line.end - 2), "bold")

    def stands_out(self, line: Line) -> bool:
        """Whether it is bold, in capitals, closed by a colon, or set off as headings are in plain text."""
        text = self.text_of(line)
        is_set_off = text.startswith("#") or self.text.endswith(("\n\n", "\n\r\n"), 0, line.start)
        return self.is_bold(line) or (text.isupper() and len(text) > 5) or text.endswith((":", "：")) or is_set_off
