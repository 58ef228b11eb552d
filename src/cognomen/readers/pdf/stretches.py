"""From a page's glyphs to stretches of text, with their spaces and superscripts. Distances are in type sizes."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cognomen.readers.pdf.glyphs import UNKNOWN, Glyphs, PageText
from cognomen.readers.runs import Run

_SPACE = 0.2
_RISE = 0.15
_WIDEST_ICON = 2.2  # such as ORCID's, between a name and its marks
_WIDEST_LETTER_SPACING = 0.6
_FEWEST_SPACED_LETTERS = 6
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_MISSPELT = re.compile(f"[\ufb00-\ufb06\ud800-\udfff{UNKNOWN}]")

Mask = NDArray[np.bool_]
Measures = NDArray[np.float64]


class Stretch(NamedTuple):
    """Words that follow one another on a line, with no wide gap. ``number`` is their place in the file's own order."""

    text: str
    runs: tuple[Run, ...]
    left: float
    right: float
    bottom: float
    size: float
    bold: bool
    number: int


def page_stretches(page: PageText) -> list[list[Stretch]]:
    """Return the page's text, turned upright: a list for each direction of writing, the fullest first."""
    directions = sorted(page.glyphs().items(), key=lambda direction: len(direction[1].text), reverse=True)
    found = (list(_stretches(glyphs, page, turn)) for turn, glyphs in directions)
    return [stretches for stretches in found if stretches]


