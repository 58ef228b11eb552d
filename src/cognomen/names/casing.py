"""Ordinary case for names printed in capitals. A word with any small letter is left as it is."""

import re

from cognomen.names.initials import is_initials
from cognomen.names.particles import GIVEN_NAME_PARTICLES, LOWER_CASE_PARTICLES

_LETTERS = re.compile(r"[^\W\d_]+")
_ROMAN = re.compile(r"[IVX]+\.?")


def fixed_given(given: str) -> str:
    """ANNE-LAURE becomes Anne-Laure; initials stay."""
    return " ".join(
        word.lower()
        if number and len(word) > 1 and word.isupper() and word.lower() in GIVEN_NAME_PARTICLES
        else word
        if is_initials(word, among_capitals=True) and (len(word) != 2 or not set(word) & set("AEIOUY"))
        else _capitalised(word)
        for number, word in enumerate(given.split())
    )


def fixed_last(last: str) -> str:
    """MCALLORY, O'NEILL and VAN DER BERG become McAllory, O'Neill and van der Berg."""
    *leading, final = last.split() or [""]
    words = [
        word.lower() if final.isupper() and word.lower() in LOWER_CASE_PARTICLES else _capitalised(word)
        for word in leading
    ]
    return " ".join([*words, _capitalised(final)])


def fixed_suffix(suffix: str) -> str:
    return suffix.capitalize() if suffix.isupper() and not _ROMAN.fullmatch(suffix) else suffix


def _capitalised(word: str) -> str:
    if not re.sub(r"^(?:Ma?c|[dl]['’])|ß", "", word).isupper():  # McALLORY is in capitals too
        return word
    return _LETTERS.sub(lambda letters: _one_word(letters[0]), word)


def _one_word(letters: str) -> str:
    letters = letters[0] + letters[1:].replace("İ", "i")  # whose small form would keep a second dot
    # MAC is left alone unless the print shows it: Macdonald, Machado and Macías look alike in capitals.
    prefix = re.match(r"(?:MC|Ma?c)(?=..)", letters)
    if prefix:
        return prefix[0].capitalize() + letters[prefix.end() :].capitalize()
    return letters if letters.islower() else letters.capitalize()
