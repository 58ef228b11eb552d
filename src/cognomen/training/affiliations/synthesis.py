"""Made-up lists, for the layouts and words that the labelled ones lack."""

import re
import string
from collections.abc import Iterator

from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE
from cognomen.layout import Range
from cognomen.training.affiliations import wording
from cognomen.training.affiliations.cards import Cards
from cognomen.training.affiliations.labels import Labelled
from cognomen.training.affiliations.writing import Material, Writing
from cognomen.training.default.synthesis.draft import Sampler

_TITLE_PAGES, _CARDS = 0.12, 0.18
# Where an entry's affiliation (A) stands with its names (N), a post (P) and a count (#), what may part two entries,
# and how often that is drawn.
_ENTRIES = {
    ("A: N", "; |. |\n|.\n"): 20,
    ("A (N)", "; |, |\n"): 8,
    ("From A: N", ". |\n"): 1,
    ("(A) N", "; "): 1,
    ("A N", "\n|.\n|; "): 3,
    ("A (#; N)", ", |; "): 1,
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
    ("N, P, A", "; |\n|. "): 5,
    ("N (P, A)", ", |; "): 2,
    ("N from A", "; |, "): 2,
    ("N of A", "; |, "): 1,
    ("N at the A", "; |, "): 1,
    ("N\nA", "\n"): 5,
    ("N\tA", "\n"): 2,
    ("N", ", |; |\n"): 8,
}


def synthetic_lists(material: Material, count: int, seed: int) -> Iterator[Labelled]:
    sampler = Sampler(seed)
    for _ in range(count):
        if sampler.chance(_CARDS):
            yield Cards(material, sampler).write()
        else:
            draft = _List(material, sampler)
            yield draft.title_page() if sampler.chance(_TITLE_PAGES) else draft.write()


