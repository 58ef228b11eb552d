"""Which printed person is which of those that a record lists. Each stands for at most one on the other side."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from cognomen.names.initials import is_initials
from cognomen.names.scripts import script_of
from cognomen.names.suffixes import standard_suffix
from cognomen.writers.merge.articles import words
from cognomen.writers.people import Person

_SHORTEST_WITH_A_SLIP = 5  # letters; shorter names differ by one and are two: Wang and Wong
_WORD = re.compile(r"[^\s.,\-\u2010-\u2015·・]+")
_APOSTROPHES = str.maketrans("", "", "'’ʼ`´")


class Match(NamedTuple):
    """The place of a listed person. Unless it ``is_sure``, another fits as well, or the name only ``is_like``."""

    place: int
    is_sure: bool
    is_like: bool


class _Spelling(NamedTuple):
    """A name's words without case or punctuation. ``plain`` is the same without the accents of Latin letters."""

    given: tuple[str, ...]
    last: tuple[str, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return self.given + self.last

    @property
    def plain(self) -> "_Spelling":
        return _Spelling(*(tuple(map(_plain, part)) for part in self))


class _Rule(NamedTuple):
    """Two names are one person's if they have the same ``key``, and it ``holds`` for them."""

    key: Callable[[Person], Hashable]
    holds: Callable[[Person, Person], bool] = lambda one, other: True
    is_sure: bool = True
    is_exact: bool = False  # so that it is sure among namesakes too


def paired(people: Sequence[Person], listed: Sequence[Person]) -> dict[int, Match]:
    """Return the listed person for each of the people who has one, by their places. Closer names are paired first."""
    pairs: dict[int, Match] = {}
    free = dict(enumerate(listed))
    repeats: set[int] = set()
    for rule in _RULES:
        if not rule.is_exact:
            repeats = _repeats(people, pairs)
        sides: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for place, other in free.items():
            sides[rule.key(other)][1].append(place)
        for place, one in enumerate(people):
            if free and place not in pairs and place not in repeats and (key := rule.key(one)) and key in sides:
                sides[key][0].append(place)
        for ours, theirs in sides.values():
            fits = {
                a: [b for b in theirs if _may_be_one(people[a], free[b]) and rule.holds(people[a], free[b])]
                for a in ours
            }
            for place, others in fits.items():
                if (match := next((other for other in others if other in free), None)) is not None:
                    is_alone = len(others) == 1 and sum(match in rivals for rivals in fits.values()) == 1
                    pairs[place] = Match(match, rule.is_sure and (rule.is_exact or is_alone), not rule.is_sure)
                    del free[match]
    return pairs


def _repeats(people: Sequence[Person], paired: Collection[int]) -> set[int]:
    """The places of further mentions of those who are paired, which must not take someone else's entry."""
    there = {name_key(people[place]): people[place] for place in paired}
    others = ((place, there.get(name_key(one))) for place, one in enumerate(people) if place not in paired)
    return {place for place, other in others if other and not are_namesakes(people[place], other)}


def name_key(one: Person) -> Hashable:
    """Equal for two mentions of one name."""
    return _spelling(one), standard_suffix(one.suffix)


def are_namesakes(one: Person, other: Person) -> bool:
    """Whether something besides their names shows that they are two."""
    are_placed = bool(one.affiliations and other.affiliations)
    return not _may_be_one(one, other) or (are_placed and not _share_a_place(one, other))


def are_one(one: Person, other: Person) -> bool:
    """Whether something besides their names shows that they are one."""
    return _may_be_one(one, other) and (bool(one.orcid and other.orcid) or _share_a_place(one, other))


def are_reordered(one: Person, other: Person) -> bool:
    """Whether the two have the same words, and another last name."""
    ours, theirs = _spelling(one).plain, _spelling(other).plain
    return sorted(ours.words) == sorted(theirs.words) and ours.last != theirs.last


def abbreviates(one: Person, other: Person) -> bool:
    """Whether the one has the other's given names, with initials for some."""
    ours, theirs = _spelling(one).given, _spelling(other).given
    return (
        ours != theirs
        and len(ours) == len(theirs)
        and all(a == b or _is_initial(a, b) for a, b in zip(ours, theirs, strict=True))
    )


def _spelling(one: Person) -> _Spelling:
    return _spelt(one.given, one.last)


@lru_cache(maxsize=100_000)
def _spelt(given: str, last: str) -> _Spelling:
    spaced = (" ".join(w) if w.isupper() and is_initials(w, among_capitals=True) else w for w in given.split())
    parts = (unicodedata.normalize("NFKC", part.translate(_APOSTROPHES)) for part in (" ".join(spaced), last))
    return _Spelling(*(tuple(_WORD.findall(part.lower())) for part in parts))


def _plain(word: str) -> str:
    """Other scripts stay: romanised, 王伟 and 汪薇 would be one."""
    return word if word.isascii() or not _is_latin(word) else anyascii(word).lower() or word


def _is_latin(text: str) -> bool:
    return any(script_of(letter) == "Latin" for letter in text)


def _may_be_one(one: Person, other: Person) -> bool:
    suffixes = {standard_suffix(each.suffix).lower() for each in (one, other) if each.suffix}
    return len(suffixes) < 2 and len({one.orcid, other.orcid} - {""}) < 2


def _share_a_place(one: Person, other: Person) -> bool:
    """Whether the words of an affiliation are mostly in one of the other's."""
    ours, theirs = ([set(words(text)) for text in each.affiliations] for each in (one, other))
    return any(len(a & b) > 0.7 * min(len(a), len(b)) for a in ours for b in theirs)


def _accents_agree(one: Person, other: Person) -> bool:
    """A word may have lost its accents, but with other ones it is another: Hùng and Hưng."""
    ours, theirs = (
        {_plain(word): word for word in _spelling(each).words if not word.isascii()} for each in (one, other)
    )
    return all(theirs.get(plain, word) == word for plain, word in ours.items())


def _given_names_agree(one: Person, other: Person) -> bool:
    """As far as both go: "J" stands for Jane, and Jane for Jane M."""
    pairs = list(zip(_spelling(one).plain.given, _spelling(other).plain.given, strict=False))
    agree = all(a == b or _is_initial(a, b) or _is_initial(b, a) for a, b in pairs)
    return bool(pairs) and agree and _accents_agree(one, other)


def _is_initial(letter: str, word: str) -> bool:
    """A script without capitals has none: 伟 is a whole name, and not short for 伟明."""
    return letter == word[0] and letter.upper() != letter


def _differ_by_a_slip(ours: str, theirs: str) -> bool:
    """Whether one letter is added, changed, or moved past its neighbour."""
    short, long = sorted((ours, theirs), key=len)
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    swapped = long[:at] + long[at : at + 2][::-1] + long[at + 2 :]
    is_slip = long[at + 1 :] in (short[at:], short[at + 1 :]) or short == swapped
    return is_slip and len(short) >= _SHORTEST_WITH_A_SLIP


def _given_slips(one: Person, other: Person) -> bool:
    """Or one has none. Another ending is no slip: it makes Mario of Maria, and Daniela of Daniel."""
    ours, theirs = _spelling(one).plain.given, _spelling(other).plain.given
    if not (ours and theirs):
        return True
    return ours[1:] == theirs[1:] and ours[0][-1] == theirs[0][-1] and _differ_by_a_slip(ours[0], theirs[0])


def _last_slips(one: Person, other: Person) -> bool:
    """Or lacks a whole word, as a record often has but one of two surnames."""
    ours, theirs = _spelling(one).plain.last, _spelling(other).plain.last
    return _differ_by_a_slip("".join(ours), "".join(theirs)) or set(ours) < set(theirs) or set(theirs) < set(ours)


def _letters(one: Person) -> str:
    return "".join(_spelling(one).plain.words)


def _last(one: Person) -> str:
    return "".join(_spelling(one).plain.last)


def _whole_given(one: Person) -> tuple[str, ...]:
    given = _spelling(one).plain.given
    return given if any(len(word) > 1 for word in given) else ()


def _romanised(one: Person) -> str:
    return "".join(words(f"{one.given} {one.last}"))


_RULES = (
    _Rule(name_key, lambda one, other: bool(one.orcid and other.orcid), is_exact=True),
    _Rule(name_key, _share_a_place, is_exact=True),
    _Rule(name_key, is_exact=True),
    _Rule(lambda one: one.orcid, is_exact=True),
    _Rule(_letters, _accents_agree, is_exact=True),
    _Rule(_last, _given_names_agree),
    _Rule(lambda one: tuple(sorted(_spelling(one).plain.words)), _accents_agree, is_sure=False),
    _Rule(_romanised, lambda one, other: _is_latin(one.last) != _is_latin(other.last), is_sure=False),
    _Rule(_last, _given_slips, is_sure=False),
    _Rule(_whole_given, _last_slips, is_sure=False),
)
