"""How version 2 of the features spells a token: Latin words in ASCII, and other words in their own script.

Trained weights depend on every detail here.
"""

import re
import string
import unicodedata
from collections.abc import Sequence

from cognomen.names.escapes import unescaped
from cognomen.names.scripts import script_of
from cognomen.names.words import RAISED
from cognomen.tagging.spelling import fold as fold_latin
from cognomen.tagging.spelling import restored
from cognomen.tagging.transliteration import in_ascii

CASED = ("Latin", "Cyrillic", "Greek")
# What folds to itself, by its script.
_USUAL = re.compile("(?P<Han>[\u4e00-\u9fa5])|(?P<Hangul>[가-힣])|(?P<Kana>[ぁ-ゖァ-ヺ])|(?P<Cyrillic>[А-я]+)")
_RAISED = re.compile(f"[{RAISED}]")
_NUMBER = re.compile(r"\d+(?:[^\w@]\d+)*")
_DIGITS = re.compile(r"\d")
_LONG_NUMBER = re.compile(r"(?<=00000)0+")
_FURTHER_NUMBERS = re.compile(r"^(0+\D0+\D).*")
# Accents and vowel points that writers use or leave out at will, and Arabic's line filler.
_OPTIONAL_MARKS = re.compile("[\u0300-\u0305\u0307-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0640\u093c]")
_VARIANTS = str.maketrans("ςىیک׳״’", "σييك'\"'")
_EASTERN_PUNCTUATION = re.compile("[\u3001-\u303f]")


def fold(token: str) -> tuple[str, str]:
    """Return the token as it is looked up, with its case kept, and a sign of its language.

    That sign is the script or, in Latin script, the rarest accented letter; for punctuation, the mark itself.
    """
    if token.isascii() and token.isalpha():
        return token, ""
    if usual := _USUAL.fullmatch(token):
        return token, usual.lastgroup or ""
    if token[0].isdecimal() and _NUMBER.fullmatch(token):
        number = _LONG_NUMBER.sub("", in_ascii(_DIGITS.sub("0", token)))
        return _FURTHER_NUMBERS.sub(r"\1", number), ""
    token = unescaped(token)
    if token.isascii() or token[0].isspace():
        return fold_latin(token), ""
    if _RAISED.match(token):
        return "^" + fold_latin(in_ascii(token[0]) or "*")[0], ""
    if token in ("·", "・", "･", "‧"):
        return "·", token
    if _EASTERN_PUNCTUATION.fullmatch(token) and not token.isalpha():
        return in_ascii(token)[:1] or "*", token
    # A lost letter was most often an é.
    plain = restored(re.sub("^\ufffd", "É", token).replace("\ufffd", "é")) or "*"
    script = script_of(plain[0])
    if script in (None, "Latin"):
        return fold_latin(plain), max(plain.lower()) if plain.isprintable() else ""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", plain).translate(_VARIANTS))
    return unicodedata.normalize("NFC", bare) or "*", script or ""


class _Classes(dict[int, str]):
    """A table for ``str.translate`` from a character to its class."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        script = script_of(character)
        if unicodedata.category(character)[0] == "M":
            self[code] = ""
        elif script is None:
            self[code] = character
        elif character.isupper() or character.islower():
            self[code] = "X" if character.isupper() else "x"
        else:
            self[code] = {"Han": "字", "Hangul": "가", "Kana": "あ" if character < "ァ" else "ア"}.get(script, "o")
        return self[code]


_CLASSES = _Classes()
_ASCII_CLASSES = bytes.maketrans(string.ascii_letters.encode(), b"x" * 26 + b"X" * 26)
_LONG_RUN = re.compile("xxx+|XXXXX+|ooo+")
_SHORTENED = {"x": "xxx", "X": "XXXXX", "o": "ooo"}


def shapes(folded: Sequence[str]) -> list[str]:
    """Return each word's pattern of capitals, small letters and digits, with long runs cut short."""
    # Bytes are translated several times as fast.
    patterns = [
        word.encode().translate(_ASCII_CLASSES).decode() if word.isascii() else word.translate(_CLASSES)
        for word in folded
    ]
    shortened = {pattern: _LONG_RUN.sub(lambda run: _SHORTENED[run[0][0]], pattern)[:12] for pattern in set(patterns)}
    return list(map(shortened.__getitem__, patterns))
