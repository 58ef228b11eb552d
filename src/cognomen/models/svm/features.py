"""The 62 binary features of the investigator paper's Table 1, and their context (section 4.1)."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cognomen.models.svm.words import Words
from cognomen.tagging.spelling import fold, restored
from cognomen.tagging.tokens import Bools, Ints
from cognomen.tagging.windows import neighbours

Dictionaries = Mapping[str, Set[str]]
DICTIONARIES = ("first name", "last name", "affiliation", "country", "state", "degree")
ORDERS = (0, 1, 2)

# Weights depend on these, so they do not follow ``names.initials``.
_DIGRAPHS = ("Ch", "Chr", "Kh", "Ph", "Sh", "Th", "Zh", "Zs")
_DOTTED = re.compile(r"[^\W\d_](?:[.-]{1,2}[^\W\d_])+")


def is_initial_pattern(word: str) -> bool:
    """Whether a word, less its closing dot, is like J, J.Z, J.-Z or the undotted JZ of MEDLINE's own style."""
    bare = word.rstrip(".")
    is_short = bare in _DIGRAPHS or len(bare) == 1 or (bare.isalpha() and bare.isupper())
    return word[:1].isupper() and (_DOTTED.fullmatch(word) is not None or (len(word) < 4 and is_short))


_TEXT: dict[str, Callable[[str], bool]] = {
    "initials": is_initial_pattern,
    "first upper case": lambda word: word[:1].isupper(),
    "all upper case": str.isupper,
    "diacritics": lambda word: any(letter.isalpha() and not letter.isascii() for letter in word),
    "all letters": str.isalpha,
    "all digits": str.isdigit,
    "all digits or letters": str.isalnum,
    "ends with s": lambda word: word.endswith("s"),
    "starts with Mc": lambda word: word.startswith("Mc"),
}
# Table 1 prints "_" where its prose relies on the comma. A tab parts table cells as a line break parts rows.
_MARKS = {
    **{mark: mark for mark in ":;"},
    "-": "-\u2010\u2011",
    "—": "—–",
    **{mark: mark for mark in ",.()"},
    "\n": "\n\r\f\v\t\u2028\u2029",
    "*": "*",
}
_SPECIAL = [
    spellings.split("/")
    for spellings in """and at center/centre/centro chair chairman co college coordinator director disease for group
    hospital/hopital in institute investigator/investigadore medical member of pi phd research school study the
    university/universitario/universitaire van""".split()
]
FEATURES = (
    *(f"{name} dictionary" for name in DICTIONARIES),
    *_TEXT,
    *(f"{side} {mark}" for side in ("preceded by", "followed by") for mark in _MARKS),
    *(f"is {spellings[0]}" for spellings in _SPECIAL),
)


def entry(word: str) -> str:
    """Return the spelling under which a dictionary lists a word: ASCII, lower case, without dots."""
    return fold(word).lower().replace(".", "")


def word_features(words: Words, dictionaries: Dictionaries) -> Bools:
    """Return the ``FEATURES`` of each word."""

    def own(spelling: str) -> list[bool]:
        word, listed = restored(spelling), entry(spelling)
        pieces = listed.split("-")
        known = [listed in dictionaries[name] or set(pieces) <= dictionaries[name] for name in DICTIONARIES]
        return [*known, *(test(word) for test in _TEXT.values()), *(listed in special for special in _SPECIAL)]

    def marks(gap: str) -> list[bool]:
        return [any(form in gap for form in forms) for forms in _MARKS.values()]

    split = len(DICTIONARIES) + len(_TEXT)
    spelt = _each(words.spellings, own, split + len(_SPECIAL))
    before, after = (_each(gaps, marks, len(_MARKS)) for gaps in (words.before, words.after))
    return np.hstack([spelt[:, :split], before, after, spelt[:, split:]])


def context_index(bounds: Ints, order: int) -> Ints:
    """Return, for each word, itself and ``order`` neighbours a side; -1 beyond its document."""
    words = np.arange(bounds[-1])
    return np.column_stack([neighbours(words, bounds, offset, -1) for offset in range(-order, order + 1)])


def in_context(features: Bools, index: Ints) -> Bools:
    """Return 62, 186 or 310 features for each row of a ``context_index``."""
    gathered: Bools = features[index] & (index >= 0)[:, :, None]
    return gathered.reshape(len(index), index.shape[1] * features.shape[1])


def dictionary_arrays(dictionaries: Dictionaries) -> dict[str, NDArray[Any]]:
    return {name: np.frombuffer("\n".join(sorted(dictionaries[name])).encode(), np.uint8) for name in DICTIONARIES}


def dictionaries_from(arrays: Mapping[str, NDArray[Any]]) -> Dictionaries:
    return {name: frozenset(arrays[name].tobytes().decode().splitlines()) for name in DICTIONARIES}


def _each(texts: Sequence[str], describe: Callable[[str], list[bool]], width: int) -> Bools:
    """Describe each distinct text once."""
    numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
    return np.array([describe(text) for text in numbers], bool).reshape(-1, width)[[numbers[text] for text in texts]]
