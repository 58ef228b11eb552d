"""Printed lines joined into paragraphs again, across columns, pages and whatever interrupts them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from cognomen.readers.pdf.cells import PrintedTable
from cognomen.readers.pdf.layout import Printed
from cognomen.readers.pdf.stretches import Stretch, body_size
from cognomen.readers.runs import LOWEST_HEADING, Line, Run

_HYPHENS = "-\u2010\u00ad"
_BROKEN_WORD = re.compile(f"(?<!\\w)(\\w++)([{_HYPHENS}])$")
_COMPOUND = re.compile("(?<!\\w)\\w++(?:[-\u2010]\\w++)+")
_RUNS_ON = re.compile(rf"(?:[{_HYPHENS},;&(]|\b(?:and|of|the|Dr\.?|Prof\.?))$")
_BULLET = re.compile(r"[•▪◦●■\ue000-\uf8ff]")
_NUMBER = re.compile(r"[\[(]?(\d{1,4})[.\])]? ")
_CITATION = re.compile(r"\[\d+\] |\d{1,3}\. [A-Z]")
_SHORTEST_FULL_LINE = 28  # characters; shorter lines of like length are a list with a name a line
_LONGEST_HEADING = 150
_NEIGHBOURS = 5  # lines on each side that show whether a line stands in a list
_FULL_PAGE = 0.7  # how far down a page its text must reach to have run out of room
# These are in type sizes.
_WIDEST_LEADING = 1.8  # of a byline, whose lines are set wider apart than the body's
_LONGEST_NAME = 16
_WIDEST_RAG = 6  # how far short of the margin a line within a paragraph may end
_INDENT = 0.6

Paragraph = list[Printed]


def as_paragraphs(lines: Sequence[Printed]) -> Iterator[Line]:
    """A paragraph that runs over a page becomes two blocks on one line of text, each with its page."""
    body = body_size(line.cells[0] for line in lines)
    compounds = set(_COMPOUND.findall(" ".join(cell.text for line in lines for cell in line.cells)))
    paragraphs = _paragraphs(lines)
    sizes = [_heading_size(paragraph, body) for paragraph in paragraphs]
    levels = _levels(sizes)
    table = PrintedTable()
    for paragraph, size in zip(paragraphs, sizes, strict=True):
        if len(paragraph[0].cells) > 1:
            yield from (line._replace(page=paragraph[0].page) for line in table.lines(paragraph[0].cells))
            continue
        cells = [line.cells[0] for line in paragraph]
        pieces = [*(_line_end(cell, following.text, compounds) for cell, following in pairwise(cells)), cells[-1].runs]
        joint = "\n"
        for page, on_page in groupby(zip(paragraph, pieces, strict=True), lambda pair: pair[0].page):
            runs = [run for _, piece in on_page for run in piece]
            yield Line([runs], "paragraph" if size is None else "heading", levels[size], page=page, joint=joint)
            joint = " " if runs[-1].text.endswith(" ") else ""
        table.interrupt(cells[0], is_heading=size is not None)


def _heading_size(paragraph: Paragraph, body: float) -> int | None:
    """In whole points; 0 for a heading that is only bold, and ``None`` for what is no heading."""
    cells = [line.cells[0] for line in paragraph]
    is_large = cells[0].size > 1.12 * body
    if len(paragraph[0].cells) > 1 or not (is_large or all(cell.bold for cell in cells)) or not _may_be_heading(cells):
        return None
    return round(cells[0].size) if is_large else 0


def _levels(sizes: Sequence[int | None]) -> dict[int | None, int]:
    """Headings rank by their size. If there are too many sizes, the largest share a rank, as only titles have them."""
    ranked = sorted(set(filter(None, sizes)))
    lowest = min(len(ranked), LOWEST_HEADING - 1)
    return {None: 1, 0: LOWEST_HEADING} | {size: max(1, lowest - rank) for rank, size in enumerate(ranked)}


def _may_be_heading(lines: Sequence[Stretch]) -> bool:
    """Bylines and lists of members are often bold too, but have marks behind their names."""
    marks = sum(run.raised for line in lines for run in line.runs)
    return marks < 2 and sum(len(line.text) for line in lines) <= _LONGEST_HEADING and not lines[-1].text.endswith(",")


def _paragraphs(lines: Sequence[Printed]) -> list[Paragraph]:
    steps = [step for before, line in pairwise(lines) if 0.8 < (step := _step(before, line)) < 3]
    spacing = median(steps) if steps else 1.2
    paragraphs: list[Paragraph] = []
    current: Paragraph = []
    unfinished: list[Paragraph] = []  # those that a footnote, a table or a figure may have interrupted
    for number, line in enumerate(lines):
        if number and _are_items(lines[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS], lines[number - 1]):
            paragraphs.append(current := [])
        elif not (current and _continues(current, line, spacing)):
            unfinished = [one for one in (*unfinished[-2:], current) if _is_unfinished(one, line)]
            alike = [one for one in unfinished if _is_same_size(one[-1].cells[0], line.cells[0], 0.02)]
            if len(line.cells) == 1:
                unfinished = [one for one in unfinished if not any(one is other for other in alike)]
            if alike and not _is_below(alike[-1][-1], line) and _continues(alike[-1], line, spacing):
                current = alike[-1]
            else:
                paragraphs.append(current := [])
        current.append(line)
    return paragraphs


def _are_items(lines: Sequence[Printed], before: Printed) -> bool:
    """Whether the lines are a list with an entry a line, in which ``before`` is only full by chance."""
    if not all(line.cells[0].text[0].isupper() for line in lines) or _RUNS_ON.search(before.cells[-1].text[-8:]):
        return False
    short = [
        line
        for line, following in pairwise(lines)
        if line.cells[-1].has_room_for(following.cells[0], line.margins[1]) and not line.cells[0].bold
    ]
    is_flush = all(abs(_indent(line) - _indent(before)) < _INDENT for line in lines)
    return is_flush and sum(not line.cells[-1].text.endswith((".", ",", ";", ":")) for line in short) >= 2


def _is_unfinished(paragraph: Paragraph, line: Printed) -> bool:
    """Whether a paragraph of several lines broke off in mid-sentence, on the page of ``line`` or the one before."""
    if len(paragraph) < 2 or not 0 <= line.page - paragraph[-1].page <= 1:
        return False
    last = paragraph[-1].cells[0]
    return not last.text.endswith(".") and last.right > paragraph[-1].margins[1] - _WIDEST_RAG * last.size


def _step(before: Printed, line: Printed) -> float:
    return (line.cells[0].baseline - before.cells[0].baseline) / line.cells[0].size


def _indent(line: Printed) -> float:
    return (line.cells[0].left - line.margins[0]) / line.cells[0].size


def _is_same_size(one: Stretch, other: Stretch, tolerance: float) -> bool:
    return abs(one.size / other.size - 1) < tolerance


def _is_below(before: Printed, line: Printed) -> bool:
    """Whether the line stands in the same column, or in a wider or narrower one underneath."""
    if before.page != line.page:
        return False
    return before.margins == line.margins or (_step(before, line) > 0 and line.margins[0] < before.margins[1])


def _continues(paragraph: Paragraph, line: Printed, spacing: float) -> bool:
    """Whether the paragraph's last line ended only because the next word did not fit."""
    before = paragraph[-1]
    last, first = before.cells[-1], line.cells[0]
    if len(before.cells) > 1 or len(line.cells) > 1 or _opens_item(paragraph, line):
        return False
    ends_sentence = last.text.endswith(".")
    if not _is_same_size(last, first, 0.1) or (first.bold > last.bold and ends_sentence):
        return False
    runs_on = _RUNS_ON.search(last.text[-8:]) is not None
    if _is_below(before, line):
        usual = max(spacing, _step(*paragraph[-2:])) if len(paragraph) > 1 and _is_below(*paragraph[-2:]) else spacing
        is_list = len(paragraph) == 1 and not ends_sentence and last.text.count(",") > 1
        if not 0 < _step(before, line) < max(1.25 * usual, _WIDEST_LEADING if is_list else 0):
            return False
        hangs = _NUMBER.match(paragraph[0].cells[0].text) and _indent(line) > _indent(paragraph[0]) + _INDENT
        if hangs and len(last.text) >= _SHORTEST_FULL_LINE and not _NUMBER.match(first.text):
            return True
    elif before.page != line.page and not runs_on and _opens_page(last, line):
        return False
    if _BROKEN_WORD.search(last.text[-40:]) and (first.text[0].islower() or len(last.text) >= _SHORTEST_FULL_LINE):
        return True
    is_full = not last.has_room_for(first, before.margins[1])
    if last.text.endswith(",") and last.text.count(",") > 1:  # a list that keeps each name on one line
        is_full = is_full or last.right + _LONGEST_NAME * last.size > before.margins[1]
    return is_full and (runs_on or len(last.text) >= _SHORTEST_FULL_LINE)


