"""The words of a text, as annotation stores count them and as version 1 of the models' tokens cuts them.

Stored labels and trained weights depend on every detail here. A model that wants other tokens brings its own.
"""

import re

from cognomen.names.repair import HYPHENS, INVISIBLE, MOJIBAKE, SPACING_ACCENTS

RAISED = "\u00b2\u00b3\u00b9\u00bc-\u00be\u02b0-\u02b8\u02e0-\u02e4\u1d2c-\u1d6a\u1d9b-\u1dbf\u2070-\u209f\u2460-\u24ff"
_COMBINING = "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u064b-\u065f\u0900-\u0903\u093a-\u094f\u1ab0-\u1aff\u1dc0-\u1dff"
_ACCENTS = "".join(SPACING_ACCENTS)
IDEOGRAPHS = "\u3005\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_LETTER = rf"[^\W\d_{RAISED}{IDEOGRAPHS}]"
_BREAKS = r"\n\r\f\v\u2028\u2029"
# Pages stripped of their markup run words together: "SmithProfessor", "PDFSmith", "JSmith", "Smith JAet al."
_SEAM = r"(?:(?<=[A-Za-z][a-z]{3})[A-Z]|(?<=[A-Z])(?:[A-Z][a-z]{3}|et\ al\b))"
_JOINER = rf"""
      [{HYPHENS}\u00ad](?:\ ?(?:\r\n?|\n)\ *)?  # a hyphen, perhaps at the end of a line
    | ['’‘ʼ](?![sS](?!{_LETTER}))               # an apostrophe, but no possessive
    | (?<=\b\w)\.[{HYPHENS}]                    # J.-P
    | [{INVISIBLE}]+ | [{_ACCENTS}]
"""
TOKEN = re.compile(
    rf"""(
      [A-Za-z][a-z]*+(?=[ ,;\n)])(?!\ al\b)     # most words, quickly
    | [,.]
    | [{_BREAKS}][\s{INVISIBLE}]* | \t[\t ]*+(?![{_BREAKS}])
    | (?:https?://|www\.)[!#-&*+\--:=?-Z_a-z~]+(?<![.:])
    | (?<![\w.+-])[A-Za-z0-9][A-Za-z0-9._+-]{{0,63}}+@[a-z0-9-]++(?:\.[a-z0-9-]++)+
    | ['’][sS](?!{_LETTER})
    | (?:{MOJIBAKE}|[\u00b4\u00a8]?{_LETTER})
      (?:{MOJIBAKE}|(?!{_SEAM}){_LETTER}|[{_COMBINING}]|[\u00b4\u00a8]|(?:{_JOINER})(?={_LETTER}))*+
    | [{IDEOGRAPHS}]{{5,}}+                     # a shorter run may be a name, and is divided by character
    | \d++(?:(?:st|nd|rd|th)\b)?
    | [^\s{INVISIBLE}]
    )""",
    re.VERBOSE,
)
_WORD = re.compile(rf"(?!https?:|www\.)[\u00b4\u00a8]?{_LETTER}[^@]*|[{IDEOGRAPHS}]+|\d(?:nd|rd|th)")


def is_word(token: str) -> bool:
    """Whether the token can carry a part of a name, unlike punctuation, numbers and addresses."""
    return (token.isascii() and token.isalpha()) or _WORD.fullmatch(token) is not None


def words(text: str) -> list[tuple[int, int]]:
    """Return the start and end of each word."""
    return [token.span() for token in TOKEN.finditer(text) if is_word(token[0])]
