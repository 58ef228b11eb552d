"""From the characters of a PDF page to stretches of text with their places."""

import ctypes
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import Any

import pypdfium2.raw as pdfium

from cognomen.names.repair import SPACING_ACCENTS
from cognomen.readers.runs import Run

_ACCENTS = SPACING_ACCENTS | {"^": "\u0302", "~": "\u0303", "\u00af": "\u0304"}
_LINE_END_HYPHENS = (0x02, 0xFFFE)  # how PDFium reports a hyphen that ends a line
_BOLD = re.compile(rb"bold|black|demi|semibd|\.B\b|-B\b|CMBX", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(slots=True)
class _Glyph:
    text: str
    left: float
    right: float
    top: float  # heights are measured down the page
    bottom: float
    index: int
    after_space: bool


@dataclass(frozen=True, slots=True)
class Stretch:
    """Words that follow one another on a line, with no wide gap. ``number`` is their place in the file's own order."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    bold: bool
    number: int
    runs: tuple[Run, ...]


def page_stretches(text_page: Any) -> list[list[Stretch]]:
    """Return the page's text, turned upright: a list for each direction of writing, the fullest first."""
    directions = sorted(_glyphs(text_page).values(), key=len, reverse=True)
    found = []
    for glyphs in directions:
        runs = (run for line in _lines(_with_accents(glyphs)) for run in _runs(line))
        found.append([_stretch(run, text_page, number) for number, run in enumerate(runs)])
    return found


def _glyphs(text_page: Any) -> dict[int, list[_Glyph]]:
    by_direction: dict[int, list[_Glyph]] = defaultdict(list)
    box, after_space = pdfium.FS_RECTF(), False
    for index in range(pdfium.FPDFText_CountChars(text_page)):
        code = pdfium.FPDFText_GetUnicode(text_page, index)
        character = "-" if code in _LINE_END_HYPHENS else chr(code) if 0 < code < 0x110000 else "\ufffd"
        if character.isspace():
            # PDFium also puts a line break around each superscript, so only true spaces count.
            after_space |= character not in "\r\n"
            continue
        pdfium.FPDFText_GetLooseCharBox(text_page, index, box)
        turns = round(max(0.0, pdfium.FPDFText_GetCharAngle(text_page, index)) / (math.pi / 2)) % 4
        left, right, top, bottom = box.left, box.right, -box.top, -box.bottom
        for _ in range(turns):
            left, right, top, bottom = top, bottom, -right, -left
        text = character if character > " " else " "
        by_direction[turns].append(_Glyph(text, left, right, top, bottom, index, after_space))
        after_space = False
    return by_direction


def _with_accents(glyphs: list[_Glyph]) -> Iterator[_Glyph]:
    """Join an accent that is drawn on its own to the letter under it."""
    for position, glyph in enumerate(glyphs):
        if glyph.text not in _ACCENTS:
            continue
        middle = (glyph.left + glyph.right) / 2
        for step in (1, -1, -2, 2, -3, *range(-4, -120, -1)):
            letter = glyphs[position + step] if 0 <= position + step < len(glyphs) else glyph
            near = abs(letter.bottom - glyph.bottom) < 0.6 * (letter.bottom - letter.top)
            if near and letter.text.isalpha() and letter.left < middle < letter.right:
                letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[glyph.text])
                glyph.text = ""
                break
    kept = [glyph for glyph in glyphs if glyph.text]
    for before, glyph in pairwise(kept):
        if glyph.after_space and glyph.index - before.index > 2 and abs(glyph.left - before.right) < 0.5:
            glyph.after_space = False  # the jump to an accent and back was taken for a space
    return iter(kept)


def _lines(glyphs: Iterator[_Glyph]) -> Iterator[list[_Glyph]]:
    line: list[_Glyph] = []
    for glyph in glyphs:
        if line:
            last = line[-1]
            heights = (last.bottom - last.top, glyph.bottom - glyph.top)
            shared = min(last.bottom, glyph.bottom) - max(last.top, glyph.top)
            if shared < 0.45 * min(heights) or glyph.left < last.left - max(heights):
                yield line
                line = []
        line.append(glyph)
    if line:
        yield line


def _runs(line: list[_Glyph]) -> Iterator[list[_Glyph]]:
    """Cut a line at the gaps between columns or cells. The spaces of a justified line are wide too, but all alike."""
    size = _size(line)
    gaps = {
        position: gap
        for position, (before, glyph) in enumerate(pairwise(line), 1)
        if (gap := glyph.left - before.right) > 0.15 * size
    }
    justified = len(gaps) > 1 and max(gaps.values()) < min(1.15 * min(gaps.values()), 5 * size)
    cuts = [] if justified else [position for position, gap in gaps.items() if gap > size]
    for start, end in pairwise([0, *cuts, len(line)]):
        yield line[start:end]


def _stretch(run: Sequence[_Glyph], text_page: Any, number: int) -> Stretch:
    size, bottom = _size(run), median(glyph.bottom for glyph in run)
    pieces = []
    for before, glyph in zip([run[0], *run], run, strict=False):
        if glyph.after_space or glyph.left - before.right > 0.2 * size:
            pieces.append(Run(" "))
        raised = glyph.bottom < bottom - 0.2 * size and glyph.bottom - glyph.top < 0.9 * size
        pieces.append(Run(glyph.text, raised))
    alike = groupby(pieces, lambda piece: piece.raised)
    runs = tuple(Run(_spelt("".join(piece.text for piece in group)), raised) for raised, group in alike)
    text = "".join(piece.text for piece in runs).strip()
    bold = all(_is_bold(text_page, glyph.index) for glyph in (run[-1], run[len(run) // 2], run[0]))
    return Stretch(text, run[0].left, run[-1].right, bottom, size, bold, number, runs)


def _spelt(text: str) -> str:
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)


def _size(glyphs: Sequence[_Glyph]) -> float:
    return max(median(glyph.bottom - glyph.top for glyph in glyphs), 0.1)


def _is_bold(text_page: Any, index: int) -> bool:
    font = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(text_page, index, font, len(font), None)
    return _BOLD.search(font.value) is not None