def _opens_page(last: Stretch, line: Printed) -> bool:
    """Whether a page's first line is a title or byline of its own, although the line before it was full."""
    first = line.cells[0]
    if not first.text[0].isupper():
        return False
    is_short = first.right < line.margins[1] - _WIDEST_RAG * first.size and not first.text.endswith((".", ",", ";"))
    return not _is_same_size(last, first, 0.05) or (is_short and last.depth < _FULL_PAGE)


def _opens_item(paragraph: Paragraph, line: Printed) -> bool:
    """Whether a bullet, the next number or an indent shows that the line starts something new."""
    opening, text = paragraph[0].cells[0].text, line.cells[0].text
    numbers = [int(number[1]) for number in (_NUMBER.match(opening), _NUMBER.match(text)) if number]
    if _BULLET.match(text) or (len(numbers) == 2 and numbers[1] == numbers[0] + 1):
        return True
    if _CITATION.match(text) and paragraph[-1].cells[0].text.endswith("."):
        return True
    if len(paragraph) == 1:  # the second line of a reference hangs
        return False
    shift = _indent(line) - _indent(paragraph[-1])
    hangs = _is_below(*paragraph[:2]) and _indent(paragraph[1]) - _indent(paragraph[0]) > _INDENT
    if hangs and _is_below(paragraph[-1], line):
        return shift < -_INDENT and abs(_indent(line) - _indent(paragraph[0])) < _INDENT
    return abs(shift) > _INDENT and (shift < 0) == hangs and paragraph[-1].cells[0].text.endswith(".")


def _line_end(line: Stretch, following: str, compounds: set[str]) -> Sequence[Run]:
    """The line as it reads within its paragraph: with a space, or without the hyphen that only broke a word."""
    broken = _BROKEN_WORD.search(line.text[-40:])
    if not broken:
        return line.runs if line.text.endswith((".-", ".\u2010")) else [*line.runs, Run(" ")]
    start, hyphen = broken.groups()
    rest = re.split(r"\W", following, maxsplit=1)[0]
    is_compound = f"{start}{hyphen}{rest}" in compounds or len(start) == 1 or not (start + rest).isalpha()
    opens_name = rest[:1].isupper() and not (start + rest).isupper()
    kept = "-" if hyphen == "\u00ad" else hyphen
    ending = kept if opens_name or (is_compound and hyphen != "\u00ad") else ""
    return [*line.runs[:-1], line.runs[-1]._replace(text=line.runs[-1].text.rstrip()[:-1] + ending)]
