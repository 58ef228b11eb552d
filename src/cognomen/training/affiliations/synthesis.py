"""Made-up lists, for the layouts and words that the labelled ones lack. Names are masked, so one serves for all."""

import re
import string
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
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
_TITLE_PAGES = 0.2
_CASES: Sequence[Callable[[str], str]] = (str, str, str.lower, str.capitalize)
# Where an entry's affiliation (A) stands with its names (N), what may part two entries, and how often that is drawn.
_ENTRIES = {
    ("A: N", "; |. |\n|.\n"): 20,
    ("A (N)", "; |, |\n"): 8,
    ("From A: N", ". |\n"): 1,
    ("(A) N", "; "): 1,
    ("A—N", "; |. |\n"): 2,
    ("A – N", "; |. |\n"): 2,
    ("A, N", "; |\n"): 3,
    ("A. N", "\n"): 1,
    ("A; N", ". |\n"): 1,
    ("A\nN", "\n"): 7,
    ("A:\nN", "\n"): 2,
    ("A\tN", "\n"): 2,
    ("N (A)", "; |, |, |. |\n"): 18,
    ("N [A]", "; |, "): 1,
    ("N, A", "; |; |. |\n|.\n"): 18,
    ("N; A", ". |\n"): 1,
    ("N. A", "\n"): 1,
    ("N: A", "; |\n"): 2,
    ("N – A", "; |\n"): 2,
    ("N from A", "; |, "): 2,
    ("N of A", "; |, "): 1,
    ("N at the A", "; |, "): 1,
    ("N\nA", "\n"): 5,
    ("N\tA", "\n"): 2,
    ("N", ", |; |\n"): 8,
}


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


def synthetic_lists(material: Material, count: int, seed: int) -> Iterator[Labelled]:
    sampler = Sampler(seed)
    for _ in range(count):
        draft = _List(material, sampler)
        yield draft.title_page() if sampler.chance(_TITLE_PAGES) else draft.write()


def _is_plain(text: str) -> bool:
    return not set(text) & set("()[];:") and text[0].isupper()


