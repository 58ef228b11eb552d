"""How the U.S. National Library of Medicine spells a fore name, initials and a suffix."""

import re

_KEPT_PARTICLES = frozenset({"de", "do", "da", "du", "del", "dos", "le", "el"})
_ORDINALS = {"I": "1st", "II": "2nd", "III": "3rd", "IV": "4th", "V": "5th", "VI": "6th", "VII": "7th", "VIII": "8th"}
_SUFFIXES = {"jr": "Jr", "jnr": "Jr", "junior": "Jr", "sr": "Sr", "snr": "Sr", "senior": "Sr"}


def fore_name(given: str) -> str:
    """ "H.J." becomes "H J", and "J.-P." becomes "J-P"."""
    return " ".join(re.sub(r"\.? ?- ?", "-", given).replace(".", " ").split())


def initials(fore_name: str) -> str:
    """At most two: the capital that opens a word, and the letter after a hyphen except in "-ichi".

    A particle before the second is kept: "María del Carmen" gives "Mdel C", and "Mohamed el-Walid" "Mel- W".
    A script without capitals has no initials.
    """
    found: list[str] = []
    particles = ""
    for word in fore_name.split():
        for position, piece in enumerate(word.split("-")):
            letter = next((letter for letter in piece if letter.isupper() or letter.islower()), "")
            if found and not position and piece in _KEPT_PARTICLES:
                particles += "el- " if word.startswith("el-") else f"{piece} "
            elif letter and (not letter.islower() or not found or (position and piece != "ichi")):
                found.append(particles + letter.upper())
                particles = ""
    return "".join(found[:2])


def suffix(printed: str) -> str:
    """ "Jr." becomes "Jr", and "III" becomes "3rd"."""
    bare = printed.replace(".", "")
    return _ORDINALS.get(bare) or _SUFFIXES.get(bare.lower(), bare)
