"""Writing systems, by the first word of Unicode's names for their letters."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby

_ALIASES = {
    **dict.fromkeys(("CJK", "IDEOGRAPHIC"), "Han"),
    **dict.fromkeys(("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH"), "Kana"),
}
_SHARED = ("MODIFIER", "MATHEMATICAL", "FULLWIDTH", "SUPERSCRIPT", "SUBSCRIPT", "CIRCLED", "VULGAR", "DOUBLE-STRUCK")
_BEYOND_LATIN = "\u0370-\u1cff\u1f00-\u1fff\u2c80-\u2dff\u3005\u3040-\ud7ff\uf900-\ufaff\ufb1d-\ufdff\ufe70-\ufefc"
_STRETCH = re.compile(f"[{_BEYOND_LATIN}\U00010000-\U0001cfff\U0001e000-\U0001efff\U00020000-\U0003ffff]{{2,}}")
_FEWEST_GREEK = 4  # fewer letters are the symbols of a formula


@lru_cache(maxsize=2**16)
def script_of(character: str) -> str | None:
    """Return a letter's script, such as "Latin", "Han" or "Thai"; ``None`` for what is no letter of one script."""
    word = unicodedata.name(character, "").partition(" ")[0]
    if not character.isalpha() or not word or word in _SHARED:
        return None
    return _ALIASES.get(word, word.title())


def other_scripts(text: str, known: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yield each word in a script that is neither Latin nor ``known``, with that script."""
    if text.isascii() or all(
        script in known for script in map(script_of, set("".join(_STRETCH.findall(text)))) if script
    ):
        return
    for stretch in _STRETCH.finditer(text):
        for script, letters in groupby(filter(None, map(script_of, stretch[0]))):
            if script not in known and (script != "Greek" or len(list(letters)) >= _FEWEST_GREEK):
                yield stretch[0], script
