"""Invented people, in the naming customs that a plain list of authors has too few of."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from cognomen.document import Document
from cognomen.training import sources
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.default.synthesis.phrases import MONTHS


class Person(NamedTuple):
    """``given`` holds the words of the given names; ``eastern`` people may print the surname first."""

    given: tuple[str, ...]
    last: str
    suffix: str = ""
    eastern: bool = False


Crowd = Callable[[Sampler], Person]

_PARTICLES = (
    "van", "van", "van der", "van de", "van den", "de", "de", "De", "Van", "Van der", "Van den", "ter", "ten", "te",
    "den", "op de", "in 't", "van 't", "von", "von", "von der", "zu", "vom", "di", "Di", "Del", "Della", "Dal", "Lo",
    "La", "Le", "Le", "du", "Du", "de la", "des", "da", "dos", "af", "St", "St.", "Mac", "Mc", "Ó", "Ní",
)  # fmt: skip
_ARABIC_PREFIXES = (
    "Al-",
    "al-",
    "Al ",
    "El-",
    "El ",
    "el-",
    "bin ",
    "Ben ",
    "binti ",
    "Abu ",
    "Abdel ",
    "ibn ",
    "Abd El ",
)
_SUFFIXES = ("Jr", "Jr", "Jr", "Jr", "Jr", "Sr", "II", "III", "III", "IV", "2nd", "3rd")
_SHORT_WORDS = {word.strip("-.").lower() for item in _PARTICLES + _ARABIC_PREFIXES for word in item.split()}
_ARABIC_GIVEN = frozenset(
    """Mohamed Mohammed Muhammad Mohammad Ahmed Ahmad Ali Omar Hassan Hussein Khaled Khalid Mahmoud Ibrahim
    Fatima Aisha Noor Youssef Mustafa Abdullah Samir Amira Hala Rania Walid Nabil Faisal Saad Salma Layla""".split()
)


def _any_of(people: Sequence[Person]) -> Crowd:
    return lambda rng: rng.pick(people)


def _namesakes(folder: Path, people: Sequence[Person], givens: Container[str]) -> list[Person]:
    """The people whom institutions are named after: a common given name before a word that is mostly no place."""
    lasts = {person.last for person in people}
    organisations = sources.table(folder, "organisations")
    places = {word for row in organisations for word in (*row["city"].split(), *row["country"].split())}
    words = Counter(word for row in organisations for word in row["name"].split())
    pairs = {pair for row in organisations for pair in pairwise(row["name"].split())}
    return [
        Person((given,), last)
        for given, last in sorted(pairs)
        if given in givens and last.istitle() and last.isalpha() and len(last) > 3
        if last not in places and words[last] < (60 if last in lasts else 6)
    ]


class _Weighted:
    """Names drawn by a damped frequency, so that common ones recur but rare ones still appear."""

    def __init__(self, rows: Sequence[dict[str, str]], fallback: Sequence[str], power: float = 0.7) -> None:
        self._names = [row["name"] for row in rows] or list(fallback)
        self._totals = list(accumulate(float(row["count"] or 1) ** power for row in rows)) or None

    def __call__(self, rng: Sampler) -> str:
        return rng.choices(self._names, cum_weights=self._totals)[0]


class People:
    """Draws people from a lexicon folder, from labelled names whose parts are known, and from ``customs``."""

    def __init__(self, folder: Path, labelled: Sequence[Document] = (), customs: Sequence[Crowd] = ()) -> None:
        lists: dict[str, defaultdict[str, list[dict[str, str]]]] = {}
        for file in ("given-names", "surnames"):
            lists[file] = defaultdict(list)
            for row in sources.table(folder, file):
                lists[file][row["source"]].append(row)

        def surnames_of(*countries: str) -> set[str]:
            return {row["name"] for country in countries for row in lists["surnames"][country]}

        eastern = surnames_of("popular-cn", "popular-tw", "popular-kr", "popular-vn")
        korean = surnames_of("popular-kr")
        japanese = surnames_of("popular-jp", "japan")
        hispanic = surnames_of("popular-es", "popular-mx", "popular-ar", "popular-cl")
        portuguese = surnames_of("popular-pt", "popular-br")
        everyone = [(row["given"], row["last"]) for row in sources.table(folder, "people")]
        everyone += [(name.given or "", name.last or "") for document in labelled for name in document.names]
        self._all = [
            Person(
                tuple(given.replace(".", ". ").replace(". -", ".-").split()),
                last,
                eastern=last in eastern or last in japanese,
            )
            for given, last in everyone
            if len(given) > 1
            and given[0].isupper()
            and not given.isupper()
            and last[-1:].islower()
            and "," not in given + last
        ]

        def those(test: Callable[[Person], object]) -> list[Person]:
            return [person for person in self._all if test(person)] or self._all

        self._plain = those(lambda person: " " not in person.last and not person.eastern and len(person.given[0]) > 2)
        self._long = those(lambda person: " " in person.last or sum(len(word) > 2 for word in person.given) > 1)
        self._like_particles = those(lambda person: person.given[0].lower() in _SHORT_WORDS)
        common = Counter(word for title in sources.lines(folder, "titles") for word in title.split())
        self._wordy_given = those(
            lambda person: len(word := person.given[0]) > 2 and (common[word.lower()] > 8 or word in MONTHS)
        )
        self._wordy_last = those(lambda person: common[person.last.lower()] > 8)
        places = {row[column] for row in sources.table(folder, "places") for column in ("name", "country")}
        self._like_places = those(lambda person: person.given[0] in places)
        self.common_given = {name for name, n in Counter(person.given[0] for person in self._plain).items() if n >= 8}
        self._namesakes = _namesakes(folder, self._plain, self.common_given) or self._plain
        self._eastern = those(lambda person: person.last in eastern)
        self._two_syllables = those(lambda person: person.last in eastern and "-" in person.given[0])
        self._japanese = those(lambda person: person.last in japanese)
        self._portuguese = those(lambda person: person.last in portuguese)
        self._arabic = those(lambda person: person.given[0] in _ARABIC_GIVEN and " " not in person.last)
        self._italian = those(lambda person: person.last.endswith(("ini", "elli", "etti", "ucci", "one", "ari", "ano")))
        self._accented = those(lambda person: not (person.last + person.given[0]).isascii())
        self._indian = those(
            lambda person: person.last.endswith(
                ("swamy", "nathan", "krishnan", "kar", "Kumar", "jee", "Rao", "Reddy", "raj", "Singh")
            )
        )
        givens, lasts = [person.given[0] for person in self._plain], [person.last for person in self._plain]
        self._only_surnames = sorted(set(lasts) - set(givens)) or lasts
        families = defaultdict(list)
        for person in self._plain:
            families[person.last].append(person)
        self._families = [family for family in families.values() if len(family) > 1] or [self._plain * 2]
        self._hispanic = those(lambda person: person.last.split()[0] in hispanic and len(person.given[0]) > 2)
        self._registered = _Weighted(lists["surnames"]["spain-ine"], lasts)
        cited = [row["name"] for row in lists["surnames"]["pubmed-references"] if " " in row["name"]]
        compounds = [name for name in cited if all(len(word) > 1 and not word.isupper() for word in name.split())]
        self._spanish_compounds = [name for name in compounds if name.split()[-1] in hispanic] or lasts
        self._portuguese_compounds = [name for name in compounds if name.split()[-1] in portuguese] or lasts
        self._american_given = _Weighted(lists["given-names"]["us-ssa"], givens)
        self._american_last = _Weighted(lists["surnames"]["us-census-1990"], lasts, 0.4)
        self.cited_surname = _Weighted(lists["surnames"]["pubmed-references"], lasts, 0.3)
        self._hyphenated = those(lambda person: "-" in person.given[0])
        # Those whom a page in the language would print in Latin letters.
        self.regions: dict[str, Crowd] = {
            "Chinese": self._east_asian,
            "Korean": _any_of(those(lambda person: person.last in korean)),
            "Japanese": _any_of(self._japanese),
        }
        self._customs: list[Crowd] = [
            self._spaniard, self._spaniard, self._spaniard, self._lusophone, self._with_particle, self._with_particle,
            self._east_asian, self._east_asian, self._arab, self._south_asian, self._american, self._american,
            self._remixed, self._remixed, self._remixed, self._many_names, self._with_initials, self._spaniard,
            self._double_barrelled, self._twice_named,
            *map(_any_of, (self._long, self._japanese, self._italian, self._accented, self._hyphenated)),
            *customs,
        ]  # fmt: skip

    def anyone(self, rng: Sampler) -> Person:
        if rng.chance(0.07):
            return self.deceptive(rng)
        if rng.chance(0.01):
            return rng.pick(self._plain)._replace(suffix=rng.pick(_SUFFIXES))
        return rng.pick(self._all) if rng.chance(0.62) else rng.pick(self._customs)(rng)

    def crowd(self, rng: Sampler) -> Crowd:
        """Return the people of one document, who often share a custom."""
        if rng.chance(0.6):
            return self.anyone
        custom = rng.pick(self._customs)
        return lambda rng: custom(rng) if rng.chance(0.9) else rng.pick(self._all)

    def with_cut_surname(self, rng: Sampler) -> Person:
        """Someone whose second surname is an initial, as is common in Latin America."""
        person = self._spaniard(rng)
        return person._replace(
            last=f"{rng.pick(self._hispanic).last.split()[0]} {self._registered(rng)[0]}{rng.one('.', '.', '')}"
        )

    def deceptive(self, rng: Sampler) -> Person:
        """Someone whose name looks like words, a place, a particle or given names, or is known from an institution."""
        if rng.chance(0.3):
            return rng.pick(self._namesakes)
        if rng.chance(0.12):
            return Person((self._american_given(rng),), self._american_given(rng))
        given = rng.pick(
            rng.one(self._wordy_given, self._wordy_given, self._like_particles, self._like_places, self._plain)
        ).given
        return Person(given, rng.pick(rng.one(self._wordy_last, self._plain)).last)

    def _remixed(self, rng: Sampler) -> Person:
        """A given name and a surname that were never seen together; some surnames are coined."""
        last, other = rng.pick(self._plain).last, rng.pick(self._plain).last
        coined = last[: max(3, len(last) * 2 // 3)] + other[len(other) // 2 :].lower()
        last = rng.one(last, coined, coined, f"{last}-{other}", self.cited_surname(rng), self.cited_surname(rng))
        return Person(rng.pick(self._plain).given, last if last[-1:].islower() else other)

    def _american(self, rng: Sampler) -> Person:
        first, middle, initial = self._american_given(rng), self._american_given(rng), self._american_given(rng)[0]
        given = rng.one(
            (first,),
            (first,),
            (first,),
            (first, initial),
            (first, initial),
            (first, rng.one(middle, middle, self._american_last(rng).title())),
            (initial, first),
        )
        suffix = rng.pick(_SUFFIXES) if rng.chance(0.15) else ""
        return Person(given, self._american_last(rng).title(), suffix)

    def _spaniard(self, rng: Sampler) -> Person:
        first, second = (rng.pick(self._hispanic).given[0] for _ in range(2))
        given: tuple[str, ...] = (first,)
        if rng.chance(0.3):
            given = (rng.one("José", "Juan", "María", "Mª", first, first, first), rng.one(second, second, second[0]))
        elif rng.chance(0.03):
            given = ("María", *rng.one("del Pilar", "del Mar", "de los Ángeles", "de la Luz", "del Rosario").split())
        father, mother = (rng.one(rng.pick(self._hispanic).last.split()[0], self._registered(rng)) for _ in range(2))
        if rng.chance(0.06):  # a surname with a particle is often a given name too
            father = rng.one("de ", "de ", "del ", "de la ", "San ") + rng.one(father, second)
        link = rng.one(" de ", " de la ", " del ", " y ", " i ") if rng.chance(0.1) else rng.one(" ", " ", " ", "-")
        return Person(given, rng.one(father, rng.pick(self._spanish_compounds), *[father + link + mother] * 4))

    def _lusophone(self, rng: Sampler) -> Person:
        one, other = rng.pick(self._portuguese), rng.pick(self._portuguese)
        particle = rng.one("de ", "da ", "dos ", "do ", "", "", "", "")
        last = rng.one(f"{other.last} ", f"{other.last} ", "", f"{other.last} {'e ' * (not particle)}")
        last += particle + one.last
        last = rng.one(last, last, rng.pick(self._portuguese_compounds))
        given = one.given[:1] + rng.pick(self._portuguese).given[:1] * rng.chance(0.3)
        return Person(given, last + (rng.one(" Filho", " Neto", " Junior") if rng.chance(0.06) else ""))

    def _with_particle(self, rng: Sampler) -> Person:
        person = self._remixed(rng) if rng.chance(0.3) else rng.pick(self._plain)
        if rng.chance(0.15):
            return person._replace(last=rng.one("O'", "O’", "D'", "d’", "Dell'", "N'", "Mc", "Mac") + person.last)
        return person._replace(last=f"{rng.pick(_PARTICLES)} {person.last}")

    def _east_asian(self, rng: Sampler) -> Person:
        person = rng.pick(rng.one(self._eastern, self._eastern, self._two_syllables))
        head, _, tail = person.given[0].partition("-")
        if tail:
            person = person._replace(given=rng.one((f"{head}-{tail.lower()}",), person.given, (head, tail.title())))
        if rng.chance(0.15):  # with a Western name too, which puts the surname last
            person = Person((self._american_given(rng), *person.given), person.last)
        return person

    def _many_names(self, rng: Sampler) -> Person:
        """Four words or more, which could pass for two people."""
        person = rng.pick(self._long)
        further = rng.one(rng.pick(self._long).given, rng.pick(self._plain).given)[:1]
        return person._replace(given=(*person.given[:2], *further))

    def _double_barrelled(self, rng: Sampler) -> Person:
        """Two surnames without a hyphen, of which the first is no given name."""
        person = rng.pick(self._plain)
        return Person(person.given[:1], f"{rng.pick(self._only_surnames)} {person.last}")

    def _twice_named(self, rng: Sampler) -> Person:
        """Two given names that go together, in that they are found with the same surname."""
        one, other = rng.sample(rng.pick(self._families), 2)
        return Person((one.given[0], other.given[0]), one.last)

    def _with_initials(self, rng: Sampler) -> Person:
        """Middle initials that are run together, and so may look like a degree or a particle."""
        person = rng.pick(self._plain)
        letters = [self._american_given(rng)[0] for _ in range(rng.one(2, 2, 2, 3))]
        letters = list(rng.pick("MD JD MA PA BA MS DO DE DA DI LA LE AL EL".split())) if rng.chance(0.35) else letters
        return person._replace(given=(person.given[0], rng.one("".join(letters), ".".join(letters) + ".")))

    def _arab(self, rng: Sampler) -> Person:
        person, father = rng.pick(self._arabic), rng.pick(self._arabic)
        last = person.last if "-" in person.last or rng.chance(0.5) else rng.pick(_ARABIC_PREFIXES) + person.last
        return Person(person.given[:1] + father.given[:1] * rng.chance(0.35), last)

    def _south_asian(self, rng: Sampler) -> Person:
        person, other = rng.pick(self._indian), rng.pick(self._indian)
        initials = tuple(rng.pick(self._indian).given[0][0] for _ in range(rng.randint(1, 3)))
        return person._replace(
            given=rng.one(
                person.given,
                (person.given[0], rng.one(other.given[0], "Kumar", "Singh", "Prasad", "Devi")),
                initials + person.given[:1],
            )
        )
