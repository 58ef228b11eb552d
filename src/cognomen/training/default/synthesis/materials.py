"""Everything that synthetic text is made of besides the layout: people, places, institutions and titles."""

import re
from collections.abc import Sequence
from pathlib import Path

from cognomen.document import Document
from cognomen.training import sources
from cognomen.training.default.synthesis import phrases
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.default.synthesis.people import Crowd, People, Person
from cognomen.training.default.synthesis.styles import Style

_PERSONAL = re.compile(
    r"\b(?:Reply|Response to|[Mm]emoriam|[Oo]bituary|[Hh]onou?r|Festschrift|Prof|Dr|et al)\b|\b[A-Z]\. |\(1\d{3}-"
)
_BEFORE_A_CAPITAL = re.compile(r"\b[A-Z]\w+(?= [A-Z])")
_INITIAL = re.compile(r"(?:^| )[A-Z]\. ?[A-Z]")
_TWO_WORDS = re.compile(r"([^\W\d]{3,}) ([^\W\d]{3,})")
_FOREIGN = re.compile(r" (?:und|der|des|zur|von|les|du|dans|et|los|del|y|della|di|em|dos|het|och) ")


class Materials:
    """``labelled`` documents have names with parts, and ``prose`` has the people whom others write about."""

    def __init__(
        self,
        folder: Path,
        labelled: Sequence[Document] = (),
        customs: Sequence[Crowd] = (),
        prose: Sequence[Document] = (),
    ) -> None:
        self.people = People(folder, labelled, customs)
        mentions = (_TWO_WORDS.fullmatch(name.text) for document in prose for name in document.names)
        self._famous = sorted({Person((found[1],), found[2]) for found in mentions if found and found[0].istitle()})
        self._organisations = sources.table(folder, "organisations")
        self._hospitals = [row for row in self._organisations if row["type"] == "healthcare"] or self._organisations
        self._companies = [row for row in self._organisations if row["type"] == "company"] or self._organisations
        self._eponymous = [row for row in self._organisations if self._bears_a_name(row["name"])] or self._organisations
        self._places = sources.table(folder, "places")
        self._long_places = [row for row in self._places if " " in row["name"]] or self._places
        self._located = [row for row in self._organisations if row["city"]] or self._organisations
        self._affiliations = [line for line in sources.lines(folder, "affiliations") if len(line) < 160]
        self._titles = [
            line for line in sources.lines(folder, "titles") if len(line) < 130 and not self._is_personal(line)
        ]
        self._foreign_titles = list(filter(_FOREIGN.search, self._titles)) or self._titles
        self.venues = [line for line in sources.lines(folder, "venues") if len(line) < 80]

    def site(self, rng: Sampler) -> str:
        if rng.chance(0.3):
            return self.named_after(rng.pick(phrases.EPONYMOUS_SITES), rng)
        if rng.chance(0.06):
            return self.company(rng)
        if rng.chance(0.1):
            return f"{rng.pick(phrases.BEFORE_A_TOWN)} {self.city(rng)}"
        return rng.pick(rng.one(self._hospitals, self._organisations, self._eponymous))["name"].partition(" (")[0]

    def company(self, rng: Sampler) -> str:
        if rng.chance(0.5):
            return self.named_after(rng.pick(phrases.COMPANIES), rng)
        return rng.pick(self._companies)["name"].partition(" (")[0]

    def group(self, rng: Sampler) -> str:
        """A trial or a collaboration, whose short name is often spelt like a person's."""
        person = self.people.anyone(rng)
        word = rng.one(max(person.given, key=len), person.last, self.acronym(rng), self.product(rng))
        short = rng.one(word.upper(), word.upper(), word) + rng.one("", "", "", f"-{rng.randint(1, 9)}", " II")
        return rng.pick(phrases.GROUPS).format(short)

    def post(self, rng: Sampler) -> str:
        """A chair or a fellowship that is named after someone."""
        return self.named_after(rng.pick(phrases.NAMED_POSTS), rng).replace("{}", self.topic(rng).title())

    def department(self, rng: Sampler) -> str:
        return self.named_after(rng.pick(phrases.DEPARTMENTS), rng).replace("{}", self.topic(rng).title())

    def city(self, rng: Sampler) -> str:
        if rng.chance(0.5):
            return rng.pick(self._located)["city"]
        return rng.pick(rng.one(self._places, self._long_places))["name"]

    def country(self, rng: Sampler) -> str:
        if rng.chance(0.2):
            return rng.one("UK", "USA", "NY", "CA", "MA", "MD", "PA", "TX", "NSW", "ON", "The Netherlands")
        return rng.pick(rng.one(self._located, self._located, self._places))["country"].partition(",")[0]

    def famous(self, rng: Sampler) -> Person:
        """Someone whom a title might speak of: known from prose, or with a surname that is often cited."""
        if self._famous and rng.chance(0.5):
            return rng.pick(self._famous)
        return self.people.anyone(rng)._replace(last=self.people.cited_surname(rng))

    def acronym(self, rng: Sampler) -> str:
        """As of a laboratory or a building."""
        words = self.topic(rng).upper().split()
        return "".join(word[: rng.one(1, 1, 2)] for word in words if word.isalpha()) or "LAB"

    def product(self, rng: Sampler) -> str:
        """A program or a method, named as two words that are run together, as if they were a person's."""
        words = [word for word in rng.pick(self._titles).title().split() if word.isalpha() and len(word) > 3]
        if len(words) < 2 or rng.chance(0.2):
            return self.acronym(rng)
        words = sorted(words, key=len)[: rng.one(2, 3, len(words))]
        return "".join(word[: rng.one(3, 4, 5, 9, 9, 12)] for word in rng.sample(words, 2))

    def address(self, rng: Sampler) -> str:
        street = self.named_after(rng.pick(phrases.STREETS), rng).replace("#", str(rng.randint(1, 9999)))
        return f"{street}{rng.one(', ', ', ', ' ')}{self.city(rng)}, {self.country(rng)} {rng.randint(1000, 99999)}"

    def affiliation(self, rng: Sampler) -> str:
        if rng.chance(0.6):
            return rng.pick(self._affiliations)
        place = self.address(rng) if rng.chance(0.3) else f"{self.city(rng)}, {self.country(rng)}"
        return f"{self.department(rng)}, " * rng.chance(0.4) + f"{self.site(rng)}, {place}"

    def article_title(self, rng: Sampler, capitals: float = 0.0) -> str:
        title = rng.pick(self._foreign_titles if rng.chance(0.25) else self._titles)
        if rng.chance(0.05):
            title = f"{self.product(rng)}: {title}"
        return title.upper() if rng.chance(capitals) else rng.one(title, title, title.title())

    def topic(self, rng: Sampler) -> str:
        words = rng.pick(self._titles).split()
        start = rng.randrange(len(words))
        return " ".join(words[start : start + rng.randint(2, 4)]).strip(".,:")

    def named_after(self, template: str, rng: Sampler) -> str:
        """Fill a template's ``{N}``, ``{I}``, ``{G}`` and ``{L}`` with people who are not being mentioned."""

        def filled(match: re.Match[str]) -> str:
            person = self.people.anyone(rng)
            style = Style(initials="." if match[1] == "I" or rng.chance(0.15) else None)
            return {"G": person.given[0], "L": person.last}.get(match[1]) or style.print(person, rng).text

        return re.sub(r"\{([NGLI])\}", filled, template)

    def _is_personal(self, title: str) -> bool:
        """Titles are unlabelled, so those that probably speak of a person are left out."""
        return bool(_PERSONAL.search(title)) or not self.people.common_given.isdisjoint(
            _BEFORE_A_CAPITAL.findall(title)
        )

    def _bears_a_name(self, organisation: str) -> bool:
        return bool(_INITIAL.search(organisation)) or not self.people.common_given.isdisjoint(organisation.split())
