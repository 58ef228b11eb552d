"""From the ways in which records write one name to its credit."""

import re
from collections.abc import Sequence

from cognomen.names.particles import LOWER_CASE_PARTICLES
from cognomen.names.titles import is_degree
from cognomen.readers.bibliographic.record import Credit
from cognomen.readers.runs import Run

SUFFIX = r"(?:[JS]n?r\b\.?|I[IV]\b|III\b|\d(?:st|nd|rd|th)\b)"
_ABBREVIATED = re.compile(rf"(.+?) (\w{{1,6}}?)(?: ({SUFFIX}))?")
# Most other titles are given names too (Imam, Dato), and the record's own division is then to be trusted.
TITLE = re.compile(r"\b(?:Dr|Prof|Mrs?|Ms|Sir)\b\.?")
_INITIALS_LAST = re.compile(r"([^.]+) ((?:\w\.[ -]?)+)")
_SUFFIX_AFTER_A_NAME = re.compile(rf"(?<=\S) ({SUFFIX})$")


def organisation(name: str, relation: str) -> Credit:
    return Credit([Run(name)], relation, is_organisation=True)


def undivided(name: str, relation: str) -> Credit:
    return Credit([Run(name)], relation)


def divided(last: str, given: str, suffix: str, relation: str) -> Credit:
    """A particle that is filed behind the given names ("Roe, Jan van") belongs to the last name."""
    words = given.split()
    cut = len(words)
    while cut > 1 and words[cut - 1] in LOWER_CASE_PARTICLES:
        cut -= 1
    pieces = [
        ("", Run(last.strip(), part="last")),
        (", ", Run(" ".join(words[:cut]), part="given")),
        (" ", Run(" ".join(words[cut:]), part="last")),
        (", ", Run(suffix.strip(), part="suffix")),
    ]
    return Credit([each for joint, run in pieces if run.text for each in (Run(joint), run)][1:], relation)


def inverted(name: str, relation: str) -> Credit:
    """One person, as "Last, Given" or "Last G.N.", with any suffix. The model parses any other form."""
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    # As the only word after a comma, "II" is a pair of initials.
    suffixes = [piece for piece in pieces[1:] if re.fullmatch(SUFFIX, piece) and (len(pieces) > 2 or piece != "II")]
    pieces = [piece for piece in pieces if piece not in suffixes]
    if len(pieces) == 1 and (short := _INITIALS_LAST.fullmatch(pieces[0])) and short[2].isupper():
        pieces = list(short.groups())
    if len(pieces) != 2 or TITLE.search(name) or _has_degree(pieces):
        return undivided(name.strip(" ,"), relation)
    for index, piece in enumerate(pieces):
        if suffix := _SUFFIX_AFTER_A_NAME.search(piece):
            pieces[index], suffixes = piece[: suffix.start()], [*suffixes, suffix[1]]
    return divided(pieces[0], pieces[1], " ".join(suffixes), relation)


def abbreviated(name: str, relation: str) -> Credit:
    """One person as MEDLINE abbreviates them: "Roe IM Jr". The model parses any other form."""
    parts = _ABBREVIATED.fullmatch(name)
    if parts and parts[2].isupper():
        return divided(parts[1], parts[2], parts[3] or "", relation)
    return undivided(name, relation)


def _has_degree(pieces: Sequence[str]) -> bool:
    """Capitals are initials ("Roe, MD"), unless three or more of them follow a whole name ("Ida Roe, FRCP")."""
    degrees = (word for word in " ".join(pieces).split()[1:] if is_degree(word))
    return any(not word.isupper() or (word.isalpha() and len(word) > 2 and " " in pieces[0]) for word in degrees)
