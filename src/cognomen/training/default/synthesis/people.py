"""Invented people, in the naming customs that a plain list of authors has too few of."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from cognomen.document import Document
from cognomen.training import sources
from cognomen.training.default.synthesis.draft import Dice


class Person(NamedTuple):
    """``given`` holds the words of the given names; ``eastern`` people may print the surname first."""

    given: tuple[str, ...]
    last: str
    suffix: str = ""
    eastern: bool = False


Crowd = Callable[[Dice], Person]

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
_SHORT_WORDS = {word.strip("-.").lower() for item in _PARTICLES + _ARABIC_PREFIXES for word in item.split()}
_ARABIC_GIVEN = frozenset(
    """Mohamed Mohammed Muhammad Mohammad Ahmed Ahmad Ali Omar Hassan Hussein Khaled Khalid Mahmoud Ibrahim
    Fatima Aisha Noor Youssef Mustafa Abdullah Samir Amira Hala Rania Walid Nabil Faisal Saad Salma Layla""".split()
)
_CYRILLIC = dict(zip("abcdefghijklmnopqrstuvwxyz", "абкдефгхийклмнопкрстуввхыз", strict=True))


def _in_other_script(word: str) -> str:
    for latin, letter in (("shch", "щ"), ("zh", "ж"), ("kh", "х"), ("ch", "ч"), ("sh", "ш"), ("ts", "ц"), ("ya", "я")):
        word = word.lower().replace(latin, letter)
    return "".join(_CYRILLIC.get(letter, letter) for letter in word).title()


def _any_of(people: Sequence[Person]) -> Crowd:
    return lambda dice: dice.pick(people)


def _namesakes(folder: Path, people: Sequence[Person]) -> list[Person]:
    """The people whom institutions are named after: a common given name before a word that is mostly no place."""
    givens = Counter(person.given[0] for person in people)
    lasts = {person.last for person in people}
    organisations = sources.table(folder, "organisations")
    places = {word for row in organisations for word in (*row["city"].split(), *row["country"].split())}
    words = Counter(word for row in organisations for word in row["name"].split())
    pairs = {pair for row in organisations for pair in pairwise(row["name"].split())}
    return [
        Person((given,), last)
        for given, last in sorted(pairs)
        if givens[given] >= 8 and len(given) > 2 and last.istitle() and last.isalpha() and len(last) > 3
        if last not in places and words[last] < (60 if last in lasts else 6)
    ]


class _Weighted:
    """Names drawn by a damped frequency, so that common ones recur but rare ones still appear."""

    def __init__(self, rows: Sequence[dict[str, str]], fallback: Sequence[str], power: float = 0.7) -> None:
        self._names = [row["name"] for row in rows] or list(fallback)
        self._totals = list(accumulate(float(row["count"] or 1) ** power for row in rows)) or None

    def __call__(self, dice: Dice) -> str:
        return dice.choices(self._names, cum_weights=self._totals)[0]


class People:
    """Draws people from a lexicon folder, and from labelled names whose parts are known."""

    def __init__(self, folder: Path, labelled: Sequence[Document] = ()) -> None:
        lists: dict[str, defaultdict[str, list[dict[str, str]]]] = {}
        for file in ("given-names", "surnames"):
            lists[file] = defaultdict(list)
            for row in sources.table(folder, file):
                lists[file][row["source"]].append(row)

        def surnames_of(*countries: str) -> set[str]:
            return {row["name"] for country in countries for row in lists["surnames"][country]}

        eastern = surnames_of("popular-cn", "popular-tw", "popular-kr", "popular-vn")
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
        self._wordy_given = those(lambda person: len(person.given[0]) > 2 and common[person.given[0].lower()] > 8)
        self._wordy_last = those(lambda person: common[person.last.lower()] > 8)
        self._namesakes = _namesakes(folder, self._plain) or self._plain
        self._eastern = those(lambda person: person.last in eastern)
        self._japanese = those(lambda person: person.last in japanese)
        self._portuguese = those(lambda person: person.last in portuguese)
        self._arabic = those(lambda person: person.given[0] in _ARABIC_GIVEN and " " not in person.last)
        self._slavic = those(lambda person: person.last.endswith(("ov", "ova", "ev", "eva", "enko", "sky")))
        self._italian = those(lambda person: person.last.endswith(("ini", "elli", "etti", "ucci", "one", "ari", "ano")))
        self._accented = those(lambda person: not (person.last + person.given[0]).isascii())
        self._indian = those(
            lambda person: person.last.endswith(
                ("swamy", "nathan", "krishnan", "kar", "Kumar", "jee", "Rao", "Reddy", "raj", "Singh")
            )
        )
        givens, lasts = [person.given[0] for person in self._plain], [person.last for person in self._plain]
        self._hispanic = those(lambda person: person.last.split()[0] in hispanic and len(person.given[0]) > 2)
        self._registered = _Weighted(lists["surnames"]["spain-ine"], lasts)
        cited = [row["name"] for row in lists["surnames"]["pubmed-references"] if " " in row["name"]]
        compounds = [name for name in cited if all(len(word) > 1 and not word.isupper() for word in name.split())]
        self._spanish_compounds = [name for name in compounds if name.split()[-1] in hispanic] or lasts
        self._portuguese_compounds = [name for name in compounds if name.split()[-1] in portuguese] or lasts
        self._american_given = _Weighted(lists["given-names"]["us-ssa"], givens)
        self._american_last = _Weighted(lists["surnames"]["us-census-1990"], lasts, 0.4)
        self.cited_surname = _Weighted(lists["surnames"]["pubmed-references"], lasts, 0.3)
        self._customs: list[Crowd] = [
            self._spaniard, self._spaniard, self._spaniard, self._lusophone, self._with_particle, self._with_particle,
            self._east_asian, self._east_asian, self._arab, self._south_asian, self._american, self._american,
            self._remixed, self._remixed, self._remixed,
            *map(_any_of, (self._long, self._japanese, self._italian, self._accented)),
        ]  # fmt: skip

    def anyone(self, dice: Dice) -> Person:
        if dice.chance(0.07):
            return self._deceptive(dice)
        return dice.pick(self._all) if dice.chance(0.62) else dice.pick(self._customs)(dice)

    def crowd(self, dice: Dice) -> Crowd:
        """Return the people of one document, who often share a custom."""
        if dice.chance(0.6):
            return self.anyone
        custom = self._cyrillic if dice.chance(0.015) else dice.pick(self._customs)
        return lambda dice: custom(dice) if dice.chance(0.9) else dice.pick(self._all)

    def _deceptive(self, dice: Dice) -> Person:
        """Someone whose name looks like ordinary words or a particle, or is best known from an institution."""
        if dice.chance(0.3):
            return dice.pick(self._namesakes)
        given = dice.pick(dice.one(self._wordy_given, self._wordy_given, self._like_particles, self._plain)).given
        return Person(given, dice.pick(dice.one(self._wordy_last, self._plain)).last)

    def _remixed(self, dice: Dice) -> Person:
        """A given name and a surname that were never seen together; some surnames are coined."""
        last, other = dice.pick(self._plain).last, dice.pick(self._plain).last
        coined = last[: max(3, len(last) * 2 // 3)] + other[len(other) // 2 :].lower()
        last = dice.one(last, coined, coined, f"{last}-{other}", self.cited_surname(dice), self.cited_surname(dice))
        return Person(dice.pick(self._plain).given, last if last[-1:].islower() else other)

    def _american(self, dice: Dice) -> Person:
        first, middle, initial = self._american_given(dice), self._american_given(dice), self._american_given(dice)[0]
        given = dice.one(
            (first,),
            (first,),
            (first,),
            (first, initial),
            (first, initial),
            (first, dice.one(middle, middle, self._american_last(dice).title())),
            (initial, first),
        )
        suffix = dice.one("Jr", "Jr", "Jr", "Sr", "II", "III", "III", "IV", "2nd", "3rd") if dice.chance(0.15) else ""
        return Person(given, self._american_last(dice).title(), suffix)

    def _spaniard(self, dice: Dice) -> Person:
        first, second = (dice.pick(self._hispanic).given[0] for _ in range(2))
        given: tuple[str, ...] = (first,)
        if dice.chance(0.3):
            given = (dice.one("José", "Juan", "María", "Mª", first, first, first), dice.one(second, second, second[0]))
        elif dice.chance(0.03):
            given = ("María", *dice.one("del Pilar", "del Mar", "de los Ángeles", "de la Luz", "del Rosario").split())
        father, mother = (dice.one(dice.pick(self._hispanic).last.split()[0], self._registered(dice)) for _ in range(2))
        link = dice.one(" de ", " de la ", " del ", " y ", " i ") if dice.chance(0.1) else dice.one(" ", " ", " ", "-")
        return Person(given, dice.one(father, dice.pick(self._spanish_compounds), *[father + link + mother] * 4))

    def _lusophone(self, dice: Dice) -> Person:
        one, other = dice.pick(self._portuguese), dice.pick(self._portuguese)
        particle = dice.one("de ", "da ", "dos ", "do ", "", "", "", "")
        last = dice.one(f"{other.last} ", f"{other.last} ", "", f"{other.last} {'e ' * (not particle)}")
        last += particle + one.last
        last = dice.one(last, last, dice.pick(self._portuguese_compounds))
        given = one.given[:1] + dice.pick(self._portuguese).given[:1] * dice.chance(0.3)
        return Person(given, last + (dice.one(" Filho", " Neto", " Junior") if dice.chance(0.06) else ""))

    def _with_particle(self, dice: Dice) -> Person:
        person = self._remixed(dice) if dice.chance(0.3) else dice.pick(self._plain)
        if dice.chance(0.15):
            return person._replace(last=dice.one("O'", "O’", "D'", "d’", "Dell'", "N'", "Mc", "Mac") + person.last)
        return person._replace(last=f"{dice.pick(_PARTICLES)} {person.last}")

    def _east_asian(self, dice: Dice) -> Person:
        person = dice.pick(self._eastern)
        if "-" in person.given[0]:
            head, _, tail = person.given[0].partition("-")
            return person._replace(
                given=dice.one((f"{head}-{tail.lower()}",), person.given, (head, tail.title()))
                if tail
                else person.given
            )
        return person

    def _arab(self, dice: Dice) -> Person:
        person, father = dice.pick(self._arabic), dice.pick(self._arabic)
        last = person.last if "-" in person.last or dice.chance(0.5) else dice.pick(_ARABIC_PREFIXES) + person.last
        return Person(person.given[:1] + father.given[:1] * dice.chance(0.35), last)

    def _south_asian(self, dice: Dice) -> Person:
        person, other = dice.pick(self._indian), dice.pick(self._indian)
        initials = tuple(dice.pick(self._indian).given[0][0] for _ in range(dice.randint(1, 3)))
        return person._replace(
            given=dice.one(
                person.given,
                (person.given[0], dice.one(other.given[0], "Kumar", "Singh", "Prasad", "Devi")),
                initials + person.given[:1],
            )
        )

    def _cyrillic(self, dice: Dice) -> Person:
        person = dice.pick(self._slavic)
        return Person(tuple(map(_in_other_script, person.given)), _in_other_script(person.last))