class _List(Writing):
    """One list, in a style of its own: sections under a country or committee, of entries, of people."""

    def __init__(self, material: Material, sampler: Sampler) -> None:
        super().__init__(material, sampler)
        self._draw_style()

    def write(self) -> Labelled:
        shared, first = self._opening(), len(self._names)
        heading = self._pick(
            ["", "", "", "country", "country", "site", *([] if shared else ["body", "body", "mixed", "mixed"])]
        )
        after_heading = self._pick([": ", ": ", ": ", ": ", "\n", "\n", "\n", ":\n", "—", ". ", " ", " – "])
        between = "\n" if "\n" in after_heading + self._between_entries else self._pick([". ", ". ", "\n", ".\n", "; "])
        for number in range(self._sampler.randint(2, 5) if heading else 1):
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
        return self._labelled()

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
            self._give(0, ROLE, self._add(self._post()))
        addresses = []
        for _ in range(self._pick([0, 1, 1, 2, 3])):
            self._text += "\n"
            addresses.append(self._add(self._place(self._pick(["address", "address", "name"]))))
        is_clear = len(addresses) == 1 or len(self._names) == 1
        for span in addresses if is_clear else ():
            self._give(0, AFFILIATION, span)
        self._text += f"\n{self._pick(wording.AFTER_BYLINES)}\n{self._pick(self._material.titles)}"
        return self._labelled(ownerless + ([] if is_clear else addresses))

    def _draw_style(self) -> None:
        ((self._entry_form, separators),) = self._sampler.choices(list(_ENTRIES), list(_ENTRIES.values()))
        self._between_entries = self._pick(separators.split("|"))
        self._between_people = self._pick([", "] * 5 + ["; "] * (self._between_entries != ", "))
        if self._entry_form.endswith("\nN") and self._happens(0.4):
            self._between_people = "\n"
        self._largest_run = self._pick([1, 2, 3, 6] if self._entry_form.startswith("N") else [1, 3, 4, 8])
        self._largest_run = 1 if "P" in self._entry_form else self._largest_run
        self._place_form = self._pick(
            [
                "address",
                "name",
                "name",
                "name, city",
                "name, city, country",
                "name (city)",
                "name (abbreviation), city, state",
                "name (department)",
                "name, city, state",
                "city, state",
                "city",
                "city, country",
                "country",
            ]
        )
        self._role_form = self._pick(["N (R)", "N (R)", "N (R)", "N, R", "R: N", "R N", "N – R"])
        self._role_share = self._pick([0, 0, 0, 0.15, 0.15, 0.9])
        if self._entry_form.startswith("A") and "\n" in self._between_entries and self._happens(0.15):
            self._role_form, self._role_share, self._between_people = "R: N", 0.6, "; "  # a site's staff, by task
        self._degree_form = self._pick([", {}", ", {}", ", {}", " {}", " ({})"])
        self._degree_share = self._pick([0, 0, 0, 0, 0.5, 0.95])
        self._title_share, self._aside_share = self._pick([0, 0, 0, 0.7]), self._pick([0, 0, 0, 0.1, 0.8])
        self._country_form = self._pick(["{}"] * 9 + ["From {}", "In {}", "{} Investigators", "{} sites"])
        self._count_form = self._pick(
            [", {}", ", {}", "; {} patients"] if "(A)" in self._entry_form else [" ({})", " (n = {})", " ({} patients)"]
        )
        self._is_numbered = "\n" in self._between_entries and self._happens(0.15)
        self._mark_share = self._pick([0, 0, 0, 0.7])
        self._last_joint = self._pick(["", "", " and ", ", and "])
        self._initials_share = self._pick([0] * 12 + [0.3])

    def _opening(self) -> list[tuple[str, Range]]:
        """Return the tag and range of what the opening says about everyone."""
        if self._happens(0.3):
            self._prose()
            self._text += self._pick([" ", "\n"])
        if self._happens(0.4):
            self._text = self._text.rstrip() + "\n" * bool(self._text)
            self._text += self._pick(wording.HEADINGS).format(self._study) + "\n"
        if self._happens(0.07):
            joint = self._pick(["; ", ", ", "\t"])
            self._text += "Name"
            for title in self._sampler.sample(wording.COLUMN_TITLES, self._pick([1, 2])):
                self._text += joint
                self._decoys.append((self._add(title), ROLE if title == "Role" else AFFILIATION))
            self._text += "\n"
            return []
        if self._happens(0.22):
            return []
        shared = []
        if self._happens(0.18):
            shared = [(ROLE, self._add(self._pick([str.title, str.capitalize])(self._professions())))]
            self._sentence(self._pick(wording.AFTER_LABELS))
            has_lead_in = self._happens(0.2)
            self._text += "\n" if has_lead_in else self._pick(["\n", ":\n", ": "])
            if not has_lead_in:
                return shared
        kinds = [wording.BODY_LEAD_INS] * 2 + [wording.PROFESSION_LEAD_INS] * 3 + [wording.PLACE_LEAD_INS]
        lead_ins = self._pick([wording.LEAD_INS] * 6 + ([] if shared else kinds))
        role = (
            self._role(wording.BODIES, wording.BODY_NOUNS) if lead_ins is wording.BODY_LEAD_INS else self._professions()
        )
        shared += self._sentence(self._pick(lead_ins), role)
        is_open = self._text.endswith((" are", " were", " included", " of", " namely", " employees"))
        self._text += self._pick([": ", " ", " ", ":\n"] if is_open else [": ", ": ", ": ", ":\n", "\n", ". "])
        return shared

    def _prose(self) -> None:
        """Text that says nothing about anyone's affiliation, though it may name people and institutions."""
        match self._sampler.randrange(5):
            case 0:
                self._text += self._pick(self._material.titles).rstrip(".")
            case 1:
                self._sentence(self._pick(wording.SENTENCES))
            case 2 | 3:
                self._sentence(self._pick(wording.FUNDING))
            case _:
                thanks = self._pick(wording.THANKS)
                self._text += "We thank " if thanks.startswith("for") else ""
                self._name()
                self._text += f" {thanks}"
        self._text += "."

    def _section(self, heading: str, after_heading: str, *, is_later: bool) -> None:
        first = len(self._names)
        title, seat = None, []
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
            seat = self._sentence("C ") if self._happens(0.04) else []
            title = ROLE, self._add(self._body())
            self._text += " members" if self._happens(0.1) else ""
        is_plain = heading == "site" or (heading == "body" and self._happens(0.5))  # names and no more
        has_seat = is_plain and title is not None and title[0] == ROLE and self._happens(0.15)
        seat += self._sentence(self._pick([" at A", " at the A", " (A)", ", A"])) if has_seat else []
        self._text += after_heading if heading else ""
        if heading == "site" and after_heading in ("\n", ". ", ": ") and self._happens(0.3):
            self._departments()
        elif is_plain:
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
        for tag, span in [*filter(None, [title]), *seat]:
            self._give(first, tag, span)

    def _departments(self) -> None:
        for number in range(self._sampler.randint(1, 4)):
            self._text += ". " if number else ""
            first, span = len(self._names), self._add(self._place("department"))
            self._text += ": "
            self._people()
            self._give(first, AFFILIATION, span)

    def _entry(self, *, under_country: bool) -> None:
        first, spans = len(self._names), []
        form = (
            self._place_form.removesuffix(", country").replace("country", "city") if under_country else self._place_form
        )
        for letter in self._entry_form:
            if letter == "N":
                self._people()
            elif letter == "P":
                self._give(first, ROLE, self._add(self._post()))
            elif letter == "#":
                self._text += f"{self._sampler.randint(2, 700)} patients"
            elif letter == "A":
                spans += self._site(form)
                if "(" not in form and self._happens(self._aside_share):
                    self._text += self._count_form.format(self._sampler.randint(1, 300))
            else:
                self._text += letter
        for span in spans:
            self._give(first, AFFILIATION, span)

    def _site(self, form: str) -> list[Range]:
        """A bracket ends a range. Not every site of a list has one."""
        main, bracketed, rest = (*re.split(r" \(|\)(?:, )?", form), "", "")[:3]
        if bracketed != "city" and self._happens(0.5):
            main, bracketed, rest = ", ".join(filter(None, (main, rest))), "", ""
        spans = [self._add(self._place(main))]
        if bracketed:
            self._text += " ("
            spans.append(self._add(self._place(bracketed)))
            self._text += "), " if rest else ")"
        return [*spans, self._add(self._place(rest))] if rest else spans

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
        if self._happens(self._initials_share):  # an author, who is known by initials
            self._text += f"{self._acronym(2, 3)}, "
        self._name()
        if self._happens(self._degree_share):
            before, after = self._degree_form.split("{}")
            self._text += before
            degrees = [self._degree() for _ in range(self._pick([1, 1, 1, 2, 2, 3]))]
            self._give(len(self._names) - 1, DEGREES, self._add(self._pick([", ", ", ", " "]).join(degrees)))
            self._text += after + (str(self._sampler.randint(1, 12)) if self._happens(self._mark_share) else "")
        if self._happens(self._aside_share / 8):
            self._text += f" ({self._pick(wording.ASIDES)})"
