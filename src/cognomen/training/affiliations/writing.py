"""What made-up lists and cards are written with. Names are masked, so one serves for all."""

import re
import string
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.affiliations.vocabulary import JOBS
from cognomen.document import Document, Name
from cognomen.layout import Range
from cognomen.names.titles import DEGREES as KNOWN_DEGREES
from cognomen.training.affiliations import wording
from cognomen.training.affiliations.labels import Labelled, Tagged
from cognomen.training.affiliations.lexicon import countries
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.sources import lines, table

_NAME = "Ida Roe"
_LONGEST_ADDRESS = 120
_headline = partial(re.compile(r"\b[a-z](?=[a-z]{3})").sub, lambda letter: letter[0].upper())
_CASES: Sequence[Callable[[str], str]] = (str, str, str.lower, str.capitalize, _headline, _headline)
_CHOICE, _SLOT = re.compile(r"<([^<>]*)>"), re.compile(r"(\$[a-z]+)")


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
        self._owned: list[list[Tagged]] = []
        self._ownerless: list[Range] = []
        self._decoys: list[Tagged] = []
        self._study = self._words("<$acronym|$acronym|$acronym|$acronym<-#|-$acronym| ###|o$acronym>|$coinage>")
        self._case = self._pick(_CASES)

    def _labelled(self) -> Labelled:
        text = self._text.upper() if self._happens(0.03) and len(self._text.upper()) == len(self._text) else self._text
        return Labelled(Document(text, names=tuple(self._names)), self._owned, self._ownerless, self._decoys)

    def _draw(self, form: str) -> str:
        """Make the form's choices, and leave its slots."""
        while "<" in form:
            form = _CHOICE.sub(lambda choice: self._pick(choice[1].split("|")), form)
        return form

    def _write(self, form: str) -> list[Tagged]:
        """Return the roles and affiliations that the form has, for the caller to give away."""
        return [each for piece in _SLOT.split(self._draw(form)) if piece for each in self._fill(piece)]

    def _write_entry(self, form: str) -> None:
        """Write a form whose roles and affiliations belong to all its names."""
        first = len(self._names)
        self._give(first, self._write(form))

    def _give(self, first: int, phrases: Iterable[Tagged]) -> None:
        """Give phrases to the names from ``first`` on."""
        for owned in self._owned[first:]:
            owned += phrases

    def _fill(self, piece: str) -> list[Tagged]:
        if piece in wording.ROLES:
            role = self._words(wording.ROLES[piece])
            return [(self._add(role if role.isupper() else self._case(role)), ROLE)]
        match piece:
            case "$country" | "$city" | "$department" | "$address":
                return [(self._add(self._place(piece[1:])), AFFILIATION)]
            case "$institution":
                return [(self._add(self._place("<name|name|short|name, city, country|short, city>")), AFFILIATION)]
            case "$degrees":
                degrees = [self._degree() for _ in range(self._pick([1, 1, 1, 2, 2, 3]))]
                return [(self._add(self._pick([", ", ", ", " "]).join(degrees)), DEGREES)]
            case "$staff":  # a role that is nobody's
                self._decoys.append((self._add(self._words(wording.ROLES["$professions"])), ROLE))
            case "$elsewhere":  # a funder or a former school
                self._decoys.append((self._add(self._place("<name|name|short|city, country>")), AFFILIATION))
            case "$column":  # its title, in a header or a legend
                title = self._draw(wording.COLUMN_TITLE)
                self._decoys.append((self._add(title), ROLE if title == "Role" else AFFILIATION))
            case "$name":
                self._names.append(Name(*self._add(_NAME), _NAME))
                self._owned.append([])
            case _:
                self._add(self._plain(piece))
        return []

    def _words(self, form: str) -> str:
        """The text of a form that has neither names nor phrases."""
        return "".join(map(self._plain, _SLOT.split(self._draw(form))))

    def _plain(self, piece: str) -> str:
        match piece:
            case "$study":
                return self._study
            case "$acronym":
                return self._capitals(3, 6)
            case "$number":
                return str(self._sampler.randint(2, 400))
            case "$town":
                return self._pick(self._material.organisations)["city"]
            case "$coinage":  # a word that no lexicon has
                return self._plain("$town").split()[-1][::-1].title()
            case "$title":
                return self._pick(self._material.titles).rstrip(".")
            case "$word":
                return str(self._pick(re.findall(r"\b[a-z]{5,}", self._plain("$title").lower()) or ["stroke"]))
            case "$topic":
                return self._words("$word<|| $word| $word| $word $word>").title()
            case "$job" | "$jobs":
                return self._pick(JOBS) + piece.removeprefix("$job")
            case "$initials":  # of an author
                return self._capitals(2, 3)
        return re.sub("#", lambda _: self._pick(string.digits), piece)

    def _degree(self) -> str:
        if self._happens(0.12):  # one that no list has
            return self._pick("BCDFFMM") + self._capitals(2, 4)
        return self._draw("<MD|MD|PhD|M.D.|Ph.D.|R.N.|M.Sc.>") if self._happens(0.5) else self._pick(KNOWN_DEGREES)

    def _capitals(self, fewest: int, most: int) -> str:
        return "".join(self._sampler.choices(string.ascii_uppercase, k=self._sampler.randint(fewest, most)))

    def _place(self, form: str) -> str:
        """``form`` has the parts of an address, between commas."""
        row = self._pick(self._material.organisations)
        made_up = {"short": wording.SHORT_SITE, "department": wording.DEPARTMENT, "state": wording.STATE}
        made_up["subject"] = wording.SUBJECT
        parts = []
        for part in self._draw(form).split(", "):
            part = "short" if part == "name" and self._happens(0.08) else part
            if part == "address":
                parts.append(self._pick(self._material.addresses).rstrip(". "))
            elif part == "country" and self._happens(0.5):
                parts.append(self._pick(self._material.countries))
            else:
                parts.append(row.get(part) or self._words(made_up.get(part, "$acronym")))
        joint = self._draw("< – | - |. | |/| and >") if self._happens(0.08) and not form.startswith("c") else ", "
        return ", ".join(parts).replace(", ", joint, 1)

    def _add(self, text: str) -> Range:
        """A sentence and a line start with a capital."""
        is_first = self._text[-1:] in ("", "\n") or self._text.endswith(". ")
        start = len(self._text)
        self._text += text[:1].upper() + text[1:] if is_first and "@" not in text else text
        return start, len(self._text)
