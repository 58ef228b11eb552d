"""Made-up lists, for the layouts and words that the labelled ones lack."""

import re
import string
from collections.abc import Iterator

from cognomen.affiliations.phrases import AFFILIATION
from cognomen.training.affiliations import wording
from cognomen.training.affiliations.cards import Cards
from cognomen.training.affiliations.labels import Labelled, Tagged
from cognomen.training.affiliations.writing import Material, Writing
from cognomen.training.default.synthesis.draft import Sampler

_TITLE_PAGES, _CARDS = 0.09, 0.14
# The form of an entry, what may part two entries, and how often that is drawn. "$team" may be divided by department.
_ENTRIES = {
    ("$site: $team", "; |. |\n|.\n"): 20,
    ("$site ($team)", "; |, |\n"): 9,
    ("From $site: $people", ". |\n"): 1,
    ("($site) $people", "; "): 1,
    ("$site $people", "\n|.\n|; "): 3,
    ("$site ($number patients; $people)", ", |; "): 1,
    ("$site<—| – | - >$team", "; |. |\n"): 4,
    ("$site, $people", "; |\n"): 3,
    ("$site. $team", "\n"): 1,
    ("$site; $team", ". |\n"): 2,
    ("$site\n$team", "\n"): 7,
    ("$site:\n$team", "\n"): 2,
    ("$site\t$people", "\n"): 2,
    ("$people ($site)", "; |, |, |. |\n"): 18,
    ("$people [$site]", "; |, "): 1,
    ("$people ($site<;|;|, and> $site)", "; |, "): 2,
    ("$people, $site", "; |; |. |\n|.\n"): 18,
    ("$people; $site", ". |\n"): 1,
    ("$people. $site", "\n"): 1,
    ("$people<:| –> $site", "; |\n"): 4,
    ("$person, $post, $site", "; |\n|. "): 5,
    ("$person ($post, $site)", ", |; "): 2,
    ("$people <from|from|of|at the> $site", "; |, "): 4,
    ("$people\n$site", "\n"): 5,
    ("$people\t$site", "\n"): 2,
    ("$people ($professions)", ", |; "): 1,
    ("$people", ", |, |; |\n"): 16,
}
_WITH_A_ROLE = (
    "<$person ($office)|$person ($office)|$person< ($office)|, $office|, $office| – $office>|$office<:|> $person>"
)


def synthetic_lists(material: Material, count: int, seed: int) -> Iterator[Labelled]:
    sampler = Sampler(seed)
    for _ in range(count):
        if sampler.chance(_CARDS):
            yield Cards(material, sampler).write()
        else:
            draft = _List(material, sampler)
            yield draft.title_page() if sampler.chance(_TITLE_PAGES) else draft.write()


