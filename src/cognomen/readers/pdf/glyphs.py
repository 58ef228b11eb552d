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
_BOLD = re.compile(rb"bold|black|demi|semibd|\.B\b|-B\b|CMBX", re.IGNORECASE)
# Declared with bare addresses, this writes straight into an array, with no object made for each character.
_char_box = ctypes.cast(
    pdfium.FPDFText_GetLooseCharBox, ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)
)


@dataclass(frozen=True, slots=True)
class Glyphs:
    """Visible characters in the file's own order, turned upright. Heights are measured down the page."""

    text: NDArray[np.object_]
    left: NDArray[np.float64]
    right: NDArray[np.float64]
    top: NDArray[np.float64]
    bottom: NDArray[np.float64]
    after_space: NDArray[np.bool_]
    index: NDArray[np.intp]  # in PDFium's text of the page

    def where(self, kept: NDArray[np.bool_]) -> Self:
        return type(self)(*(getattr(self, field.name)[kept] for field in fields(self)))


class PageText:
    """PDFium's text of one page. ``lost_accents`` counts those that :meth:`glyphs` could not identify."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._font = ctypes.create_string_buffer(128)
        self.lost_accents = 0

    def glyphs(self) -> dict[int, Glyphs]:
        """The page's glyphs, by the quarter turns that set them upright."""
        codes = self._codes()
        is_space = np.isin(codes, _SPACES)
        index = np.flatnonzero(~is_space & ~np.isin(codes, _LINE_BREAKS))
        if not len(index):
            return {}
        after_space = np.diff(np.cumsum(is_space)[index], prepend=0) > 0
        codes = codes[index]
        codes[np.isin(codes, _LINE_END_HYPHENS)] = ord("-")
        codes[(codes < ord(" ")) | (codes > 0x10FFFF)] = ord(UNKNOWN)
        text = np.array(list(codes.tobytes().decode("utf-32-le", "surrogatepass")), dtype=object)
        boxes = self._boxes(index)
        turns = self._turns(index, boxes)
        found = {}
        for turn in np.unique(turns).tolist():
            left, top, right, bottom = boxes.T * [[1], [-1], [1], [-1]]
            for _ in range(turn):
                left, right, top, bottom = top, bottom, -right, -left
            glyphs = Glyphs(text, left, right, top, bottom, after_space, index).where(turns == turn)
            found[turn] = self._with_accents(glyphs, np.flatnonzero(np.isin(codes[turns == turn], _ACCENT_CODES)))
        return found

    def baseline(self, index: int, turn: int) -> float:
        """The height at which a character stands, which its box only suggests."""
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._handle, index, x, y)
        return (-y.value, -x.value, y.value, x.value)[turn]

    def is_bold(self, index: int) -> bool:
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(self._handle, index, self._font, len(self._font), None)
        return _BOLD.search(self._font.value) is not None

    def _codes(self) -> NDArray[np.uint32]:
        count = max(pdfium.FPDFText_CountChars(self._handle), 0)
        units = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._handle, 0, count, units) - 1
        codes = np.frombuffer(units, np.uint16, count).astype("<u4")
        if written == count and not ((codes >= 0xD800) & (codes < 0xE000)).any():
            return codes
        # The text in one piece leaves out unknown characters, so it does not match the boxes.
        return np.fromiter(map(pdfium.FPDFText_GetUnicode, repeat(self._handle), range(count)), "<u4", count)

    def _boxes(self, index: NDArray[np.intp]) -> NDArray[np.float64]:
        """A row for each character: left, top, right and bottom, in the page's own coordinates."""
        boxes = np.zeros((len(index), 4), np.float32)
        addresses = range(boxes.ctypes.data, boxes.ctypes.data + boxes.nbytes, boxes.strides[0])
        list(map(_char_box, repeat(ctypes.cast(self._handle, ctypes.c_void_p).value), index.tolist(), addresses))
        return np.nan_to_num(boxes, posinf=0, neginf=0).astype(np.float64)

    def _turns(self, index: NDArray[np.intp], boxes: NDArray[np.float64]) -> NDArray[np.intp]:
        """A glyph that stands level with the last, just to its right, has its direction; the others are asked."""
        left, top, right, bottom = boxes.T
        is_level = np.abs(np.diff(bottom)) < 0.1
        is_next = (np.diff(left) > 0) & (left[1:] - right[:-1] < (top - bottom)[1:])
        asked = np.concatenate([[True], ~(is_level & is_next)])
        angles = np.array([pdfium.FPDFText_GetCharAngle(self._handle, i) for i in index[asked].tolist()])
        turns: NDArray[np.intp] = np.rint(np.nan_to_num(angles).clip(0) / (math.pi / 2)).astype(np.intp) % 4
        return turns[np.cumsum(asked) - 1]

    def _with_accents(self, glyphs: Glyphs, accents: NDArray[np.intp]) -> Glyphs:
        """Join each accent that is drawn on its own to the letter under it."""
        kept = np.ones(len(glyphs.text), bool)
        for accent in accents.tolist():
            letter = _letter_under(glyphs, accent)
            if letter is not None:
                mark = _ACCENTS.get(glyphs.text[accent], "")
                glyphs.text[letter] = unicodedata.normalize("NFC", glyphs.text[letter].replace("ı", "i") + mark)
                self.lost_accents += not mark
                kept[accent] = False
        if kept.all():
            return glyphs
        # The jump to an accent and back is taken for a space, so there only the gap tells.
        follows = np.flatnonzero(np.diff(np.flatnonzero(kept)) > 1) + 1
        glyphs = glyphs.where(kept)
        gaps, heights = glyphs.left[follows] - glyphs.right[follows - 1], (glyphs.bottom - glyphs.top)[follows]
        glyphs.after_space[follows] = gaps > 0.1 * heights
        return glyphs


def _letter_under(glyphs: Glyphs, accent: int) -> int | None:
    near = slice(max(0, accent - _FARTHEST_ACCENT), accent + _FARTHEST_ACCENT)
    middle = (glyphs.left[accent] + glyphs.right[accent]) / 2
    is_level = np.abs(glyphs.bottom[near] - glyphs.bottom[accent]) < 0.6 * (glyphs.bottom[near] - glyphs.top[near])
    under = np.flatnonzero(is_level & (glyphs.left[near] < middle) & (middle < glyphs.right[near])) + near.start
    letters = (at for at in under.tolist() if glyphs.text[at][0].isalpha() and glyphs.text[at] not in _ACCENTS)
    return next(letters, None)
