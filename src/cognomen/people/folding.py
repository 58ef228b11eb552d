"""A name reduced to what matters in comparing it with another, and when two such forms may be one person."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from anyascii import anyascii

from cognomen.document import Name, Part, Role
from cognomen.names.cleaning import clean
from cognomen.names.initials import is_initials
from cognomen.names.particles import PARTICLES
from cognomen.names.suffixes import standard_suffix

_WORD = re.compile(r"[^\W_]+")
_HYPHENATED_INITIAL = re.compile(r"\w\. ?[-‐‑–]")
_CACHED = 100_000
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_IDEOGRAPHIC = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# A list, since a shared beginning proves nothing: Daniel is not Daniela, nor Jian Jianping.
_SHORT_FORMS = """alexander:alex alexandra:alex andrew:andy anthony:tony benjamin:ben catherine:cathy,kate
    charles:charlie,chuck christine:chris christopher:chris daniel:dan,danny david:dave deborah:deb,debbie donald:don
    douglas:doug edward:ed,ted elizabeth:liz,beth,betsy frederick:fred geoffrey:geoff gregory:greg james:jim,jimmy
    jeffrey:jeff jennifer:jen,jenny jonathan:jon joseph:joe joshua:josh katherine:kat,kate,kathy,katie
    kathleen:kathy kenneth:ken lawrence:larry margaret:maggie,meg matthew:matt michael:mike nathaniel:nate
    nicholas:nick patricia:pat patrick:pat peter:pete philip:phil raymond:ray rebecca:becky richard:rich,rick,dick
    robert:rob,bob ronald:ron samuel:sam stephen:steve steven:steve susan:sue thomas:tom timothy:tim
    william:will,bill zachary:zach"""
_PAIRS = [
    (full, short)
    for full, _, shorts in (entry.partition(":") for entry in _SHORT_FORMS.split())
    for short in shorts.split(",")
]
_FAMILIAR = {word: {other for pair in _PAIRS if word in pair for other in pair} for word in chain(*_PAIRS)}
_FULL_INITIALS = {short: {word[0] for word in _FAMILIAR[short]} for _, short in _PAIRS}


class FoldedName(NamedTuple):
    """Words without case, accents or punctuation; a given word of one letter is an initial.

    ``bound`` says that the first two given words are the halves of one name ("Wei-Ming"). ``spelt_out`` is the
    surname as one word, with "ue" for "ü".
    """

    last: tuple[str, ...]
    given: tuple[str, ...]
    suffix: str = ""
    bound: bool = False
    spelt_out: str = ""

    @property
    def is_lone(self) -> bool:
        """Whether this is a surname alone or a given name alone."""
        return not (self.last and self.given)

    @property
    def core(self) -> tuple[str, ...]:
        """The surname without its particles."""
        if len(self.last) == 1:
            return self.last
        return tuple(word for word in self.last if word not in PARTICLES) or self.last

    @property
    def surnames(self) -> set[str]:
        """The spellings that count as this very surname."""
        return {"".join(self.last), "".join(self.core), self.spelt_out} - {""}

    @property
    def detail(self) -> tuple[bool, int, int, bool, int]:
        """Greater for a form that fits fewer people."""
        written_out = sum(len(word) > 1 for word in self.given)
        return not self.is_lone, written_out, len(self.given), bool(self.suffix), len(self.core)


class Spelling(NamedTuple):
    """A name's cleaned parts; one without parts is all ``last``.

    ``in_own_order`` is the name with its surname first, if it is written so and not merely filed so.
    """

    first: str
    middle: str
    given: str
    last: str
    suffix: str
    in_own_order: str = ""

    @property
    def folded(self) -> FoldedName:
        return fold_parts(self.given, self.last, self.suffix)

    def __str__(self) -> str:
        return self.in_own_order or self.given_first

    @property
    def given_first(self) -> str:
        return " ".join(filter(None, (self.given, self.last, self.suffix)))


def spelling_of(name: Name) -> Spelling:
    return _spelling(name.text, *[(start - name.start, end - name.start, role) for start, end, role in name.parts])


@lru_cache(_CACHED)
def _spelling(text: str, *parts: tuple[int, int, Role]) -> Spelling:
    name = Name(0, len(text), text, tuple(map(Part._make, parts)))
    given = name.given or ""
    last = name.last or ("" if given else " ".join(text.split()))
    spelling = Spelling(name.first or "", name.middle or "", given, last, name.suffix or "")
    if not (given and last) or parts[0][2] != "last":
        return spelling
    if _IDEOGRAPHIC.search(last):
        return spelling._replace(in_own_order=" ".join(clean(text).replace(",", " ").split()))
    is_filed = "," in text or len(spelling.folded.given) == len("".join(spelling.folded.given))  # "Roe IM"
    return spelling if is_filed else spelling._replace(in_own_order=clean(text))


def fold_name(name: Name) -> FoldedName:
    """A name without parts is taken as one word, so it equals only its own spelling."""
    if all(part.role == "suffix" for part in name.parts):
        return FoldedName(("".join(words(name.text)),), ())
    return spelling_of(name).folded


@lru_cache(_CACHED)
def fold_parts(given: str, last: str, suffix: str) -> FoldedName:
    pieces = re.findall(r"[^\s.,]+", given)
    spelt: list[str] = []
    for piece in pieces:
        is_letters = is_initials(piece, among_capitals=last.isupper() or not last)
        spelt += "".join(words(piece)) if is_letters else words(piece)
    suffix = standard_suffix("".join(words(suffix)).upper()).lower()
    bound = len(spelt) > 1 and (len(words(pieces[0])) > 1 or _HYPHENATED_INITIAL.match(given) is not None)
    spelt_out = "".join(words(last.lower().translate(_UMLAUTS)))
    return FoldedName(words(last), tuple(spelt), suffix, bound, spelt_out)


def words(text: str) -> tuple[str, ...]:
    # Different ideographs share a romanisation, so they are compared as they are.
    folded = text if text.isascii() or _IDEOGRAPHIC.search(text) else anyascii(text)
    return tuple(_WORD.findall(folded.casefold().replace("'", "").replace("`", "")))


def fits(one: FoldedName, other: FoldedName) -> bool:
    """Whether two forms, each with a surname and a given name, could be one person's."""
    if one.suffix and other.suffix and one.suffix != other.suffix:
        return False
    if one.last == other.given and one.given == other.last:  # "Wang Wei" and "Wei Wang"
        return True
    if not (same_family(one, other) and (_abbreviates(one, other) or _abbreviates(other, one))):
        return False
    return bool(one.surnames & other.surnames) or _explains_initials(*sorted((one, other), key=lambda n: len(n.core)))


