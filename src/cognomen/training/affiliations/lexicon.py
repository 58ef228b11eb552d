"""Word statistics that tell institutions and places from ordinary words."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from cognomen.affiliations.vocabulary import COMMON, COUNTRY, INSTITUTION, PLACE, TYPICALITY, folded
from cognomen.training.sources import lines, table

# Names that lists use and the table of places lacks.
OTHER_COUNTRIES = """
    USA, UK, US, England, Scotland, Wales, Northern Ireland, Korea, South Korea, Republic of Korea, Russia, Czech
    Republic, Netherlands, Holland, Turkey, Vietnam, Taiwan, Iran, Tanzania, Hong Kong, United States of America, UAE
"""
_INSTITUTION = re.compile(
    r"""(?:univers|uniwers|hospita|hopita|ospedal|institu|istitut|instytut|clinic[aos]?$|cliniq|klini|policlin|polyclin
    |centr[eou]m?s?$|centers?$|college|school|departm|departa|dipartim|dept$|univ$|facult|laborato|foundation|fundac
    |fondaz|infirmary|trust$|nhs$|ministry|academy|division$|unit$|azienda|irccs|chu$|inserm|inc$|ltd$|gmbh$|llc$
    |agency|corporation|nemocnice|szpital)|.*(?:krankenhaus|ziekenhuis|klinik|klinikum|spital|zentrum|sjukhus|sykehus)""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_](?:[^\W_]|['’-](?=\w))*")
_FEWEST_IN_AFFILIATIONS, _FEWEST_IN_TITLES = 5, 25
_NEUTRAL = 4  # the typicality of a word that is as frequent in titles as in affiliations


def countries(folder: Path) -> list[str]:
    listed = (row["name"] for row in table(folder, "places") if row["kind"] == "country")
    return sorted(
        {*(name for name in listed if not set(name) & set(",:(")), *" ".join(OTHER_COUNTRIES.split()).split(", ")}
    )


def build_lexicon(folder: Path) -> dict[str, int]:
    """An entry for each frequent word, for places that affiliations mention, and for each country's whole name."""
    organisations = (f"{row['name']} {row['city']}" for row in table(folder, "organisations"))
    in_affiliations = _counts([*lines(folder, "affiliations"), *organisations])
    in_titles = _counts(lines(folder, "titles"), only_lower_case=True)
    places = _counts(row["name"] for row in table(folder, "places"))
    nations = {" ".join(map(folded, name.split())) for name in countries(folder)}
    entries = dict.fromkeys(nations, COUNTRY)
    for word in in_affiliations.keys() | in_titles.keys():
        typical, ordinary = in_affiliations[word], in_titles[word]
        is_place = word in places and typical > 1
        if typical >= _FEWEST_IN_AFFILIATIONS or ordinary >= _FEWEST_IN_TITLES or is_place:
            typicality = round(_NEUTRAL + math.log((typical + 1) / (ordinary + 1), 4))
            flags = {
                COUNTRY: word in nations,
                PLACE: is_place,
                INSTITUTION: _INSTITUTION.match(word),
                COMMON: ordinary >= _FEWEST_IN_TITLES,
            }
            entries[word] = min(max(typicality, 1), TYPICALITY) + sum(flag for flag, holds in flags.items() if holds)
    return dict(sorted(entries.items()))


def _counts(texts: Iterable[str], *, only_lower_case: bool = False) -> Counter[str]:
    printed = Counter(word for text in texts for word in _WORD.findall(text))
    counts: Counter[str] = Counter()
    for word, count in printed.items():
        if word.islower() or not only_lower_case:
            counts[folded(word)] += count
    return counts
