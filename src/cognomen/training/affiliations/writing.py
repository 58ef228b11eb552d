"""What made-up lists and cards are written with. Names are masked, so one serves for all."""

import re
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cognomen.affiliations.phrases import AFFILIATION, ROLE
from cognomen.document import Document, Name
from cognomen.layout import Range
from cognomen.names.titles import DEGREES as KNOWN_DEGREES
from cognomen.training.affiliations import wording
from cognomen.training.affiliations.labels import Labelled
from cognomen.training.affiliations.lexicon import countries
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.sources import lines, table

_NAME = "Ida Roe"
_LONGEST_ADDRESS = 120
_CASES: Sequence[Callable[[str], str]] = (str, str, str.lower, str.capitalize)


@dataclass(frozen=True)
class Material:
    """Real institutions, places and article titles to fill the lists with."""

    addresses: Sequence[str]
    organisations: Sequence[dict[str, str]]
    countries: Sequence[str]
    titles: Sequence[str]


def read_material(folder: Path) -> Material:
    addresses = [line for line in lines(folder, "affiliations") if len(line) < _LONGEST_ADDRESS and _is_plain(line)]
    rows = (row for row in table(folder, "organisations") if row["city"] and _is_plain(row["name"]))
    organisations = [row for row in rows if row["type"] in ("healthcare", "education")]
    return Material(addresses, organisations, countries(folder), lines(folder, "titles"))


def _is_plain(text: str) -> bool:
    return not set(text) & set("()[];:") and text[0].isupper()


class Writing:
    """A text under construction, with the ranges that belong to each of its names."""

    def __init__(self, material: Material, sampler: Sampler) -> None:
        self._material, self._sampler = material, sampler
        self._pick, self._happens = sampler.pick, sampler.chance
        self._text = ""
        self._names: list[Name] = []
        self._ranges: list[dict[str, list[Range]]] = []
        self._decoys: list[tuple[Range, str]] = []
        self._study, self._case = self._acronym(3, 7), self._pick(_CASES)

    def _labelled(self, ownerless: Sequence[Range] = ()) -> Labelled:
        text = self._text.upper() if self._happens(0.03) and len(self._text.upper()) == len(self._text) else self._text
        return Labelled(Document(text, names=tuple(self._names)), self._ranges, ownerless, self._decoys)

    def _sentence(self, form: str, role: str = "") -> list[tuple[str, Range]]:
        """Write a form of :mod:`wording`, and return the tags and ranges of its "R", "A" and "C"."""
        found = []
        for piece in re.split(r"(?<![\w.])([RACXYTSN])(?![\w])(?!\.\w)", form):
            match piece:
                case "R":
                    found.append((ROLE, self._add(role)))
                case "A" | "C":
                    place = "country" if piece == "C" else self._pick(["name", "name", "name", "name, city, country"])
                    found.append((AFFILIATION, self._add(self._place(place))))
                case "X":
                    self._decoys.append((self._add(self._professions()), ROLE))
                case "Y":
                    self._decoys.append(
                        (self._add(self._place(self._pick(["name", "name", "city, country"]))), AFFILIATION)
                    )
                case "T":
                    self._text += self._pick(self._material.titles).rstrip(".")
                case "S":
                    self._text += self._pick(wording.SUBJECTS)
                case "N":
                    self._name()
                case _:
                    self._text += re.sub("#", lambda _: str(self._sampler.randrange(10)), piece.format(self._study))
        return found

    def _name(self) -> None:
        self._names.append(Name(*self._add(_NAME), _NAME))
        self._ranges.append({})

    def _degree(self) -> str:
        if self._happens(0.12):  # one that no list has
            return self._pick("BCDFFMM") + self._acronym(2, 4)
        return self._pick(
            ["MD", "MD", "PhD", "M.D.", "Ph.D.", "R.N.", "M.Sc."] if self._happens(0.5) else KNOWN_DEGREES
        )

    def _acronym(self, shortest: int, longest: int) -> str:
        return "".join(self._sampler.choices(string.ascii_uppercase, k=self._sampler.randint(shortest, longest)))

    def _body(self) -> str:
        if self._happens(0.3):
            duties = [self._pick(wording.DUTIES) for _ in range(self._pick([1, 1, 1, 2]))]
            return self._case(self._pick([" and ", " and ", "/"]).join(duties))
        return self._role(wording.BODIES, wording.BODY_NOUNS)

    def _role(self, roles: Sequence[str], nouns: Sequence[str]) -> str:
        role = self._pick(roles) if self._happens(0.6) else f"{self._pick(wording.TASKS)} {self._pick(nouns)}"
        return role if role.isupper() else self._case(role)

    def _post(self) -> str:
        return self._pick(wording.POSTS).format(self._pick(wording.SUBJECTS))

    def _professions(self) -> str:
        """One or several, in lower case."""
        roles = [self._pick(wording.PROFESSIONS) for _ in range(self._pick([1, 1, 1, 1, 2, 3]))]
        return " and ".join(filter(None, (", ".join(roles[:-1]), roles[-1])))

    def _place(self, form: str) -> str:
        if form == "address":
            return self._pick(self._material.addresses).rstrip(". ")
        if form == "department":
            return f"{self._pick(['Department', 'Department', 'Dept.', 'Division'])} of {self._pick(wording.SUBJECTS)}"
        if form == "abbreviation":
            return self._acronym(3, 5)
        row = self._pick(self._material.organisations) | {"state": self._pick(wording.STATES)}
        if self._happens(0.5):
            row["country"] = self._pick(self._material.countries)
        if self._happens(0.08):
            row["name"] = self._pick(wording.SHORT_SITES).format(self._acronym(3, 5), row["city"])
        return ", ".join(row[column] for column in form.split(", "))

    def _add(self, text: str) -> Range:
        self._text += text
        return len(self._text) - len(text), len(self._text)

    def _give(self, first: int, tag: str, span: Range) -> None:
        """Give a range to the names from ``first`` on."""
        for ranges in self._ranges[first:]:
            ranges.setdefault(tag, []).append(span)
