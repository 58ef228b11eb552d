"""Version 2 of the tokens: cut wherever two names can meet, since the model can join tokens but never divide one.

Trained weights depend on every detail here. Version 1 is ``names.words``.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import chain

from cognomen.names.escapes import APOSTROPHE_REFERENCE, LETTER_REFERENCE, NUMBERED_BREAK, REFERENCE, TEX_LETTER
from cognomen.names.repair import HYPHENS, INVISIBLE, MOJIBAKE, SPACING_ACCENTS
from cognomen.names.words import RAISED
from cognomen.tagging.tokens import Tokeniser


def _characters(test: Callable[[str], bool], *blocks: range) -> str:
    return "".join(filter(test, map(chr, chain(*blocks))))


_ALPHABETS = range(0x530), range(0x1E00, 0x1F00)
_UPPER = _characters(str.isupper, *_ALPHABETS)
_LOWER = _characters(str.islower, *_ALPHABETS)
_MARKS = _characters(lambda mark: unicodedata.category(mark)[0] == "M", range(0x300, 0x1100), range(0x1780, 0x1E00))
_IDEOGRAPHS = "\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
_THAI = "\u0e01-\u0e3a\u0e40-\u0e4e"
_BREAKS = r"\n\r\f\v\u2028\u2029"

_LETTER = rf"[^\W\d_{RAISED}{_IDEOGRAPHS}{_THAI}]"
_ESCAPE = rf"(?:{MOJIBAKE}|\ufffd|(?=[\\{{&])(?:{TEX_LETTER}|{LETTER_REFERENCE}))"
# Words that were run together: "RoeburnTom", "JSmith", "RoeburniD", "Smith JAet al.", but not "McAllory" or "PhD".
_SEAM = rf"""(?:
      (?<=[{_LOWER}])(?<!Mc|Ph|Sc|Ch|Ed)(?<!\bMac)(?<!\bD[ei]|\bL[ae])(?<!\b[a-z])(?!(?<=i)D\b)[{_UPPER}]
    | (?<=[a-z]{{3}})iD(?![a-z])
    | (?<=[A-Z])(?:[A-Z][a-z]{{2}}|et\ al\b)
)"""
_JOINER = rf"""
      [{HYPHENS}](?:{NUMBERED_BREAK}|\ ?(?:\r\n?|\n)\ *)?+(?![{_UPPER}])  # "Ji-hoon", but not "Committee-Ida"
    | \u00ad(?:\ ?(?:\r\n?|\n)\ *)?
    | (?<=\b\w)\.?[{HYPHENS}–](?=\w\w?\b) | (?<=\b[A-Z]{{2}})[{HYPHENS}](?=[A-Z]\b)  # J.-P, JA-P
    | (?:['’‘ʼ]|{APOSTROPHE_REFERENCE})(?![sS](?![^\W\d_]))  # an apostrophe, but no possessive
    | (?<=[א-ת])["׳״־]
    | [{INVISIBLE}]+ | [{"".join(SPACING_ACCENTS)}]
"""
# A leading vowel, a consonant with its marks and vowels, and a silent consonant: the least that Thai is cut into.
_THAI_CLUSTER = r"[เ-ไ]*+[ก-ฮ][\u0e30-\u0e3a\u0e45\u0e47-\u0e4e]*+(?:[ก-ฮ][\u0e34\u0e38]?\u0e4c)?"
_TOKEN = re.compile(
    rf"""(
      [A-Za-z][a-z]*+(?=[ ,;\n)])(?!\ al\b)  # most words, quickly
    | [,.()]
    | [{_BREAKS}][\s{INVISIBLE}]* | \t[\t ]*+(?![{_BREAKS}])
    | (?=\S)(?:
          \d++(?![\w.+-]{{0,63}}@)(?:(?:st|nd|rd|th)\b|(?:[,.:/\-–]\d++)++)?
        | (?:https?://|www\.)[!#-&*+\--:=?-Z_a-z~]+(?<![.:])
        | (?<![\w.+-])[A-Za-z0-9][A-Za-z0-9._+-]{{0,63}}+@[a-z0-9-]++(?:\.[a-z0-9-]++)+
        | ['’][sS](?![^\W\d_])
        | [وו](?=[^\W\d_]{{3}})  # "and" is joined to the next word in Arabic and Hebrew
        | (?:{_ESCAPE}|[\u00b4\u00a8]?{_LETTER})
          (?:{_ESCAPE}|(?!{_SEAM}){_LETTER}|[{_MARKS}\u00b4\u00a8]|(?:{_JOINER})(?=[^\W\d_]|{_ESCAPE}))*+
        | {_THAI_CLUSTER}
        | [{RAISED}]++(?:,[{RAISED}]++)*+ | \d++ | {REFERENCE}
        | [^{INVISIBLE}][\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]?
    ))""",
    re.VERBOSE,
)
_WORD = re.compile(
    rf"(?!https?:|www\.)(?:{_ESCAPE}|[\u00b4\u00a8]?[^\W\d_{RAISED}])[^@]*|\d(?:nd|rd|th)", re.VERBOSE | re.DOTALL
)
_UNSPACED = re.compile(f"[{_IDEOGRAPHS}{_THAI}]")


def is_word(token: str) -> bool:
    """Whether the token can carry a part of a name, unlike punctuation, numbers and addresses."""
    return (token.isascii() and token.isalpha()) or _WORD.fullmatch(token) is not None


def is_syllable(token: str) -> bool:
    """Whether the token is of Chinese, Japanese, Korean or Thai, whose words are cut into several tokens."""
    return token >= "\u0e01" and _UNSPACED.match(token) is not None


TOKENS_2 = Tokeniser(_TOKEN.split, is_word)
