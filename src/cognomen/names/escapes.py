"""Letters that a text still spells in TeX or as HTML character references.

Trained weights depend on every detail here. A better spelling for exports belongs in ``names.cleaning``.
"""

import html
import re
import unicodedata

_TEX_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckb",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331",
        strict=True,
    )
)
_TEX_LETTERS = dict(zip("ss ae AE oe OE aa AA o O l L i dj DJ".split(), "ßæÆœŒåÅøØłŁıđĐ", strict=True))
_TEX_COMMAND = rf"""\\(?:
      (?:[`'^~=."]\ ?|[urHvdckb](?:\ |(?=\{{)))(?:\{{(?:\\[ij]|[A-Za-z])\}}|\\[ij](?:\ |\{{\}}|(?![A-Za-z]))|[A-Za-z])
    | (?:{"|".join(_TEX_LETTERS)})(?:\{{\}}|\ (?=[a-z])|(?![A-Za-z]))
)"""
TEX_LETTER = rf"(?:\{{{_TEX_COMMAND}\}}|{_TEX_COMMAND})"
# References to the letters of the Latin, Greek and Cyrillic alphabets, escaped once or twice.
LETTER_REFERENCE = r"""&(?:amp;)?(?:
      [A-Za-z](?:acute|grave|uml|circ|tilde|ring|cedil|slash|caron|ogon|strok|breve|dblac|dot|macr)
    | (?:sz|ae|AE|oe|OE)lig | eth | ETH | thorn | THORN | imath | inodot
    | \#0*(?:19[2-9]|[2-59]\d\d|1[0-2]\d\d|7[6-9]\d\d) | \#[xX]0*(?i:[c-f]|[1-4][0-9a-f]|1e[0-9a-f])[0-9a-fA-F]
);"""
APOSTROPHE_REFERENCE = r"&(?:amp;)?(?:apos|rsquo|\#0*39|\#8217|\#[xX]0*27|\#[xX]2019);"
REFERENCE = r"&(?:amp;)?(?:[A-Za-z]{2,8}|\#\d{2,6}|\#[xX][0-9a-fA-F]{2,5});"
# A manuscript's line number, at the end of a line or at the start of the next, inside a hyphenated word.
NUMBERED_BREAK = r"(?:[\ \t]+\d{1,4}\ ?\r?\n\ *|\ ?\r?\n\ *\d{1,4}[\ \t]+)"

_TEX_LETTER = re.compile(TEX_LETTER, re.VERBOSE)
_REFERENCE = re.compile(REFERENCE, re.VERBOSE)
_NUMBERED_BREAK = re.compile(f"(?<=-){NUMBERED_BREAK}", re.VERBOSE)


def unescaped(text: str) -> str:
    """Return the text with those letters decoded, and without line numbers inside its words."""
    if "\\" in text:
        text = _TEX_LETTER.sub(_tex_letter, text)
    if "&" in text:
        text = _REFERENCE.sub(lambda found: html.unescape(html.unescape(found[0])), text)
    return _NUMBERED_BREAK.sub("\n", text) if "\n" in text else text


def _tex_letter(found: re.Match[str]) -> str:
    command = found[0].strip("{} ")[1:]
    return _TEX_LETTERS.get(command) or unicodedata.normalize("NFC", command[-1] + _TEX_ACCENTS[command[0]])
