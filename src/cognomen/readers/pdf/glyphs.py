"""The characters of a PDF page with their places, as arrays: a page has thousands, too many to visit one by one."""

import ctypes
import math
import re
import unicodedata
from dataclasses import dataclass, fields
from itertools import repeat
from typing import Any, Self

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from cognomen.names.repair import SPACING_ACCENTS

# The fonts of Wiley, Elsevier and others put their diaeresis where the euro sign belongs.
_ACCENTS = SPACING_ACCENTS | {"^": "\u0302", "~": "\u0303", "\u00af": "\u0304", "€": "\u0308"}
UNKNOWN = "\ufffd"  # a glyph whose font does not say which character it is
_ACCENT_CODES = [ord(accent) for accent in (*_ACCENTS, UNKNOWN)]
_FARTHEST_ACCENT = 150  # characters from its letter; some programs draw a line's accents after the line
_LINE_END_HYPHENS = [0x02, 0xFFFE]  # how PDFium reports a hyphen that ends a line
_LINE_BREAKS = [0x0A, 0x0D]  # PDFium also puts them around each superscript, so they are no spaces
_SPACES = [0x09, 0x20, 0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x3000]
BOLD, ITALIC = 1, 2
_BOLD = re.compile(rb"bold|black|heavy|demi|semibd|[.-](?:BI?|Bd(?:It)?|Medi(?:Ital)?)\b|CMBX", re.IGNORECASE)
_ITALIC = re.compile(rb"(?i:ital|oblique|[.-]B?I\b|CM(?:BX)?TI)|(?:It|Obl)\b")
_ITALIC_FLAG = 64
# Declared with bare addresses, these make no object for each character, and the first writes straight into an array.
_char_box = ctypes.cast(
    pdfium.FPDFText_GetLooseCharBox, ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)
)
_text_object = ctypes.cast(
    pdfium.FPDFText_GetTextObject, ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
)
_font_of = ctypes.cast(pdfium.FPDFTextObj_GetFont, ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p))


@dataclass(frozen=True, slots=True)
class Glyphs:
    """Visible characters in the file's own order, turned upright. Heights are measured down the page.

    ``depth`` is how far down the page a glyph stands, from 0 to 1.
    """

    text: NDArray[np.object_]
    left: NDArray[np.float64]
    right: NDArray[np.float64]
    baseline: NDArray[np.float64]
    size: NDArray[np.float64]
    depth: NDArray[np.float64]
    after_space: NDArray[np.bool_]
    index: NDArray[np.intp]  # in PDFium's text of the page

    def where(self, kept: NDArray[np.bool_]) -> Self:
        return type(self)(*(getattr(self, field.name)[kept] for field in fields(self)))


