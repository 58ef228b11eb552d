"""From a page's glyphs to stretches of text, with their spaces and superscripts. Distances are in type sizes."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cognomen.readers.pdf.glyphs import BOLD, ITALIC, UNKNOWN, Glyphs, PageText
from cognomen.readers.runs import Markup, Run

_SPACE = 0.15
_LINE_STEP = 0.7  # less is the step to a superscript
_CELL_GAP = 1.15
_TIGHT_CELL_GAP = 0.65  # in a line that has other cells
_RISE = 0.15
_WIDEST_ICON = 2.5  # such as ORCID's, between a name and its marks
_WIDEST_LETTER_SPACING = 0.6
_FEWEST_SPACED_LETTERS = 6
_FAR = 1e5  # points, beyond any page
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
    baseline: float
    size: float
    depth: float
    bold: bool
    number: int

    def has_room_for(self, following: "Stretch", edge: float) -> bool:
        """Whether the first word of the following line would have fitted before the edge."""
        letters = len(following.text.partition(" ")[0]) + 1
        width = (following.right - following.left) * letters / len(following.text)
        return self.right + 1.25 * width + 0.6 * following.size <= edge  # its letters may be wider than most


def joined(stretches: Sequence[Stretch]) -> Stretch:
    """One stretch for several that read on from one another."""
    if len(stretches) == 1:
        return stretches[0]
    runs = list(stretches[0].runs)
    for before, stretch in pairwise(stretches):
        if not before.text.endswith("-"):
            runs.append(Run(" "))
        elif before.text[-2:-1].islower() and stretch.text[0].islower():
            runs[-1] = runs[-1]._replace(text=runs[-1].text.removesuffix("-"))
        runs += stretch.runs
    return max(stretches, key=lambda one: len(one.text))._replace(
        text="".join(run.text for run in runs).strip(),
        runs=tuple(runs),
        left=min(one.left for one in stretches),
        right=max(one.right for one in stretches),
    )


def body_size(stretches: Iterable[Stretch]) -> float:
    """The type size that most of the text is set in."""
    sizes: Counter[float] = Counter()
    for stretch in stretches:
        sizes[round(stretch.size, 1)] += len(stretch.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def page_stretches(page: PageText) -> list[list[Stretch]]:
    """Return the page's text, turned upright: a list for each direction of writing, the fullest first."""
    directions = sorted(page.glyphs(), key=lambda glyphs: len(glyphs.text), reverse=True)
    found = (list(_stretches(glyphs, page)) for glyphs in directions)
    return [stretches for stretches in found if stretches]