class _List:
    """One list, in a style of its own: sections under a country or committee, of entries, of people."""

    def __init__(self, material: Material, sampler: Sampler) -> None:
        self._material, self._sampler = material, sampler
        self._pick, self._happens = sampler.pick, sampler.chance
        self._text = ""
        self._names: list[Name] = []
        self._ranges: list[dict[str, list[Range]]] = []
        self._study = self._acronym(3, 7)
        self._draw_style()

    def write(self) -> Labelled:
        shared, first = self._opening(), len(self._names)
        heading = self._pick(
            ["", "", "", "country", "country", *([] if shared else ["body", "body", "mixed", "mixed"])]
        )
        after_heading = self._pick([": ", ": ", ": ", "\n", "\n", ":\n", "—", ". "])
        between = "\n" if "\n" in after_heading + self._between_entries else self._pick([". ", ". ", "\n", ".\n", "; "])
        for number in range(self._sampler.randint(2, 4) if heading else 1):
            self._text += between if number else ""
            own = self._pick(["body", "country", "site"]) if heading == "mixed" else heading
            if number and heading != "country" and self._happens(0.5):
                self._draw_style()
            self._section(own, after_heading, is_later=number > 0)
        for tag, span in shared:
            self._give(first, tag, span)
        self._text += self._pick(["", ".", "."])
        if self._happens(0.3):
            self._text += self._pick([" ", "\n"]) if self._text.endswith(".") else "\n"
            self._prose()
        text = self._text.upper() if self._happens(0.03) and len(self._text.upper()) == len(self._text) else self._text
        return Labelled(Document(text, names=tuple(self._names)), self._ranges)

    def title_page(self) -> Labelled:
        """A byline. What stands above it is nobody's, and so are several addresses below it that no marks assign."""
        ownerless = []
        for _ in range(self._sampler.randint(0, 2)):
            ownerless.append(self._add(self._place(self._pick(["name", "city", "city, country"]))))
            self._text += "\n"
        title = self._pick(self._material.titles).rstrip(".")
        self._text += self._pick([title, string.capwords(title)]) + "\n"
        self._role_share, self._largest_run = 0.0, self._pick([1, 7, 7, 7])
        self._between_people = self._pick([", ", ", ", ", ", "; ", " · ", "\n"])
        self._people()
        if len(self._names) == 1 and self._happens(0.5):
            self._text += "\n"
            self._give(0, ROLE, self._add(self._pick(wording.POSTS)))
        addresses = []
        for _ in range(self._pick([0, 1, 1, 2, 3])):
            self._text += "\n"
            addresses.append(self._add(self._place(self._pick(["address", "address", "name"]))))
        is_clear = len(addresses) == 1 or len(self._names) == 1
        for span in addresses if is_clear else ():
            self._give(0, AFFILIATION, span)
        self._text += f"\n{self._pick(wording.AFTER_BYLINES)}\n{self._pick(self._material.titles)}"
        return Labelled(
            Document(self._text, names=tuple(self._names)), self._ranges, ownerless + ([] if is_clear else addresses)
        )

    def _draw_style(self) -> None:
        ((self._entry_form, separators),) = self._sampler.choices(list(_ENTRIES), list(_ENTRIES.values()))
        self._between_entries = self._pick(separators.split("|"))
        self._between_people = self._pick([", "] * 5 + ["; "] * (self._between_entries != ", "))
        if self._entry_form.endswith("\nN") and self._happens(0.4):
            self._between_people = "\n"
        self._largest_run = self._pick([1, 2, 3, 6] if self._entry_form.startswith("N") else [1, 3, 4, 8])
        self._place_form = self._pick(
            [
                "address",
                "name",
                "name",
                "name, city",
                "name, city, country",
                "name (city)",
                "name, city, state",
                "city, state",
                "city",
                "city, country",
                "country",
            ]
        )
        self._role_form = self._pick(["N (R)", "N (R)", "N (R)", "N, R", "R: N", "R N", "N – R"])
        self._role_share = self._pick([0, 0, 0, 0.15, 0.15, 0.9])
        self._degree_form = self._pick([", {}", ", {}", ", {}", " {}", " ({})"])
        self._degree_share = self._pick([0, 0, 0, 0, 0.5, 0.95])
        self._title_share, self._aside_share = self._pick([0, 0, 0, 0.7]), self._pick([0, 0, 0, 0.1, 0.8])
        self._country_form = self._pick(["{}"] * 9 + ["From {}", "In {}", "{} Investigators", "{} sites"])
        self._count_form = self._pick(
            [", {}", "; {} patients"] if "(A)" in self._entry_form else [" ({})", " (n = {})", " ({} patients)"]
        )
        self._is_numbered = "\n" in self._between_entries and self._happens(0.15)
        self._mark_share = self._pick([0, 0, 0, 0.7])
        self._last_joint = self._pick(["", "", " and ", ", and "])
        self._case = self._pick(_CASES)

    def _opening(self) -> list[tuple[str, Range]]:
        """Return the tag and range of what the opening says about everyone."""
        if self._happens(0.3):
            self._prose()
            self._text += self._pick([" ", "\n"])
        if self._happens(0.4):
            self._text = self._text.rstrip() + "\n" * bool(self._text)
            self._text += self._pick(wording.HEADINGS).format(self._study) + "\n"
        if self._happens(0.05):
            self._text += (
                self._pick(["; ", ", ", "\t"]).join(["Name", *self._sampler.sample(wording.COLUMN_TITLES, 2)]) + "\n"
            )
            return []
        if self._happens(0.25):
            return []
        if self._happens(0.12):
            title = self._add(self._pick([str.title, str.capitalize])(self._pick(wording.PROFESSIONS)))
            self._text += self._pick(["\n", ":\n", ": "])
            return [(ROLE, title)]
        lead_ins = self._pick(
            [wording.LEAD_INS] * 6 + [wording.BODY_LEAD_INS, wording.PROFESSION_LEAD_INS] * 2 + [wording.PLACE_LEAD_INS]
        )
        role = self._body() if lead_ins is wording.BODY_LEAD_INS else self._pick(wording.PROFESSIONS)
        shared = self._sentence(self._pick(lead_ins), role)
        self._text += self._pick([": ", ": ", ": ", ":\n", "\n", ". "])
        return shared

    def _prose(self) -> None:
        """Text that says nothing about anyone's affiliation, though it may name people and institutions."""
        match self._sampler.randrange(5):
            case 0:
                self._text += self._pick(self._material.titles).rstrip(".")
            case 1:
                self._text += self._pick(wording.SENTENCES)
            case 2 | 3:
                self._sentence(self._pick(wording.FUNDING), "")
            case _:
                thanks = self._pick(wording.THANKS)
                self._text += "We thank " if thanks.startswith("for") else ""
                self._name()
                self._text += f" {thanks}"
        self._text += "."

    def _sentence(self, form: str, role: str) -> list[tuple[str, Range]]:
        found = []
        for piece in re.split(r"\b([RA])\b", form):
            if piece == "R":
                found.append((ROLE, self._add(role)))
            elif piece == "A":
                found.append(
                    (AFFILIATION, self._add(self._place(self._pick(["name", "name", "city, country", "country"]))))
                )
            else:
                self._text += piece.format(self._study)
        return found

    def _section(self, heading: str, after_heading: str, *, is_later: bool) -> None:
        first = len(self._names)
        title = None
        if heading == "country":
            before, after = self._country_form.split("{}")
            self._text += before
            title = AFFILIATION, self._add(self._place("country"))
            self._text += after
            self._text += f" ({self._sampler.randint(2, 400)} patients)" if self._happens(self._aside_share) else ""
        elif heading == "site":
            title = AFFILIATION, self._add(self._place("name, city"))
        elif heading and is_later and self._happens(0.2):
            self._text += self._pick(["Investigators", "Participating centres", "Collaborators", "Clinical sites"])
        elif heading:
            self._text += f"{self._study} " if self._happens(0.15) else ""
            title = ROLE, self._add(self._body())
            self._text += " members" if self._happens(0.1) else ""
        self._text += after_heading if heading else ""
        is_plain = heading == "site" or (heading == "body" and self._happens(0.4))  # names and no more
        if is_plain:
            self._people()
        for number in range(0 if is_plain else self._sampler.randint(1, 4 if heading else 7)):
            self._text += self._between_entries if number else ""
            self._text += f"{number + 1}. " if self._is_numbered else ""
            if (
                self._entry_form.startswith("N")
                and self._between_entries != self._between_people != "\n"
                and self._happens(0.08)
            ):
                self._people()  # whose affiliation is not printed
            else:
                self._entry(under_country=heading == "country")
        if title:
            self._give(first, *title)

    def _entry(self, *, under_country: bool) -> None:
        first, spans = len(self._names), []
        form = (
            self._place_form.removesuffix(", country").replace("country", "city") if under_country else self._place_form
        )
        for letter in self._entry_form:
            if letter == "N":
                self._people()
            elif letter == "A":
                main, _, bracketed = form.partition(" (")
                spans.append(self._add(self._place(main)))
                if bracketed:
                    self._text += " ("
                    spans.append(self._add(self._place("city")))
                    self._text += ")"
                elif self._happens(self._aside_share):
                    self._text += self._count_form.format(self._sampler.randint(1, 300))
            else:
                self._text += letter
        for span in spans:
            self._give(first, AFFILIATION, span)

    def _people(self) -> None:
        count, role = self._sampler.randint(1, self._largest_run), None
        for number in range(count):
            is_last = number == count - 1 and self._between_people != "\n"
            self._text += ((is_last and self._last_joint) or self._between_people) if number else ""
            first = len(self._names)
            has_role = self._happens(self._role_share * (1 if number else 2))
            role = role if self._role_form == "R: N" else None  # a role with a colon holds until the next
            for letter in self._role_form if has_role else "N":
                if letter == "N":
                    self._person()
                elif letter == "R":
                    role = self._add(self._role(wording.OFFICES, wording.OFFICE_NOUNS))
                else:
                    self._text += letter
            if role:
                self._give(first, ROLE, role)

    def _person(self) -> None:
        self._text += self._pick(wording.TITLES) if self._happens(self._title_share) else ""
        if self._happens(0.02):  # someone whom the finder has missed
            surname = self._place("city")[::-1].title()
            self._text += f"{self._acronym(1, 1)}. {surname}, "
        self._name()
        if self._happens(self._degree_share):
            before, after = self._degree_form.split("{}")
            self._text += before
            degrees = [self._degree() for _ in range(self._pick([1, 1, 1, 2, 2, 3]))]
            self._give(len(self._names) - 1, DEGREES, self._add(self._pick([", ", ", ", " "]).join(degrees)))
            self._text += after + (str(self._sampler.randint(1, 12)) if self._happens(self._mark_share) else "")
        if self._happens(self._aside_share / 8):
            self._text += f" ({self._pick(wording.ASIDES)})"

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
        return self._role(wording.BODIES, wording.BODY_NOUNS)

    def _role(self, roles: Sequence[str], nouns: Sequence[str]) -> str:
        role = self._pick(roles) if self._happens(0.6) else f"{self._pick(wording.TASKS)} {self._pick(nouns)}"
        return role if role.isupper() else self._case(role)

    def _place(self, form: str) -> str:
        if form == "address":
            return self._pick(self._material.addresses).rstrip(". ")
        row = self._pick(self._material.organisations) | {"state": self._pick(wording.STATES)}
        if self._happens(0.5):
            row["country"] = self._pick(self._material.countries)
        if self._happens(0.04):
            row["name"] = self._acronym(3, 5)
        return ", ".join(row[column] for column in form.split(", "))

    def _add(self, text: str) -> Range:
        self._text += text
        return len(self._text) - len(text), len(self._text)

    def _give(self, first: int, tag: str, span: Range) -> None:
        """Give a range to the names from ``first`` on."""
        for ranges in self._ranges[first:]:
            ranges.setdefault(tag, []).append(span)
