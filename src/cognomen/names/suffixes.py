"""Generational suffixes: "Jr.", "III"."""

ORDINALS = {"I": "1st", "II": "2nd", "III": "3rd", "IV": "4th", "V": "5th", "VI": "6th", "VII": "7th", "VIII": "8th"}
# In lower case. A dot after one of these belongs to it.
ABBREVIATIONS = {"jr": "Jr", "jnr": "Jr", "sr": "Sr", "snr": "Sr"}
_WORDS = ABBREVIATIONS | {"junior": "Jr", "senior": "Sr"}
_ALL = {*_WORDS, *map(str.lower, ORDINALS), *ORDINALS.values(), "filho", "neto", "sobrinho", "júnior", "fils", "père"}


def standard_suffix(printed: str) -> str:
    """Return the one spelling of a suffix that MEDLINE uses: "Jr" for "Jnr.", and "3rd" for "III"."""
    bare = printed.replace(".", "")
    return ORDINALS.get(bare) or _WORDS.get(bare.lower(), bare)


def is_suffix(word: str) -> bool:
    """Whether a word can be a generational suffix, in English or in Portuguese or French."""
    return word.lower() in _ALL