def _stretches(glyphs: Glyphs, page: PageText) -> Iterator[Stretch]:
    glyphs = glyphs.where(~_is_orcid_icon(glyphs))
    gap = glyphs.left - np.roll(glyphs.right, 1)
    opens = _opens_stretch(glyphs, gap)
    size, baseline = _typical(glyphs.size, opens), _typical(glyphs.baseline, opens)
    raised = _is_raised(glyphs, size, baseline)
    after_space = _after_space(glyphs, gap, opens, size)
    spaced = glyphs.text.copy()
    spaced[np.flatnonzero(after_space) - 1] += " "
    text = spaced.tolist()
    changes = opens | (raised != np.roll(raised, 1))
    styles = _styles(glyphs, page, changes | after_space | np.roll(opens, -1))
    cuts = np.flatnonzero(changes | (styles != np.roll(styles, 1)))
    settings = zip(pairwise([*cuts.tolist(), None]), raised[cuts].tolist(), styles[cuts].tolist(), strict=True)
    runs = [
        Run(_spelt("".join(text[a:b])), is_raised, within=_emphasis(style)) for (a, b), is_raised, style in settings
    ]
    starts = np.flatnonzero(opens)
    ends = np.append(starts[1:], len(text))
    columns = (
        *(np.searchsorted(cuts, starts), np.searchsorted(cuts, ends)),
        *(glyphs.left[starts], glyphs.right[ends - 1], baseline[starts], size[starts], glyphs.depth[starts]),
        styles[starts] & styles[(starts + ends) // 2] & styles[ends - 1] & BOLD > 0,
    )
    for number, (first, stop, *place) in enumerate(zip(*(column.tolist() for column in columns), strict=True)):
        own = tuple(runs[first:stop])
        if words := "".join(run.text for run in own).strip():
            yield Stretch._make((words, own, *place, number))


def _styles(glyphs: Glyphs, page: PageText, asked: Mask) -> NDArray[np.intp]:
    """Each glyph's style. One that is not ``asked`` about is set like the one before."""
    styles = np.fromiter(map(page.style, glyphs.index[asked].tolist()), np.intp)
    return np.repeat(styles, np.diff(np.flatnonzero(asked), append=len(asked)))


def _emphasis(style: int) -> Markup | None:
    """The emphasis of neighbouring runs is joined later, so that of a wrapped phrase is one element."""
    bold = Markup("bold") if style & BOLD else None
    return Markup("italic", bold) if style & ITALIC else bold


def _is_orcid_icon(glyphs: Glyphs) -> Mask:
    """Some publishers draw the icon's "iD" as tiny text, right behind the name."""
    text, size = glyphs.text, glyphs.size
    icon = np.zeros(len(text), bool)
    for position in (np.flatnonzero(text[2:] == "D") + 1).tolist():
        is_tiny = size[position : position + 2].max() < 0.62 * size[position - 1]
        is_alone = position + 2 == len(text) or not text[position + 2].isalpha() or glyphs.after_space[position + 2]
        icon[position : position + 2] |= text[position] in "Ii" and is_tiny and is_alone
    return icon


def _opens_stretch(glyphs: Glyphs, gap: Measures) -> Mask:
    """Cut at line ends, and at gaps between columns or cells. A justified line's spaces are wide too, but all alike."""
    larger = np.maximum(glyphs.size, np.roll(glyphs.size, 1))
    goes_back = glyphs.left < np.roll(glyphs.left, 1) - larger
    opens_line: Mask = (np.abs(glyphs.baseline - np.roll(glyphs.baseline, 1)) > _LINE_STEP * larger) | goes_back
    opens_line[0] = True
    size = _typical(glyphs.size, opens_line)
    is_gap = ~opens_line & (gap > _SPACE * size)
    widest = _reduced(np.maximum, np.where(is_gap, gap, 0), opens_line)
    narrowest = _reduced(np.minimum, np.where(is_gap, gap, np.inf), opens_line)
    has_several = _reduced(np.add, is_gap.astype(float), opens_line) > 1
    is_justified = has_several & (widest < np.minimum(1.15 * narrowest, 5 * size))
    is_mark = _is_raised(glyphs, size, _typical(glyphs.baseline, opens_line))
    follows_icon = (is_mark | (glyphs.text == ",")) & (gap < _WIDEST_ICON * size)
    letter_spacing = _typical(gap, opens_line, 0.3).clip(0, _WIDEST_LETTER_SPACING * size)
    opens_cell: Mask = (gap > _CELL_GAP * size + 2 * letter_spacing) & ~is_justified & ~follows_icon
    is_row = _reduced(np.add, (opens_cell & ~opens_line).astype(float), opens_line) > 1
    opens_tight_cell: Mask = is_row & (gap > np.maximum(_TIGHT_CELL_GAP * size, 2 * narrowest)) & ~follows_icon
    return opens_line | opens_cell | opens_tight_cell


def _after_space(glyphs: Glyphs, gap: Measures, opens: Mask, size: Measures) -> Mask:
    """Where every letter is set apart, as in a heading, only a wider gap is a space."""
    spaced = ~opens & (glyphs.after_space | (gap > _SPACE * size))
    usual = _typical(np.where(opens, 0, gap), opens, 0.5)
    count = _reduced(np.add, np.ones(len(gap)), opens)
    mostly_spaced = _reduced(np.add, spaced.astype(float), opens) > 0.7 * count
    is_letter_spaced = mostly_spaced & (count >= _FEWEST_SPACED_LETTERS) & (usual < _WIDEST_LETTER_SPACING * size)
    return np.where(is_letter_spaced, spaced & (gap > usual + 0.12 * size), spaced)


def _is_raised(glyphs: Glyphs, size: Measures, baseline: Measures) -> Mask:
    return (glyphs.baseline < baseline - _RISE * size) & (glyphs.size < 0.9 * size)


def _typical(values: Measures, opens: Mask, quantile: float = 0.7) -> Measures:
    """For each glyph, a quantile over its group. It lies above the median, as a short name may have many marks."""
    starts = np.flatnonzero(opens)
    counts = np.diff(starts, append=len(values))
    ordered = values[np.argsort(values.clip(-_FAR, _FAR) + 3 * _FAR * np.cumsum(opens), kind="stable")]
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