class _List(Writing):
    """Lists in a style of their own: sections under a country or committee, of entries, of people."""

    def __init__(self, material: Material, sampler: Sampler) -> None:
        super().__init__(material, sampler)
        self._is_brief = self._happens(0.45)  # a list has one opening, so many openings need many lists
        self._is_under_a_place = False
        self._draw_style()

    def write(self) -> Labelled:
        if self._happens(0.25):
            self._write_entry(f"{wording.PROSE}.< |\n>")
        if self._happens(0.35):
            self._text = self._text.rstrip() + "\n" * bool(self._text)
            self._write(f"{wording.HEADING}\n")
        self._list(has_lead_in=self._happens(0.75))
        if self._happens(0.15):
            self._write(".< |\n>")
            self._draw_style()
            self._list(has_lead_in=True)
        for form in [wording.MENTION] * self._pick([0] * 6 + [1, 2]) + [wording.PROSE] * self._pick(
            [0] * 7 + [1, 2, 3]
        ):
            self._write_entry("<. |. |.\n|\n>" + form)
        self._write("<|.|.>")
        return self._labelled()

    def title_page(self) -> Labelled:
        """A byline. What stands above it is nobody's, and so are several addresses below it that no marks assign."""
        above = self._write("<||$institution\n|$institution\n|$institution\n$city\n>")
        title = self._words("$title")
        self._text += self._pick([title, string.capwords(title)]) + "\n"
        self._role_share, self._largest_run = 0.0, self._pick([1, 7, 7, 7])
        self._between_people = self._draw("<, |, |, |; | · |\n>")
        self._people()
        self._give(0, self._write("<|\n$post>") if len(self._names) == 1 else [])
        addresses = self._write("\n<$address|$address|$institution>" * self._pick([0, 1, 1, 2, 3]))
        is_clear = len(addresses) == 1 or len(self._names) == 1
        self._give(0, addresses if is_clear else [])
        self._ownerless += [span for span, _ in above + ([] if is_clear else addresses)]
        self._write(f"\n{wording.AFTER_BYLINE}\n$title")
        return self._labelled()

    def _draw_style(self) -> None:
        ((form, separators),) = self._sampler.choices(list(_ENTRIES), list(_ENTRIES.values()))
        self._entry_form, self._between_entries = self._draw(form), self._pick(separators.split("|"))
        is_site_first, is_on_lines = not form.startswith("$pe"), "\n" in self._between_entries
        self._between_people = self._pick([", "] * 5 + ["; "] * (self._between_entries != ", "))
        if form.endswith("\n$team") and self._happens(0.4):
            self._between_people = "\n"
        self._largest_run = self._pick([1, 3, 4, 8] if is_site_first or form == "$people" else [1, 2, 3, 6])
        self._site_form, self._has_departments = self._draw(wording.SITE), self._happens(0.15)
        self._is_lower_case = self._happens(0.04)
        self._role_form = self._draw(_WITH_A_ROLE)
        self._role_share = self._pick([0, 0, 0, 0.15, 0.15, 0.9])
        if is_site_first and self._between_entries not in (", ", "; ") and self._happens(0.2):  # staff, by task
            self._role_form, self._role_share = "<$office|$professions>: $person", 0.5
            self._between_people = self._pick(["; ", "; ", ", "])
        self._degree_form = self._draw("<, $degrees|, $degrees|, $degrees| $degrees| ($degrees)>")
        self._degree_share, self._mark_share = self._pick([0, 0, 0, 0, 0.5, 0.95]), self._pick([0, 0, 0, 0.7])
        self._title_share, self._aside_share = self._pick([0, 0, 0, 0.7]), self._pick([0, 0, 0, 0.1, 0.8])
        counts = "<, $number|; $number patients>" if "($site)" in form else " <($number<| patients>)|(n = ##)|[#]>"
        self._count_form = self._draw(counts)
        self._is_numbered = is_on_lines and self._happens(0.15)
        self._last_joint = self._draw("<|| and |, and >")
        self._initials_share = self._pick([0] * 12 + [0.3])

    def _fill(self, piece: str) -> list[Tagged]:
        match piece:
            case "$site":
                return self._site()
            case "$seat":
                return self._write(wording.SEAT)
            case "$team" if self._has_departments and self._happens(0.6):
                joint = "; " if "($team" in self._entry_form else self._pick([". ", "; "])
                for number in range(self._sampler.randint(1, 3)):
                    self._write_entry(joint * bool(number) + "$department: $people")
            case "$team" | "$people":
                self._people()
            case "$person":
                self._person()
            case "$leader":
                self._write_entry("<$person, $office|$office: $person>")
            case _:
                return super()._fill(piece)
        return []

    def _list(self, *, has_lead_in: bool) -> None:
        first, shared = len(self._names), []
        if has_lead_in:
            shared = self._write(wording.LEAD_IN)
            is_closed = self._text.endswith((":", "."))
            self._write("" if self._text.endswith("\n") else "< | |\n>" if is_closed else " ")
        elif self._happens(0.25):  # a table's header
            self._write("Name" + self._draw("<; |, |\t>$column") * self._pick([1, 2]) + "\n")
        if self._happens(0.6 if self._is_brief else 0.3):
            self._entries(7)
            if self._entry_form == "$people" and self._happens(0.4):
                shared += self._write(f"<{wording.TRAILER}|{wording.TRAILER}|{wording.ALL_FROM}>")
        else:
            places = [["country"]] * 4 + [["city"], ["site"]]
            bodies = [["body"], ["body"] * 4 + ["other"], ["body"] * 3 + ["country", "site", "other"]] * 2
            self._sections(self._pick(places if shared else places + bodies))
        self._give(first, shared)

    def _sections(self, kinds: list[str]) -> None:
        """Each has a heading of one of the ``kinds``. Those under a committee may be divided again, by country."""
        after_heading = self._draw("<: |: |: |: |\n|\n|\n|:\n|—|. | | – >")
        between = "\n" if "\n" in after_heading + self._between_entries else self._draw("<. |. |\n|.\n|; >")
        forms = {kind: self._draw(form) if kind != "body" else form for kind, form in wording.SECTIONS.items()}
        for number in range(2 if self._is_brief else self._sampler.randint(2, 5)):
            kind, first = self._pick(kinds), len(self._names)
            if number and kind not in ("country", "city") and self._happens(0.5):
                self._draw_style()
            self._text += between if number else ""
            heading = self._write(forms[kind] + after_heading)
            if kind == "site":
                self._write("$team")
            elif kind == "body" and self._happens(0.5):
                self._people()
            elif kind in ("body", "other") and "\n" in between and not self._is_brief and self._happens(0.2):
                self._sections(["country"])
            else:
                self._is_under_a_place = kind in ("country", "city")
                self._entries(4)
                self._is_under_a_place = False
            self._give(first, heading)

    def _entries(self, most: int) -> None:
        # Where the site follows its people, some may be printed without one.
        may_lack = self._entry_form.startswith("$pe") and self._between_entries != self._between_people != "\n"
        for number in range(self._sampler.randint(1, 2 if self._is_brief else most)):
            self._text += self._between_entries if number else ""
            self._text += f"{number + 1}. " if self._is_numbered else ""
            if self._happens(self._initials_share):  # a site of authors alone
                found = self._write(re.sub(r"\$(?:team|pe\w+)", "$initials<|, $initials>", self._entry_form))
                self._ownerless += [span for span, tag in found if tag == AFFILIATION]
                self._text += self._between_entries
            self._write_entry("$people" if may_lack and self._happens(0.08) else self._entry_form)

    def _site(self) -> list[Tagged]:
        """Not every site of a list has its bracket."""
        form, found = self._site_form, []
        if self._is_under_a_place:
            form = re.sub(r", country|country, | \(country\)", "", form).replace("country", "city")
        if "(city" not in form and self._happens(0.5):
            form = re.sub(r" \(.*\)", "", form)
        for piece in filter(None, re.split(r"( \(|\)(?:, )?)", form)):
            if piece[0].isalpha():
                place = self._place(piece)
                found.append((self._add(place.capitalize() if self._is_lower_case else place), AFFILIATION))
            else:
                self._text += piece
        self._write(self._count_form if "(" not in form and self._happens(self._aside_share) else "")
        return found

    def _people(self) -> None:
        count = self._sampler.randint(1, self._largest_run)
        held: list[Tagged] = []
        for number in range(count):
            is_last = number == count - 1 and self._between_people != "\n"
            self._text += ((is_last and self._last_joint) or self._between_people) if number else ""
            first, has_role = len(self._names), self._happens(self._role_share * (1 if number else 2))
            role = self._write(self._role_form if has_role else "$person") or held
            self._give(first, role)
            held = role if ":" in self._role_form else []  # a role with a colon holds until the next

    def _person(self) -> None:
        self._write(wording.TITLE if self._happens(self._title_share) else "")
        if self._happens(0.02):  # someone whom the finder has missed
            missed = self._add(self._words(f"<{self._capitals(1, 1)}. $coinage|$coinage $coinage|$town $coinage>"))
            self._decoys += [(missed, AFFILIATION)] * (self._entry_form == "$people")
            self._text += ", "
        self._write("$initials, " * self._happens(self._initials_share))
        if self._happens(self._degree_share):
            self._write_entry("$name" + self._degree_form + "<#|#|1#>" * self._happens(self._mark_share))
        else:
            self._write("$name")
        self._write(f" ({wording.ASIDE})" if self._happens(self._aside_share / 8) else "")
