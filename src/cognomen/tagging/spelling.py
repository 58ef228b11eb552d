"""Views of one token's spelling: folded for look-up, its shape, and whether it is initials."""

import re
import string

from anyascii import anyascii

from cognomen.cleaning import clean
from cognomen.tagging.tokens import IDEOGRAPHS

_CLASSES = str.maketrans(string.ascii_letters + string.digits, "x" * 26 + "X" * 26 + "0" * 10)
_ZEROS = str.maketrans(string.digits, "0" * 10)
_LONG_RUN = re.compile(r"(?<=xxx)x+|(?<=XXXXX)X+|(?<=00000)0+")
_IDEOGRAPHS = re.compile(f"[{IDEOGRAPHS}]+")
_HYPHENATED_INITIALS = re.compile(r"[^\W\d_]{1,2}(?:\.?-[^\W\d_])+")
_DIGRAPHS = ("Ch", "Chr", "Kh", "Ph", "Sh", "Th", "Zh", "Zs")
_VOWEL = re.compile("[AEIOUY]")


def fold(token: str) -> str:
    """Return the token in ASCII with its case kept, for look-up only (paper 1, A.2).

    Digits become 0 and addresses one sign, so nothing is learnt from the masks in published corpora.
    """
    if token.isascii() and token.isalpha():
        return token
    if token[0].isspace():
        return "\t" if token[0] == "\t" else "\n"
    if len(token) > 4 and ("@" in token or token.startswith(("http:", "https:", "www."))):
        return "<@>" if "@" in token else "<url>"
    if len(token) == 1 and not token.isalnum():
        return (
            {"–": "--", "—": "--"}.get(token)
            or (anyascii(token)[:1] if token < "\u2020" or token > "\uff00" else "")
            or "*"
        )
    return anyascii(clean(token)).replace("`", "'").translate(_ZEROS) or "*"


def shape(token: str, folded: str) -> str:
    """Return the pattern of capitals, small letters and digits, with long runs cut short."""
    if not token.isascii() and _IDEOGRAPHS.fullmatch(token):
        return ("가" if "\uac00" <= token[0] <= "\ud7af" else "字") * min(len(token), 2)
    return _LONG_RUN.sub("", folded.translate(_CLASSES))[:12]


def is_initials(word: str, *, among_capitals: bool = False) -> bool:
    """Whether a given-name word is initials: "J", "JA", "J.-P", "Th".

    Where the surname is in capitals too, "ANN" is taken for a name and "AN" for initials.
    """
    word = clean(word).rstrip(".")
    if len(word) == 1:
        return word.isupper() or word.islower()
    if not word.isalpha():
        return _HYPHENATED_INITIALS.fullmatch(word) is not None and (word[1] in ".-" or word.isupper())
    if word in _DIGRAPHS:
        return True
    if not word.isupper() or len(word) > 4:
        return False
    vowels = len(_VOWEL.findall(anyascii(word)))
    return len(word) == 2 or (vowels == 0 if among_capitals else len(word) == 3 or vowels < 2)
