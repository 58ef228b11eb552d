"""What stands around the body of the pages: line numbers, running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, filterfalse, pairwise
from statistics import median

from cognomen.readers.pdf.layout import rows_of
from cognomen.readers.pdf.stretches import Stretch, body_size
from cognomen.readers.rows import has_name_columns

_PAGE_NUMBER = re.compile(r"\W*(?:page )?#(?: ?(?:of|/) ?#)?\W*")
_DEEPEST_HEAD = 3  # rows
_FEWEST_LINE_NUMBERS = 4
_MARGIN = 0.2  # of a page's height
_SMALL = 0.95
_MOSTLY = 0.7

Row = list[Stretch]


def without_line_numbers(stretches: Sequence[Stretch]) -> list[Stretch]:
    """Drop numbers that count up in a margin of their own, beside every line or every fifth."""
    numbers = [stretch for stretch in stretches if stretch.text.isdecimal() and len(stretch.text) < 6]
    words = [stretch for stretch in stretches if not stretch.text.isdecimal()]
    if len(numbers) < _FEWEST_LINE_NUMBERS or not words:
        return list(stretches)
    strays = len(words) // 20  # such as a running head that reaches into the margin
    left, right = sorted(word.left for word in words)[strays], sorted(word.right for word in words)[-1 - strays]
    dropped: set[int] = set()
    for margin in ([one for one in numbers if one.right < left], [one for one in numbers if one.left > right]):
        margin.sort(key=lambda number: number.baseline)
        steps = Counter(int(below.text) - int(above.text) for above, below in pairwise(margin))
        for step in (1, 5):
            counted = steps[step] + 1
            if counted >= max(_FEWEST_LINE_NUMBERS, 0.8 * len(margin)) and counted * step > 0.7 * len(rows_of(words)):
                dropped.update(number.number for number in margin)
    return [stretch for stretch in stretches if stretch.number not in dropped]


def without_running_heads(
    pages: Mapping[int, list[Stretch]],
) -> tuple[dict[int, list[Stretch]], list[tuple[int, Stretch]]]:
    """Return the bodies of the numbered pages, and one copy of each running head or foot, with its first page."""
    rows = {number: rows_of(page) for number, page in pages.items()}
    margins = _Margins(rows.values(), body_size(stretch for page in pages.values() for stretch in page))
    bodies: dict[int, list[Stretch]] = {}
    copies: dict[str, tuple[int, Stretch]] = {}
    for number, page in pages.items():
        heads = [stretch for row in margins.heads(rows[number]) for stretch in row]
        dropped = {stretch.number for stretch in heads}
        bodies[number] = [stretch for stretch in page if stretch.number not in dropped]
        for head in filterfalse(_is_page_number, heads):
            copies.setdefault(_wording(head), (number, head))
    return bodies, list(copies.values())


class _Margins:
    """What the outermost rows of all the pages have in common."""

    def __init__(self, pages: Iterable[Sequence[Row]], body: float) -> None:
        self._body = body
        outer = [(*rows[:_DEEPEST_HEAD], *rows[_DEEPEST_HEAD:][-_DEEPEST_HEAD:]) for rows in pages]
        self._seen: Counter[tuple[str, int]] = Counter()
        for rows in outer:
            self._seen.update({(_wording(one), height) for row in rows for one in row for height in _near(one)})
        self._rows: Counter[int] = Counter()  # by height
        self._recurring: Counter[int] = Counter()
        for row in chain.from_iterable(outer):
            self._rows.update(_near(row[0]))
            self._recurring.update(_near(row[0]) if self._recurs(row) else ())

    def heads(self, rows: Sequence[Row]) -> list[Row]:
        """Those of a page's rows that stand outside its body."""
        above = [row for row in _edge(rows) if row[0].depth < _MARGIN]
        lowest = max(_edge(rows[::-1]), _small_print(rows[::-1]), key=len)
        below = [row for row in lowest if row[0].depth > 1 - _MARGIN]
        return list(filter(self._is_head, (*above, *below)))

    def _recurs(self, row: Row) -> bool:
        """The whole row must: a table's first row often has the same degree or hospital on every page."""
        return all(self._seen[_wording(one), _height(one)] > 1 or _is_page_number(one) for one in row)

    def _is_head(self, row: Row) -> bool:
        """A byline may recur too, but is no small print, and other pages have other text in its place."""
        if not self._recurs(row) or has_name_columns([stretch.text for stretch in row]):
            return False
        height = _height(row[0])
        is_small = max(stretch.size for stretch in row) < _SMALL * self._body
        return is_small or any(map(_is_page_number, row)) or self._recurring[height] > _MOSTLY * self._rows[height]


def _wording(stretch: Stretch) -> str:
    return re.sub(r"\d+", "#", stretch.text.casefold())


def _is_page_number(stretch: Stretch) -> bool:
    return _PAGE_NUMBER.fullmatch(_wording(stretch)) is not None


def _height(stretch: Stretch) -> int:
    return round(stretch.baseline / 4)


def _near(stretch: Stretch) -> range:
    return range(_height(stretch) - 1, _height(stretch) + 2)


def _small_print(rows: Sequence[Row]) -> Sequence[Row]:
    """The outermost rows, if their type is smaller than that of the next."""
    steps = enumerate(pairwise(rows[: _DEEPEST_HEAD + 1]), 1)
    return rows[: max((count for count, (outer, inner) in steps if outer[0].size < _SMALL * inner[0].size), default=0)]


def _edge(rows: Sequence[Row]) -> Sequence[Row]:
    """The outermost rows, if more than a line's spacing parts them from the rest."""
    steps = [abs(below[0].baseline - above[0].baseline) for above, below in pairwise(rows)]
    for count, step in enumerate(steps[:_DEEPEST_HEAD], 1):
        if step > max(1.6 * min(median(steps), 1.7 * rows[count][0].size), 1.1 * min(steps)):
            return rows[:count]
    return []
