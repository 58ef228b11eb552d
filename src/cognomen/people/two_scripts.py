"""Names that are printed in two scripts side by side, as in "Wei Zhang (张伟)"."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import permutations, zip_longest

from anyascii import anyascii

from cognomen.document import Document, Name
from cognomen.names.scripts import script_of
from cognomen.people.folding import spelling_of

_OPENS, _CLOSES = re.compile(r"[ \u3000*†.]*[(（\[【] ?"), re.compile(r"\.? ?[)）\]】,，、;；]")
_BRACKET = re.compile(rf"{_OPENS.pattern}((?:[^\W\d_]|[ ,.\u3000-]){{2,40}}?){_CLOSES.pattern}")
_BESIDE = re.compile(r"[\s/／|｜]*")
_NEAR = 12  # characters, such as ", PhD (", between two names that sound alike
_ALIKE = 0.8  # difflib's ratio between their consonants
_VOICED = str.maketrans("gbdrjzqxv", "kptlcccsf")
_ROMAJI = re.compile(r"(?:(?:[kgsztdnhbpmr]y?|[cs]h|ts|[fjwy])?[aiueo]|[nmh]|([kstp])(?=\1|ch)){4,}+")


def is_latin(text: str) -> bool:
    return text.isascii() or {*map(script_of, text)} <= {"Latin", None}


def side_by_side(document: Document) -> Iterator[tuple[Name, Name]]:
    """Yield each name in Latin letters with its neighbour in another script, if that is the same person's."""
    names, taken = document.names, 0
    latin = [is_latin(name.text) for name in names]
    for index in () if all(latin) or document.kind == "record" else range(len(names) - 1):
        if index >= taken and latin[index] != latin[index + 1] and _is_pair(document, index, latin):
            taken = index + 2
            yield (names[index], names[index + 1]) if latin[index] else (names[index + 1], names[index])


def in_brackets(document: Document) -> Iterator[tuple[Name, str]]:
    """Yield each name with the words in another script that follow it in brackets, unless they are a found name."""
    names, text = document.names, document.text
    for name, following in zip_longest(names, names[1:]) if not text.isascii() else ():
        bracket = _BRACKET.match(text, name.end, following.start if following else len(text))
        if bracket and is_latin(bracket[1]) != is_latin(name.text):
            yield name, bracket[1]


def _is_pair(document: Document, index: int, latin: Sequence[bool]) -> bool:
    """Brackets are enough. Other neighbours may be two people of a list, so their names must agree."""
    text, names = document.text, document.names
    one, other = names[index : index + 2]
    if _OPENS.fullmatch(text, one.end, other.start) and _CLOSES.match(text, other.end):
        return True
    roman, native = (one, other) if latin[index] else (other, one)
    if other.start - one.end > _NEAR:
        return False
    if _sound_alike(roman, native):
        return True

    def is_beside(first: int) -> bool:
        return 0 <= first < len(names) - 1 and bool(_BESIDE.fullmatch(text, names[first].end, names[first + 1].start))

    # Kanji do not show how they are read. Any Japanese name beside them will do, outside a list in one script.
    is_in_list = any(is_beside(first) and latin[first] == latin[first + 1] for first in (index - 1, index + 1))
    is_japanese = _has_han(native) and len(native.text) > 2 and bool(_ROMAJI.fullmatch(_letters(roman.text)))
    return is_japanese and is_beside(index) and not is_in_list


def _sound_alike(roman: Name, native: Name) -> bool:
    """Chinese names are short and much alike, so each of their parts must have the very same consonants."""
    one, other = spelling_of(roman), spelling_of(native)
    sought = f"{_consonants(other.last)} {_consonants(other.given)}"
    orders = (" ".join(parts) for parts in permutations((_consonants(one.last), _consonants(one.given))))
    likeness = max(SequenceMatcher(None, sought, each).ratio() for each in orders)
    return bool(sought.strip()) and likeness >= (1 if _has_han(native) else _ALIKE)


def _consonants(text: str) -> str:
    """What most romanisations of a name share."""
    return re.sub(r"[aeiouywh]|(.)(?=\1)", "", _letters(text).replace("ts", "c").translate(_VOICED))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", anyascii(text).lower())


def _has_han(name: Name) -> bool:
    return "Han" in map(script_of, name.text)
