"""Reading order: running heads are set aside, and columns are read one after the other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from cognomen.readers.pdf.glyphs import Stretch

_PAGE_NUMBER = re.compile(r"\W*(?:page )?#(?: ?(?:of|/) ?#)?\W*")
_DEEPEST_HEAD = 3  # rows
_PROSE = 28  # characters in a typical line of a column, unlike a cell


@dataclass(frozen=True, slots=True)
class Line:
    """A printed line, in cells if it is a table's row. ``margins`` are those of its column."""

    cells: tuple[Stretch, ...]
    margins: tuple[float, float]
    page: int


def without_running_heads(pages: Sequence[list[Stretch]]) -> list[list[Stretch]]:
    """Drop page numbers, and whatever recurs in the same place above or below the body of the pages."""
    edges = [[*_edge(rows), *_edge(rows[::-1])] for rows in map(_rows, pages)]
    seen = Counter(key for edge in edges for key in {_key(stretch) for stretch in edge})
    bodies = []
    for stretches, edge in zip(pages, edges, strict=True):
        marks = [stretch for stretch in edge if seen[_key(stretch)] > 1 or _PAGE_NUMBER.fullmatch(_key(stretch)[0])]
        heights = {round(mark.bottom) for mark in marks}
        heads = {stretch.number for stretch in edge if round(stretch.bottom) in heights}
        bodies.append([stretch for stretch in stretches if stretch.number not in heads])
    return bodies


def _key(stretch: Stretch) -> tuple[str, int]:
    return re.sub(r"\d+", "#", stretch.text.casefold()), round(stretch.bottom / 4)


def _edge(rows: Sequence[list[Stretch]]) -> list[Stretch]:
    """The outermost rows, if more than a line's spacing parts them from the rest."""
    steps = [abs(below[0].bottom - above[0].bottom) for above, below in pairwise(rows)]
    for count, step in enumerate(steps[:_DEEPEST_HEAD], 1):
        if step > 1.6 * min(median(steps), 1.5 * rows[count][0].size):
            return [stretch for row in rows[:count] for stretch in row]
    return []


def _rows(stretches: Sequence[Stretch]) -> list[list[Stretch]]:
    rows: list[list[Stretch]] = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.bottom):
        if rows and _level(rows[-1][0], stretch):
            rows[-1].append(stretch)
        else:
            rows.append([stretch])
    return [sorted(row, key=lambda stretch: stretch.left) for row in rows]


def _level(one: Stretch, other: Stretch) -> bool:
    return abs(one.bottom - other.bottom) < 0.5 * max(one.size, other.size)


def in_reading_order(stretches: Sequence[Stretch], page: int) -> Iterator[Line]:
    for column in _columns(stretches):
        margins = min(stretch.left for stretch in column), max(stretch.right for stretch in column)
        rows = _rows(column)
        if sum(len(row) > 1 for row in rows) > 1:  # a table, whose wrapped cells only the file's own order keeps whole
            rows = []
            for stretch in sorted(column, key=lambda stretch: stretch.number):
                if rows and _level(rows[-1][-1], stretch) and stretch.left > rows[-1][-1].left:
                    rows[-1].append(stretch)
                else:
                    rows.append([stretch])
        yield from (Line(tuple(row), margins, page) for row in rows)


def _columns(stretches: Sequence[Stretch], depth: int = 0) -> Iterator[Sequence[Stretch]]:
    """Cut at the gutter that parts the most text. Lines that cross it divide the page into bands, read in turn."""
    if not stretches:
        return
    low, high = min(stretch.left for stretch in stretches), max(stretch.right for stretch in stretches)
    starts = Counter(int(stretch.left) for stretch in stretches if stretch.left > low + 0.2 * (high - low))
    cuts = [_cut(stretches, start - 1) for start, _ in starts.most_common(6)] if depth < 4 else []
    parted, pieces = max(cuts, key=lambda cut: cut[0], default=(0, []))
    if not parted:
        yield stretches
        return
    for piece in pieces:
        yield from _columns(piece, depth + 1)


def _cut(stretches: Sequence[Stretch], gutter: float) -> tuple[int, list[list[Stretch]]]:
    """How many characters lie in columns beside the gutter, and the pieces in reading order."""
    parted = 0
    pieces: list[list[Stretch]] = [[]]
    for crosses, rows in groupby(_rows(stretches), lambda row: any(s.left < gutter < s.right for s in row)):
        band = [stretch for row in rows for stretch in row]
        left, right = [s for s in band if s.left < gutter], [s for s in band if s.left >= gutter]
        if crosses or not _are_columns(left, right):
            pieces[-1] += band
        else:
            parted += sum(len(stretch.text) for stretch in band)
            pieces += [left, right, []]
    return parted, pieces


def _are_columns(left: Sequence[Stretch], right: Sequence[Stretch]) -> bool:
    """A table is drawn row by row and has short cells; columns are drawn in turn, or else have long lines."""
    if len(left) < 2 or not right:
        return False
    tops = [min(stretch.bottom - stretch.size for stretch in side) for side in (left, right)]
    if max(tops) > min(max(stretch.bottom for stretch in side) for side in (left, right)):
        return False  # one lies wholly above the other
    sides = sorted([*((stretch.number, 0) for stretch in left), *((stretch.number, 1) for stretch in right)])
    crossings = sum(before[1] != after[1] for before, after in pairwise(sides))
    if crossings <= max(1, min(len(left), len(right)) // 4):
        return True
    return all(median(len(stretch.text) for stretch in side) >= _PROSE for side in (left, right))
