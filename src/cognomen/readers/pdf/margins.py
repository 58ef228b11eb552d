"""What stands around the body of the pages: line numbers, running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from statistics import median

from cognomen.readers.pdf.layout import rows_of
from cognomen.readers.pdf.stretches import Stretch
from cognomen.readers.rows import has_name_columns

_PAGE_NUMBER = re.compile(r"\W*(?:page )?#(?: ?(?:of|/) ?#)?\W*")
_DEEPEST_HEAD = 3  # rows
_FEWEST_LINE_NUMBERS = 4
_LONG_FOOTER = 25  # characters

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


def without_running_heads(pages: Sequence[list[Stretch]]) -> list[list[Stretch]]:
    """Drop page numbers, and whatever recurs in the same place above or below the body of the pages."""
    page_rows = [rows_of(page) for page in pages]
    seen: Counter[tuple[str, int]] = Counter()
    for rows in page_rows:
        keys = (_key(stretch) for row in (*rows[:_DEEPEST_HEAD], *rows[-_DEEPEST_HEAD:]) for stretch in row)
        seen.update({(text, height + slip) for text, height in keys for slip in (-1, 0, 1)})

    def is_head(row: Row) -> bool:
        # The whole row must recur: a table's first row often has the same degree or hospital on every page.
        recurs = all(seen[key] > 1 or _PAGE_NUMBER.fullmatch(key[0]) for key in map(_key, row))
        return recurs and not has_name_columns([stretch.text for stretch in row])

    def is_close_footer(row: Row) -> bool:
        is_long = sum(len(stretch.text) for stretch in row) >= _LONG_FOOTER
        return is_long and all(seen[_key(stretch)] > 2 for stretch in row)

    bodies = []
    for stretches, rows in zip(pages, page_rows, strict=True):
        heads = [*filter(is_head, (*_edge(rows), *_edge(rows[::-1]))), *takewhile(is_close_footer, rows[::-1])]
        dropped = {stretch.number for row in heads for stretch in row}
        bodies.append([stretch for stretch in stretches if stretch.number not in dropped])
    return bodies


def _key(stretch: Stretch) -> tuple[str, int]:
    return re.sub(r"\d+", "#", stretch.text.casefold()), round(stretch.baseline / 4)


def _edge(rows: Sequence[Row]) -> Sequence[Row]:
    """The outermost rows, if more than a line's spacing parts them from the rest."""
    steps = [abs(below[0].baseline - above[0].baseline) for above, below in pairwise(rows)]
    for count, step in enumerate(steps[:_DEEPEST_HEAD], 1):
        if step > max(1.6 * min(median(steps), 1.7 * rows[count][0].size), 1.1 * min(steps)):
            return rows[:count]
    return []
