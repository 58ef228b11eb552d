"""How the U.S. National Library of Medicine spells a fore name and its initials."""

import re

from cognomen.names.particles import NLM_PARTICLES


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
            if found and not position and piece in NLM_PARTICLES:
                particles += "el- " if word.startswith("el-") else f"{piece} "
            elif letter and (not letter.islower() or not found or (position and piece != "ichi")):
                found.append(particles + letter.upper())
                particles = ""
    return "".join(found[:2])
