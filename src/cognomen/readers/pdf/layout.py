"""Reading order: columns are read one after the other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from cognomen.readers.pdf.cells import table_rows
from cognomen.readers.pdf.stretches import Stretch, joined

_LABEL = re.compile(r"[\[(]?\d{1,4}[.\])]?|[^\w\s]")  # of a reference, or of an item in a list
_DEEPEST_CUT = 4
_GUTTERS_TRIED = 6
_FEWEST_LINES = 2
_TALLEST_ROW = 6  # type sizes
_PROSE = 28  # characters in a typical line of a column, unlike a cell


class Printed(NamedTuple):
    """A printed line, in cells if it is a table's row. ``margins`` are those of its column."""

    cells: tuple[Stretch, ...]
    margins: tuple[float, float]
    page: int


def rows_of(stretches: Sequence[Stretch]) -> list[list[Stretch]]:
    rows: list[list[Stretch]] = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.baseline):
        if rows and _level(rows[-1][0], stretch):
            rows[-1].append(stretch)
        else:
            rows.append([stretch])
    return [sorted(row, key=lambda stretch: stretch.left) for row in rows]


def _level(one: Stretch, other: Stretch) -> bool:
    return abs(one.baseline - other.baseline) < 0.5 * max(one.size, other.size)


def in_reading_order(stretches: Sequence[Stretch], page: int) -> Iterator[Printed]:
    for column in _columns(stretches):
        margins = min(stretch.left for stretch in column), max(stretch.right for stretch in column)
        rows = _as_prose(rows_of(column), margins[1])
        if sum(len(row) > 1 for row in rows) > 1:
            rows = _as_prose(list(table_rows(column, margins[1])), margins[1])
        yield from (Printed(tuple(row), margins, page) for row in rows)


def _as_prose(rows: Sequence[list[Stretch]], margin: float) -> list[list[Stretch]]:
    """Join what only looks like cells: a hanging label and its text, or a loosely justified line among others."""

    def is_full(row: Sequence[Stretch]) -> bool:
        return row[-1].right > margin - row[-1].size

    lines: list[list[Stretch]] = []
    for row, following in zip(rows, [*rows[1:], []], strict=True):
        is_labelled = len(row) == 2 and _LABEL.fullmatch(row[0].text) and len(row[1].text) >= _PROSE
        is_loose = len(row) > 1 and lines and len(lines[-1]) == 1 and len(following) <= 1
        if is_labelled or (is_loose and is_full(row) and is_full(lines[-1]) and _are_alike([*lines[-1], *row])):
            row = [joined(row)]
        lines.append(row)
    return lines


def _are_alike(stretches: Sequence[Stretch]) -> bool:
    sizes = [stretch.size for stretch in stretches]
    return max(sizes) < 1.1 * min(sizes)


def _columns(stretches: Sequence[Stretch], depth: int = 0) -> Iterator[Sequence[Stretch]]:
    """Cut at the gutter that parts the most text. Lines that cross it divide the page into bands, read in turn."""
    if not stretches:
        return
    low, high = min(stretch.left for stretch in stretches), max(stretch.right for stretch in stretches)
    starts = Counter(int(stretch.left) for stretch in stretches if stretch.left > low + 0.2 * (high - low))
    rows = rows_of(stretches) if starts and depth < _DEEPEST_CUT else []
    cuts = [_cut(rows, start - 1) for start, _ in starts.most_common(_GUTTERS_TRIED)]
    parted, pieces = max(cuts, key=lambda cut: cut[0], default=(0, []))
    if not parted:
        yield stretches
        return
    for piece in pieces:
        yield from _columns(piece, depth + 1)


def _cut(rows: Sequence[list[Stretch]], gutter: float) -> tuple[int, list[list[Stretch]]]:
    """How many characters lie in columns beside the gutter, and the pieces in reading order."""
    parted = 0
    pieces: list[list[Stretch]] = [[]]
    for crosses, alike in groupby(rows, lambda row: any(s.left < gutter < s.right for s in row)):
        band = [stretch for row in alike for stretch in row]
        left, right = [s for s in band if s.left < gutter], [s for s in band if s.left >= gutter]
        if crosses or not _are_columns(left, right):
            pieces[-1] += band
        else:
            parted += sum(len(stretch.text) for stretch in band)
            pieces += [*_in_turn(left, right), []]
    return parted, pieces


def _in_turn(left: list[Stretch], right: list[Stretch]) -> list[list[Stretch]]:
    """Left, then right; or twice so, where the references start across both columns below the end of the text.

    White space right across the page is no proof of that, unless the file draws the upper part as a whole.
    """
    if not _are_drawn_in_turn(left, right, bands=2):
        return [left, right]
    for above, below in pairwise(sorted([*left, *right], key=lambda stretch: stretch.baseline)):
        if below.baseline - below.size - above.baseline < 0.5 * below.size:
            continue
        upper = [[stretch for stretch in side if stretch.baseline <= above.baseline] for side in (left, right)]
        lower = [[stretch for stretch in side if stretch.baseline > above.baseline] for side in (left, right)]
        if min(map(len, (*upper, *lower))) >= _FEWEST_LINES:
            top, bottom = ([median(stretch.number for stretch in side) for side in band] for band in (upper, lower))
            if max(top) < min(bottom) or max(bottom) < min(top):
                return [*upper, *lower]
    return [left, right]


def _are_columns(left: Sequence[Stretch], right: Sequence[Stretch]) -> bool:
    """A table is drawn row by row and has short cells; columns are drawn in turn, or else have long lines."""
    if len(left) < 2 or not right or all(_LABEL.fullmatch(stretch.text) for stretch in left):
        return False
    tops = [min(stretch.baseline - stretch.size for stretch in side) for side in (left, right)]
    if max(tops) > min(max(stretch.baseline for stretch in side) for side in (left, right)):
        return False  # one lies wholly above the other
    have_long_lines = [median(len(stretch.text) for stretch in side) >= _PROSE for side in (left, right)]
    height = max(stretch.baseline for stretch in (*left, *right)) - min(tops)
    may_be_one_row = height < _TALLEST_ROW * left[0].size and not any(have_long_lines)
    return all(have_long_lines) or (not may_be_one_row and _are_drawn_in_turn(left, right))


def _are_drawn_in_turn(left: Sequence[Stretch], right: Sequence[Stretch], bands: int = 1) -> bool:
    sides = sorted([*((stretch.number, 0) for stretch in left), *((stretch.number, 1) for stretch in right)])
    crossings = sum(before[1] != after[1] for before, after in pairwise(sides))
    return crossings <= max(2 * bands - 1, min(len(left), len(right)) // 4)