def same_family(one: FoldedName, other: FoldedName) -> bool:
    """Whether the surnames are equal, or one is the beginning or the end of a compound that is the other."""
    short, long = sorted((one.core, other.core), key=len)
    return bool(one.surnames & other.surnames) or short in (long[: len(short)], long[-len(short) :])


def same_word(one: str, other: str) -> bool:
    """Whether two given words are equal, or one is the other's initial or familiar form."""
    if len(one) == 1 or len(other) == 1:
        return not initials(one).isdisjoint(initials(other))
    return other in spellings(one)


def initials(word: str) -> set[str]:
    """The initials that a given name may be printed as: Bill is B. or W., but William only W."""
    return _FULL_INITIALS.get(word) or {word[0]}


def spellings(word: str) -> set[str]:
    """A given name, with its familiar or full forms."""
    return _FAMILIAR.get(word) or {word}


def _explains_initials(simple: FoldedName, compound: FoldedName) -> bool:
    """Half a surname and one initial say little, so any further initial must be the compound's too.

    "Vidal IS" may be "Soler Vidal I", but "Vidal IMF" is someone else.
    """
    letters = {word[0] for word in compound.given + compound.last}
    is_in_full = len(simple.given[0]) > 1 and len(compound.given[0]) > 1
    return is_in_full or all(word[0] in letters for word in simple.given[1:])


def _abbreviates(short: FoldedName, long: FoldedName) -> bool:
    """Whether ``short`` has no more given words than ``long``, and none that contradicts it."""
    first = short.given[0]
    if len(short.given) > len(long.given):
        return False
    if len(first) > 1 and long.bound and len(long.given[0]) == 1 and not short.bound:
        # "X.-W." is Xiaowei or Xiao Wei, and "X.-F." is not.
        second = long.given[1][0]
        if second not in first[1:] and not any(word[0] == second for word in short.given[1:2]):
            return False
    if len(first) > 1 and len(long.given) > 1 and len(long.given[0]) > 1:
        if "".join(short.given) == "".join(long.given):  # "Weiming", "Wei Ming" and "Wei-Ming"
            return True
        if long.bound and len(short.given) == 1 and first in long.given[:2]:  # but "Wei" is someone else
            return False
    # Some go by a middle name, and may print it first: "J. Robin Doe", "Robin Doe", "Robin J. Doe".
    starts = [0, *(index for index, word in enumerate(long.given) if index and len(word) > 1 and word == first)]
    return any(_in_order(short.given, long.given[start:] + long.given[:start]) for start in starts)


def _in_order(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    rest = iter(long[1:])
    return same_word(short[0], long[0]) and all(any(same_word(word, other) for other in rest) for word in short[1:])
