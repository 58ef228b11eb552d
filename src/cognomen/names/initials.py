"""Initials, as against names in full."""

import re

from anyascii import anyascii

from cognomen.names.cleaning import clean

_HYPHENATED_INITIALS = re.compile(r"[^\W\d_]{1,2}(?:\.?-[^\W\d_])+")
_DIGRAPHS = ("Ch", "Chr", "Kh", "Ph", "Sh", "Th", "Zh", "Zs")
_VOWEL = re.compile("[AEIOUY]")


def is_initials(word: str, *, among_capitals: bool = False) -> bool:
    """Whether a given-name word is initials: "J", "JA", "J.-P", "Th".

    Where the surname is in capitals too, "ANN" is taken for a name and "AN" for initials.
    """
    if word.isascii() and word.isalpha() and (len(word) == 1 or not word.isupper()):  # most words, quickly
        return len(word) == 1 or word in _DIGRAPHS
    word = clean(word).rstrip(".")
    if len(word) == 1:
        return word.isupper() or word.islower()
    if not word.isalpha():
        return _HYPHENATED_INITIALS.fullmatch(word) is not None and (word[1] in ".-" or word.isupper())
    if word in _DIGRAPHS:
        return True
    if not word.isupper() or len(word) > 4:
        return False
    if len(word) == 2 or (len(word) == 3 and not among_capitals):
        return True
    return len(_VOWEL.findall(anyascii(word))) < (1 if among_capitals else 2)