class PageText:
    """PDFium's text of one page. ``has_losses`` says that :meth:`glyphs` met letters or accents it cannot name."""

    def __init__(self, handle: Any, box: tuple[float, float, float, float]) -> None:
        """``box`` is the page's left, bottom, right and top."""
        self._handle = handle
        left, bottom, right, top = box
        self._edges = (-top, -bottom), (-right, -left), (bottom, top), (left, right)  # by quarter turns
        self._address = ctypes.cast(handle, ctypes.c_void_p).value
        self._styles: dict[int | None, int] = {}
        self.has_losses = False

    def glyphs(self) -> list[Glyphs]:
        """The page's glyphs, apart for each direction of writing."""
        codes = self._codes()
        is_space = np.isin(codes, _SPACES)
        index = np.flatnonzero(~is_space & ~np.isin(codes, _LINE_BREAKS))
        if not len(index):
            return []
        after_space = np.diff(np.cumsum(is_space)[index], prepend=0) > 0
        codes = codes[index]
        codes[np.isin(codes, _LINE_END_HYPHENS)] = ord("-")
        codes[(codes < ord(" ")) | (codes > 0x10FFFF)] = ord(UNKNOWN)
        self.has_losses = _has_unknown_letters(codes, after_space)
        text = np.array(list(codes.tobytes().decode("utf-32-le", "surrogatepass")), dtype=object)
        boxes = self._boxes(index)
        turns, baselines, sizes = self._settings(index, boxes)
        left, top, right, bottom = boxes.T
        extents = (left, right), (-top, -bottom), (-right, -left), (bottom, top)
        found = []
        for turn in np.unique(turns).tolist():
            depths = np.interp(baselines, self._edges[turn], (0, 1))
            glyphs = Glyphs(text, *extents[turn], baselines, sizes, depths, after_space, index).where(turns == turn)
            found.append(self._with_accents(glyphs, np.flatnonzero(np.isin(codes[turns == turn], _ACCENT_CODES))))
        return found

    def style(self, index: int) -> int:
        """A character's ``BOLD`` and ``ITALIC`` bits, by its font's name: the weights that fonts state are no guide."""
        font = _font_of(_text_object(self._address, index))
        if font not in self._styles:
            name, flags = ctypes.create_string_buffer(128), ctypes.c_int()
            pdfium.FPDFText_GetFontInfo(self._handle, index, name, len(name), flags)
            is_italic = bool(flags.value & _ITALIC_FLAG or _ITALIC.search(name.value))
            self._styles[font] = BOLD * bool(_BOLD.search(name.value)) + ITALIC * is_italic
        return self._styles[font]

    def _codes(self) -> NDArray[np.uint32]:
        count = max(pdfium.FPDFText_CountChars(self._handle), 0)
        units = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._handle, 0, count, units) - 1
        codes: NDArray[np.uint32] = np.frombuffer(bytes(units), np.uint16, count).astype("<u4")
        if written == count and not ((codes >= 0xD800) & (codes < 0xE000)).any():
            return codes
        # The text in one piece leaves out unknown characters, so it does not match the boxes.
        return np.fromiter(map(pdfium.FPDFText_GetUnicode, repeat(self._handle), range(count)), "<u4", count)

    def _boxes(self, index: NDArray[np.intp]) -> NDArray[np.float64]:
        """A row for each character: left, top, right and bottom, in the page's own coordinates."""
        boxes = np.zeros((len(index), 4), np.float32)
        addresses = range(boxes.ctypes.data, boxes.ctypes.data + boxes.nbytes, boxes.strides[0])
        list(map(_char_box, repeat(self._address), index.tolist(), addresses))
        return np.nan_to_num(boxes, posinf=0, neginf=0).astype(np.float64)

    def _settings(self, index: NDArray[np.intp], boxes: NDArray[np.float64]) -> tuple[NDArray[Any], ...]:
        """Each glyph's quarter turns, baseline and type size. Its box does not tell: fonts misstate their heights.

        A glyph whose box continues the last one's, to the right, is set like it; only the others are looked up.
        """
        left, top, right, bottom = boxes.T
        width, height = right - left, top - bottom
        is_level = (np.abs(np.diff(bottom)) < 0.1) & (np.abs(np.diff(top)) < 0.1)
        is_next = (np.diff(left) > 0) & (left[1:] - right[:-1] < height[1:])
        asked = np.concatenate([[True], ~(is_level & is_next)])
        x, y, matrix, answers = ctypes.c_double(), ctypes.c_double(), pdfium.FS_MATRIX(), []
        for character in index[asked].tolist():
            pdfium.FPDFText_GetCharOrigin(self._handle, character, x, y)
            pdfium.FPDFText_GetMatrix(self._handle, character, matrix)
            size = pdfium.FPDFText_GetFontSize(self._handle, character)
            answers.append((x.value, y.value, matrix.a * size, matrix.b * size, math.hypot(matrix.c, matrix.d) * size))
        xs, ys, rightward, upward, stated = np.nan_to_num(answers, posinf=0, neginf=0).T
        turns = np.rint(np.arctan2(-upward, rightward) / (math.pi / 2)).astype(np.intp) % 4
        baselines = np.choose(turns, [-ys, -xs, ys, xs])
        # A bitmap font has its scale within itself, and states any size.
        least, most = np.minimum(width, height)[asked], np.maximum(width, height)[asked]
        is_credible = (most == 0) | ((least / 3 < np.abs(stated)) & (np.abs(stated) < 20 * most))
        sizes = np.where(is_credible, np.abs(stated), 1.4 * most).clip(0.1)
        source = np.cumsum(asked) - 1
        return turns[source], baselines[source], sizes[source]

    def _with_accents(self, glyphs: Glyphs, accents: NDArray[np.intp]) -> Glyphs:
        """Join each accent that is drawn on its own to the letter under it."""
        kept = np.ones(len(glyphs.text), bool)
        for accent in accents.tolist():
            letter = _letter_under(glyphs, accent)
            if letter is not None:
                mark = _ACCENTS.get(glyphs.text[accent], "")
                glyphs.text[letter] = unicodedata.normalize("NFC", glyphs.text[letter].replace("ı", "i") + mark)
                self.has_losses |= not mark
                kept[accent] = False
        if kept.all():
            return glyphs
        # The jump to an accent and back is taken for a space, so there only the gap tells.
        follows = np.flatnonzero(np.diff(np.flatnonzero(kept)) > 1) + 1
        glyphs = glyphs.where(kept)
        glyphs.after_space[follows] = glyphs.left[follows] - glyphs.right[follows - 1] > 0.1 * glyphs.size[follows]
        return glyphs


def _has_unknown_letters(codes: NDArray[np.uint32], after_space: NDArray[np.bool_]) -> bool:
    """Whether an unknown glyph stands within a word; on its own it is only a symbol."""
    is_unknown = codes == ord(UNKNOWN)
    is_letter = is_unknown | ((codes >= ord("a")) & (codes <= ord("z")))
    is_within = is_letter[:-2] & ~after_space[1:-1] & ~after_space[2:] & is_letter[2:]
    return bool((is_unknown[1:-1] & is_within).any())


def _letter_under(glyphs: Glyphs, accent: int) -> int | None:
    near = slice(max(0, accent - _FARTHEST_ACCENT), accent + _FARTHEST_ACCENT)
    middle = (glyphs.left[accent] + glyphs.right[accent]) / 2
    is_level = np.abs(glyphs.baseline[near] - glyphs.baseline[accent]) < 0.65 * glyphs.size[near]
    under = np.flatnonzero(is_level & (glyphs.left[near] < middle) & (middle < glyphs.right[near])) + near.start
    letters = (at for at in under.tolist() if glyphs.text[at][0].isalpha() and glyphs.text[at] not in _ACCENTS)
    return next(letters, None)
