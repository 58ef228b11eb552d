"""Printed lines joined into paragraphs again, across columns and pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from cognomen.document import BlockKind
from cognomen.readers.draft import Draft
from cognomen.readers.pdf.layout import Line
from cognomen.readers.runs import Run

_HYPHEN = re.compile("(\\w+)([-\u2010\u00ad])$")
_COMPOUND = re.compile("\\w+(?:[-\u2010]\\w+)+")
_RUNS_ON = re.compile(r"(?:[,;&(\-\u2010\u00ad]|\b(?:and|of|the|Dr\.?|Prof\.?))$")
_BULLET = re.compile(r"[•▪◦●■] ?|\[\d+\] ")
_SHORTEST_FULL_LINE = 28  # characters; shorter lines of like length are a list with a name a line
_LONGEST_HEADING = 150


def add_paragraphs(draft: Draft, lines: Sequence[Line]) -> None:
    """A paragraph that runs over a page becomes two blocks on one line of text, each with its page."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.cells[0].size, 1)] += len(line.cells[0].text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    compounds = {word for line in lines for cell in line.cells for word in _COMPOUND.findall(cell.text)}
    for paragraph in _paragraphs(lines):
        first = paragraph[0]
        if len(paragraph) == 1 and len(first.cells) > 1:
            draft.add_row((cell.runs for cell in first.cells), page=first.page)
            continue
        texts = [" ".join(cell.text for cell in line.cells) for line in paragraph]
        stands_out = first.cells[0].size > 1.12 * body_size or all(line.cells[0].bold for line in paragraph)
        kind: BlockKind = "heading" if stands_out and sum(map(len, texts)) <= _LONGEST_HEADING else "paragraph"
        pieces = [[run for cell in line.cells for run in (Run(" "), *cell.runs)][1:] for line in paragraph]
        for piece, (text, following) in zip(pieces, pairwise(texts), strict=False):
            piece[0] = piece[0]._replace(text=piece[0].text.lstrip())
            ended = _line_end(text, following, compounds)
            if len(ended) > len(text):
                piece.append(Run(" "))
            elif len(ended) < len(text):
                piece[-1] = piece[-1]._replace(text=piece[-1].text[:-1])
        pieces[-1][0] = pieces[-1][0]._replace(text=pieces[-1][0].text.lstrip())
        joint = "\n"
        for page, on_page in groupby(zip(paragraph, pieces, strict=True), lambda pair: pair[0].page):
            runs = [run for _, piece in on_page for run in piece]
            draft.add(runs, kind, page=page, joint=joint)
            joint = " " if runs[-1].text.endswith(" ") else ""
        draft.end_table()


def _paragraphs(lines: Sequence[Line]) -> Iterator[list[Line]]:
    steps = [step for before, line in pairwise(lines) if 0.7 < (step := _step(before, line)) < 2.6]
    spacing = median(steps) if steps else 1.2
    paragraph: list[Line] = []
    for line in lines:
        if paragraph and not _continues(paragraph[-1], line, spacing):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def _step(before: Line, line: Line) -> float:
    return (line.cells[0].bottom - before.cells[0].bottom) / line.cells[0].size


def _continues(before: Line, line: Line, spacing: float) -> bool:
    """Whether ``before`` ended only because the next word did not fit."""
    last, first = before.cells[-1], line.cells[0]
    runs_on = _RUNS_ON.search(last.text[-8:]) is not None
    if len(before.cells) > 1 or len(line.cells) > 1 or _BULLET.match(first.text):
        return False
    if not 0.9 < last.size / first.size < 1.1 or (first.bold > last.bold and last.text.endswith(".")):
        return False
    same_column = before.page == line.page and before.margins == line.margins
    if same_column and not 0 < _step(before, line) < 1.25 * spacing:
        return False
    indent = (first.left - line.margins[0]) - (last.left - before.margins[0])
    if indent > 0.6 * first.size and last.text.endswith("."):
        return False
    word_width = (first.right - first.left) * (len(first.text.split(" ")[0]) + 1) / max(len(first.text), 1)
    is_full = last.right + 1.25 * word_width + 0.5 * first.size > before.margins[1]
    return is_full and (runs_on or len(last.text) >= _SHORTEST_FULL_LINE)


def _line_end(text: str, following: str, compounds: set[str]) -> str:
    """The line as it reads within its paragraph: with a space, or without the hyphen that only broke a word."""
    broken = _HYPHEN.search(text[-40:])
    if not broken:
        return text if text.endswith((".-", ".\u2010")) else f"{text} "
    start, hyphen = broken.groups()
    rest = re.split(r"\W", following)[0]
    is_compound = f"{start}{hyphen}{rest}" in compounds or len(start) == 1 or not (start + rest).isalpha()
    if hyphen != "\u00ad" and (is_compound or (rest[:1].isupper() and not (start + rest).isupper())):
        return text
    return text[:-1]