def _stretches(glyphs: Glyphs, page: PageText, turn: int) -> Iterator[Stretch]:
    glyphs = glyphs.where(~_is_orcid_icon(glyphs))
    height = glyphs.bottom - glyphs.top
    gap = glyphs.left - np.roll(glyphs.right, 1)
    opens = _opens_stretch(glyphs, gap)
    size, bottom = _typical(height, opens).clip(0.1), _typical(glyphs.bottom, opens)
    raised = _is_raised(glyphs, opens, size, bottom, page, turn)
    text, index = glyphs.text.tolist(), glyphs.index.tolist()
    for position in np.flatnonzero(_after_space(glyphs, gap, opens, size)).tolist():
        if raised[position] and not raised[position - 1]:
            text[position - 1] += " "
        else:
            text[position] = " " + text[position]
    starts = np.flatnonzero(opens)
    ends = np.append(starts[1:], len(text))
    columns = starts, ends, glyphs.left[starts], glyphs.right[ends - 1], bottom[starts], size[starts]
    has_marks = np.logical_or.reduceat(raised, starts).tolist()
    for number, (start, end, *place) in enumerate(zip(*(column.tolist() for column in columns), strict=True)):
        changes = (np.flatnonzero(np.diff(raised[start:end])) + start + 1).tolist() if has_marks[number] else []
        runs = tuple(
            Run(_spelt("".join(text[low:high])), bool(raised[low])) for low, high in pairwise([start, *changes, end])
        )
        if words := "".join(run.text for run in runs).strip():
            bold = all(page.is_bold(index[position]) for position in (end - 1, (start + end) // 2, start))
            left, right, foot, type_size = place
            yield Stretch(words, runs, left, right, foot, type_size, bold, number)


def _is_orcid_icon(glyphs: Glyphs) -> Mask:
    """Some publishers draw the icon's "iD" as tiny text, right behind the name."""
    text, height = glyphs.text, glyphs.bottom - glyphs.top
    icon = np.zeros(len(text), bool)
    for position in (np.flatnonzero(text[2:] == "D") + 1).tolist():
        is_tiny = height[position : position + 2].max() < 0.62 * height[position - 1]
        is_alone = position + 2 == len(text) or not text[position + 2].isalpha() or glyphs.after_space[position + 2]
        icon[position : position + 2] |= text[position] in "Ii" and is_tiny and is_alone
    return icon


def _opens_stretch(glyphs: Glyphs, gap: Measures) -> Mask:
    """Cut at line ends, and at gaps between columns or cells. A justified line's spaces are wide too, but all alike."""
    height = glyphs.bottom - glyphs.top
    last_height = np.roll(height, 1)
    shared = np.minimum(glyphs.bottom, np.roll(glyphs.bottom, 1)) - np.maximum(glyphs.top, np.roll(glyphs.top, 1))
    goes_back = glyphs.left < np.roll(glyphs.left, 1) - np.maximum(height, last_height)
    opens_line: Mask = (shared < 0.45 * np.minimum(height, last_height)) | goes_back
    opens_line[0] = True
    size = _typical(height, opens_line).clip(0.1)
    is_gap = ~opens_line & (gap > 0.15 * size)
    widest = _reduced(np.maximum, np.where(is_gap, gap, 0), opens_line)
    narrowest = _reduced(np.minimum, np.where(is_gap, gap, np.inf), opens_line)
    has_several = _reduced(np.add, is_gap.astype(float), opens_line) > 1
    is_justified = has_several & (widest < np.minimum(1.15 * narrowest, 5 * size))
    is_mark = (height < 0.9 * size) & (glyphs.bottom < _typical(glyphs.bottom, opens_line) - _RISE * size)
    follows_icon = (is_mark | (glyphs.text == ",")) & (gap < _WIDEST_ICON * size)
    return opens_line | ((gap > size) & ~is_justified & ~follows_icon)


def _after_space(glyphs: Glyphs, gap: Measures, opens: Mask, size: Measures) -> Mask:
    """Where every letter is set apart, as in a heading, only a wider gap is a space."""
    spaced = ~opens & (glyphs.after_space | (gap > _SPACE * size))
    usual = _typical(np.where(opens, 0, gap), opens, 0.5)
    count = _reduced(np.add, np.ones(len(gap)), opens)
    mostly_spaced = _reduced(np.add, spaced.astype(float), opens) > 0.7 * count
    is_letter_spaced = mostly_spaced & (count >= _FEWEST_SPACED_LETTERS) & (usual < _WIDEST_LETTER_SPACING * size)
    return np.where(is_letter_spaced, spaced & (gap > usual + 0.12 * size), spaced)


def _is_raised(glyphs: Glyphs, opens: Mask, size: Measures, bottom: Measures, page: PageText, turn: int) -> Mask:
    """A small, high box may also be a hyphen's or a small capital's, in a font that misstates its heights."""
    raised: Mask = (glyphs.bottom < bottom - _RISE * size) & (glyphs.bottom - glyphs.top < 0.9 * size)
    ordinary = np.flatnonzero(glyphs.bottom == bottom)
    stretch = np.cumsum(opens)
    suspects = np.flatnonzero(raised)
    models = ordinary[np.searchsorted(stretch[ordinary], stretch[suspects])]  # an ordinary glyph of the same stretch
    baselines = {model: page.baseline(int(glyphs.index[model]), turn) for model in set(models.tolist())}
    for suspect, model in zip(suspects.tolist(), models.tolist(), strict=True):
        raised[suspect] = page.baseline(int(glyphs.index[suspect]), turn) < baselines[model] - _RISE * size[suspect]
    return raised


def _typical(values: Measures, opens: Mask, quantile: float = 0.7) -> Measures:
    """For each glyph, a quantile over its group. It lies above the median, as a short name may have many marks."""
    starts = np.flatnonzero(opens)
    counts = np.diff(starts, append=len(values))
    ordered = values[np.lexsort((values, np.cumsum(opens)))]
    return np.repeat(ordered[starts + (quantile * counts).astype(np.intp)], counts)


def _reduced(operation: np.ufunc, values: Measures, opens: Mask) -> Measures:
    """For each glyph, the sum, least or greatest value of its group."""
    reduced: Measures = operation.reduceat(values, np.flatnonzero(opens))[np.cumsum(opens) - 1]
    return reduced


def _spelt(text: str) -> str:
    if not _MISSPELT.search(text):
        return text
    text = text.replace(UNKNOWN, " ").encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
