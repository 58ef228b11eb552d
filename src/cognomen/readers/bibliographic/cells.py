"""The styles in which databases write all of a work's authors into one cell."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from cognomen.names.organisations import is_organisation
from cognomen.readers.bibliographic.credits import abbreviated, between_commas, credits_in, organisation, undivided
from cognomen.readers.bibliographic.record import Credit

# A capital follows these inside a surname. After the first two, a name never ends.
_PREFIXES = ("Mc", "Mac", "De", "Di", "Du", "Da", "La", "Le", "Van", "Fitz", "Al", "El")
_CUT_SHORT = "PubMed has cut this list of authors short; for all of them, export the work in PubMed format"
_NATIVE_FORM = re.compile(r"(?m)(?<=[a-z]) \(?[\u3040-\ud7af][\u3040-\ud7af ]*\)?$")  # as in "Wei Zhang 张伟"
_MAY_BE_CUT_WRONGLY = "nothing stands between the authors, and {!r} could be divided elsewhere; check those names"


def _commas(cell: str, relation: str) -> Iterator[Credit]:
    return (credit for name in between_commas(cell) for credit in credits_in(name, relation))


def _scopus(cell: str, relation: str) -> Iterator[Credit]:
    """Until 2023 it had commas between people. Its given names are initials, so others are somebody's own work."""
    is_old = ";" not in cell and (len(cell.split(",")) > 2 or "." in cell.partition(",")[0])
    return _commas(cell, relation) if is_old else credits_in(cell, relation)


def _pubmed(cell: str, relation: str) -> Iterator[Credit]:
    """As in "Roe IM, Vik J; Heath, Moor and Fen Group; Okoro P, et al."."""
    notice = _CUT_SHORT if cell.endswith("et al.") else None
    for stretch in map(str.strip, re.sub(r"(?:[,;] )?\bet al\.*$|\.+$|^\[No authors listed\]", "", cell).split(";")):
        credits = [abbreviated(name, relation) for name in map(str.strip, stretch.split(","))]
        others = [credit.text for credit in credits if not credit.name[0].part]
        # Only a group stands alone between semicolons, unless it is the only author's only name.
        is_group = len(others) == len(credits) and ";" in cell and " " in stretch
        if is_group or (len(others) * 2 >= len(credits) and any(map(is_organisation, others))):
            yield organisation(stretch, relation)
        else:
            yield from (replace(credit, notice=notice) for credit in credits)


def _glued(cell: str, relation: str) -> Iterator[Credit]:
    """As in "Ida RoeJonas Vik". A name has two words or more, so one word holds the end of at most one name."""
    if re.search("[,;]", cell):
        yield from credits_in(cell, relation) if ";" in cell else _commas(cell, relation)
        return
    words, notice = cell.split(), None
    for index, word in enumerate(words[1:-1], 1):
        places = _places_to_cut(word)
        if places:
            cut = next((place for place in places if word[:place] not in _PREFIXES), places[0])
            words[index] = f"{word[:cut]}\n{word[cut:]}"
        if len(places) > 1:
            notice = _MAY_BE_CUT_WRONGLY.format(word)
    for name in _NATIVE_FORM.sub("", " ".join(words)).split("\n"):
        credit = organisation(name, relation) if is_organisation(name) else undivided(name, relation)
        yield replace(credit, notice=notice)


def _places_to_cut(word: str) -> list[int]:
    """Where a capital follows a small or caseless letter or a bracket, or a capitalised word follows an initial."""
    return [
        place
        for place in range(1, len(word))
        if word[place].isupper()
        and not word[:place].endswith(_PREFIXES[:2])
        and _may_end_a_name(word[place - 1], before_a_word=word[place + 1 : place + 2].islower())
    ]


def _may_end_a_name(character: str, *, before_a_word: bool) -> bool:
    return before_a_word if character == "." else character == ")" or (character.isalpha() and not character.isupper())


STYLES: dict[str, Callable[[str, str], Iterable[Credit]]] = {
    "semicolons": credits_in,
    "commas": _commas,
    "scopus": _scopus,
    "pubmed": _pubmed,
    "glued": _glued,
}
