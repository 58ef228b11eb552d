"""How alike two names are, and the blocks in which names that may be one person's meet."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product, starmap
from math import log
from typing import NamedTuple

from cognomen.network.model import frequencies
from cognomen.people.folding import FoldedName, fits, initials

_CACHED = 200_000
_SOUNDS = str.maketrans({"y": "i", "j": "i", "c": "k", "w": "v", "z": "s", "x": "ks", "f": "p"})
_SILENT = re.compile(r"(?<=.)h|(.)(?=\1)|(?<=[aou])e")
_PINYIN = re.compile(r"(?:[zcs]h|[^aeiouv])?[aeiou]{1,3}(?:ng?)?")  # one syllable
_FEMININE = re.compile(r"[iln]?[ae]|i?[nl]+[ae]|ette")
_COMMON_SURNAME = log(3_000)  # the rarity of a surname that one in so many bears
_SWAPPED = 3  # how many times likelier the other order must be

Names = frozenset[FoldedName]


class Likeness(NamedTuple):
    """What two names that may be one person's have in common."""

    fits: bool  # one abbreviates the other, with no letter changed
    same_surname: bool
    same_first: bool  # written out in both
    other_first: bool  # written out in both, but not alike: "Bill", "Dmitry"
    same_middle: bool
    extra_middle: bool


def first_name(name: FoldedName) -> str:
    """The first name if it is written out, with both halves of a double one; else nothing."""
    if is_initial(name.given[0]):
        return ""
    return "".join(name.given[:2]) if name.bound else name.given[0]


def is_initial(word: str) -> bool:
    return len(word) == 1 and word.isascii()


def short_key(name: FoldedName) -> str:
    """Surname and first initial, which most citation styles keep."""
    return f"{name.core[-1]} {name.given[0][0] if name.given else ''}"


@lru_cache(_CACHED)
def blocks(name: FoldedName) -> frozenset[str]:
    """The surnames and initials under which the same person may be printed. A lone name is in no block."""
    if name.is_lone:
        return frozenset()
    keys = set()
    for reading in _readings(name):
        letters = set(initials(reading.given[0]))
        if is_initial(reading.given[0]):  # "J. Robin Poe" is also "Robin Poe"
            letters |= {word[0] for word in reading.given[1:2] if not is_initial(word)}
        surnames = {*reading.core, *(reading.surnames if reading is name else ())}
        keys |= {f"{surname} {letter}" for surname in surnames for letter in letters}
    return frozenset(keys)


@lru_cache(_CACHED)
def likeness(one: FoldedName, other: FoldedName) -> Likeness | None:
    """Return ``None`` if the names cannot be one person's."""
    first, other_first = first_name(one), first_name(other)
    if not (first + other_first).isascii() and first != other_first:  # an ideograph abbreviates nothing
        return None
    is_fit = fits(one, other)
    # Under one surname, another reading would only hide a given name that differs.
    readings = [(one, other)] if one.last == other.last else product(_readings(one), _readings(other))
    if not is_fit and not any(starmap(_nearly_fit, readings)):
        return None
    same_first = bool(first) and (first == other_first or "".join(one.given) == "".join(other.given))
    return Likeness(
        fits=is_fit,
        same_surname=bool(one.surnames & other.surnames),
        same_first=same_first,
        other_first=bool(first and other_first) and not same_first,
        same_middle=min(len(one.given), len(other.given)) > 1,
        extra_middle=len(one.given) != len(other.given),
    )


@lru_cache(_CACHED)
def joint_likeness(names: Names, others: Names) -> Likeness | None:
    """The likeness of two people's names, or ``None`` if any two of them cannot be one person's.

    Where the two share a form, each may keep a variant that the other's variants do not fit, but no other initial.
    """
    pairs = [likeness(one, other) for one in names for other in others]
    alike = [pair for pair in pairs if pair]
    if len(alike) < len(pairs):
        unlike = ((one, other) for one in names for other in others if not likeness(one, other))
        if not any(first_name(name) for name in names & others) or any(starmap(_have_other_initials, unlike)):
            return None
    if not alike:
        return None
    columns = Likeness(*map(any, zip(*alike, strict=True)))
    return columns._replace(fits=len(alike) == len(pairs) and all(pair.fits for pair in alike))


def _have_other_initials(one: FoldedName, other: FoldedName) -> bool:
    """Whether one's middle initial contradicts the other's name, as in "Ida A. Roe" and "Ida B. Roe"."""
    letters = [{word[0] for word in name.given + name.last} for name in (one, other)]
    return min(len(one.given), len(other.given)) > 1 and not (letters[0] <= letters[1] or letters[1] <= letters[0])


def _readings(name: FoldedName) -> Iterator[FoldedName]:
    """The name as it was divided, and as it may have been meant."""
    yield name
    if len(name.given) > 1 + name.bound and not is_initial(name.given[-1]):  # the first of two surnames
        yield FoldedName(name.given[-1:] + name.last, name.given[:-1], name.suffix, name.bound)
    if len(name.last) == 1 and len(name.given) == 1 + name.bound and (first := first_name(name)):
        counts, last = frequencies(), name.last[0]
        as_printed = counts.surname_rarity(last) + counts.given_rarity(first)
        if counts.surname_rarity(first) + counts.given_rarity(last) + log(_SWAPPED) < as_printed:
            yield FoldedName(name.given, name.last, name.suffix)


def _nearly_fit(one: FoldedName, other: FoldedName) -> bool:
    """Whether the names fit but for the spelling of the first name, and the surname leaves that likely."""
    if fits(one, other):
        return True
    if frequencies().surname_rarity(one.core[-1]) < _COMMON_SURNAME:  # Min Chen is not Ming Chen
        return False
    short, long = sorted((first_name(one), first_name(other)), key=len)
    if not short or short[0] != long[0] or short == long or not _is_respelt(short, long):
        return False
    return fits(one._replace(given=(one.given[0][0], *one.given[1:])), other)


def _is_respelt(short: str, long: str) -> bool:
    """Whether two first names are one, in another transliteration or cut short.

    Mario is not Maria, nor Paul Paula, nor Jian Jianping.
    """
    is_chinese = _PINYIN.fullmatch(short) and _PINYIN.fullmatch(long, len(short))
    if long.startswith(short) and not (is_chinese or _FEMININE.fullmatch(long, len(short))):
        return True
    return _SILENT.sub("", short.translate(_SOUNDS)) == _SILENT.sub("", long.translate(_SOUNDS))
