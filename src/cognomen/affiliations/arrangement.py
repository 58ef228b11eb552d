"""How a passage's phrases stand among its names, in numbers: the features that decide whose a phrase is."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from statistics import fmean
from struct import Struct

from cognomen.affiliations.passages import LINE_END, NAME, TAB, Passage
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE, Phrase
from cognomen.affiliations.vocabulary import COUNTRY, INSTITUTION, PLACE, Lexicon, entry_of, folded, kind_of

BACK, FORWARD = -1, 1
ABSENT = -1  # the value of a feature that does not apply


class Sign(IntEnum):
    """What a token is to the arrangement. Separators come last, the stronger after the weaker."""

    INSIDE, NAME, AFFILIATION, ROLE, WORD, CAPITALISED, NUMBER, OF, OPEN, CLOSE, DASH, COLON = range(12)
    AND, COMMA, TAB, SEMICOLON, STOP, LINE = range(12, 18)


class Kind(IntEnum):
    """What a phrase names. Of one tag, the earlier kinds may head the later."""

    COUNTRY, PLACE, OTHER_AFFILIATION, INSTITUTION, DEPARTMENT, BODY, SEVERAL, OTHER_ROLE = range(8)


_SIGNS = {
    **{NAME: Sign.NAME, LINE_END: Sign.LINE, TAB: Sign.TAB, ",": Sign.COMMA, ";": Sign.SEMICOLON, ".": Sign.STOP},
    **{":": Sign.COLON, "|": Sign.SEMICOLON, "•": Sign.SEMICOLON},
    **dict.fromkeys("([", Sign.OPEN),
    **dict.fromkeys(")]", Sign.CLOSE),
    **dict.fromkeys("-–—‐−", Sign.DASH),
    **dict.fromkeys(("and", "&", "/"), Sign.AND),
    **dict.fromkeys(("of", "from", "at", "in"), Sign.OF),
}
_OF_A_DEPARTMENT = frozenset({"department", "departments", "dept", "division", "section", "unit", "service"})
_MOST_COUNTED = 6
# The counts of all signs are packed into one integer, so that one subtraction counts a stretch of tokens.
_BITS, _PACKED = 32, Struct(f"<{len(Sign)}I")


class Arrangement:
    """``phrases`` are the passage's affiliations and roles, and ``names`` the tokens of its names."""

    def __init__(self, passage: Passage, phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
        self.phrases = [phrase for phrase in phrases if phrase.tag != DEGREES]
        self.names = list(passage.names)
        self.kinds = [kind_of_phrase(phrase, passage.words, lexicon) for phrase in self.phrases]
        self._firsts = [phrase.first for phrase in self.phrases]
        self._signs = _signs(passage.words, phrases)
        self._counts = [0, *accumulate(1 << _BITS * sign for sign in self._signs)]
        self._lines = [0, *accumulate(sign == Sign.LINE for sign in self._signs)]
        self._depths = _bracket_depths(self._signs)
        self._surroundings = [self._surrounding(phrase) for phrase in self.phrases]
        self._habits = self._passage_habits()

    def nearest_name(self, index: int, direction: int) -> int | None:
        """The position in ``names`` of the first name in that direction from a phrase."""
        position = bisect_left(self.names, self.phrases[index].first) - (direction == BACK)
        return position if 0 <= position < len(self.names) else None

    def direction_features(self) -> list[list[float]]:
        """A row for each phrase: does it belong to the names before it, or after it?"""
        leanings = [self._leaning(index) for index in range(len(self.phrases))]
        alike: dict[object, list[int]] = defaultdict(list)
        for index in range(len(self.phrases)):
            for series in self._series(index):
                alike[series].append(index)
        summaries = {
            series: [len(all), fmean(leanings[index] for index in all), leanings[all[0]], leanings[all[-1]]]
            for series, all in alike.items()
        }
        rows = []
        for index, phrase in enumerate(self.phrases):
            before, after = self._to_names(index)
            previous = max(before, self.phrases[index - 1].stop if index else 0)
            following = min([after, *self._firsts[index + 1 : index + 2]])
            rows.append(
                [
                    *self._description(index),
                    leanings[index],
                    len(self.names) == 1,
                    *self._gap(before, phrase.first),
                    *self._gap(phrase.stop, after),
                    *(self._strongest(previous, phrase.first), self._strongest(phrase.stop, following)),
                    *(self._depths[before - 1] if before else ABSENT, self._depth(after)),
                    *(value for series in self._series(index) for value in summaries[series]),
                ]
            )
        return rows

    def reach_features(self, index: int, position: int, directions: Sequence[int]) -> list[float]:
        """Does a phrase, which belongs to the names up to the one before ``position``, belong to that one too?"""
        phrase, direction = self.phrases[index], directions[index]
        name, last = self.names[position], self.names[position - direction]
        nearest = self.names[self.nearest_name(index, direction) or 0]
        low, high = sorted((name, last))
        reached, (before, after) = sorted((nearest, last)), self._to_names(index)
        inner, outer = ((phrase.stop, after), (before, phrase.first))[::direction]
        beyond = position + direction
        next_gap = sorted(
            (name, self.names[beyond] if 0 <= beyond < len(self.names) else len(self._signs) * (direction > 0))
        )
        separator = self._strongest(low, high)
        return [
            *self._description(index),
            direction,
            *self._gap(low + 1, high),
            *self._rivals(index, low, high, directions),
            *self._rivals(index, next_gap[0], next_gap[1], directions)[:2],
            *self._count(*reached),
            *(self._strongest(*inner), self._strongest(*outer), self._strongest(*next_gap)),
            *(separator - self._strongest(*gap) for gap in (inner, outer, reached)),
            *(self._depths[name] - self._depths[token] for token in (phrase.first, nearest, last)),
            *self._rivals(index, *inner, directions)[:5],
            *self._habits,
        ]

    def _description(self, index: int) -> list[float]:
        phrase = self.phrases[index]
        return [self.kinds[index], phrase.stop - phrase.first, self._depths[phrase.first], *self._surroundings[index]]

    def _surrounding(self, phrase: Phrase) -> tuple[int, int, int]:
        """The signs before and after the phrase, words aside, and whether its line has names."""
        before = (self._signs[token] for token in range(phrase.first - 1, -1, -1))
        after = (self._signs[token] for token in range(phrase.stop, len(self._signs)))
        left, right = (
            next((sign for sign in side if sign > Sign.NUMBER or sign == Sign.NAME), Sign.LINE)
            for side in (before, after)
        )
        position = bisect_left(self.names, phrase.first)
        lines = self._lines
        return (
            left,
            right,
            any(lines[name] == lines[phrase.first] for name in self.names[max(0, position - 1) : position + 1]),
        )

    def _series(self, index: int) -> list[object]:
        """The sets of phrases that are likely to face as this one does: of its tag, of its kind, and in its line."""
        phrase = self.phrases[index]
        line = self._lines[phrase.first]
        return [(phrase.tag,), (self.kinds[index], self._depths[phrase.first]), (phrase.tag, line)]

    def _to_names(self, index: int) -> tuple[int, int]:
        """The token after the name before a phrase, and the name after it; without one, the passage's end."""
        before, after = (self.nearest_name(index, direction) for direction in (BACK, FORWARD))
        return 0 if before is None else self.names[before] + 1, len(self._signs) if after is None else self.names[after]

    def _leaning(self, index: int) -> float:
        """Where punctuation alone would put the phrase; twice as far if there are names on one side only."""
        phrase, (before, after) = self.phrases[index], self._to_names(index)
        if before == 0 or after == len(self._signs):
            return 2 * (FORWARD if before == 0 else BACK)
        if self._surroundings[index][1] == Sign.COLON:
            return FORWARD
        difference = self._strongest(before, phrase.first) - self._strongest(phrase.stop, after)
        return (difference > 0) - (difference < 0)

    def _rivals(self, index: int, low: int, high: int, directions: Sequence[int]) -> list[float]:
        """What the phrases between two tokens have in common with this one."""
        others = range(bisect_left(self._firsts, low), bisect_left(self._firsts, high))
        tag, direction = self.phrases[index].tag, directions[index]
        facing = [other for other in others if directions[other] == direction]
        same = [other for other in facing if self.phrases[other].tag == tag]
        opposed = [other for other in others if other not in facing and self.phrases[other].tag == tag]
        left, right, _ = self._surroundings[index]
        return [
            *(len(same), len(opposed), len(facing) - len(same)),
            min((self.kinds[other] for other in facing), default=ABSENT),
            max((self.kinds[other] for other in facing), default=ABSENT),
            min((self.kinds[other] - self.kinds[index] for other in same), default=len(Kind)),
            min((abs(self.kinds[other] - self.kinds[index]) for other in same), default=ABSENT),
            sum(self._surroundings[other][1] == right for other in facing),
            sum(self._surroundings[other][1] == right for other in same),
            max((self._surroundings[other][0] - left for other in facing), default=-len(Sign)),
            sum(not self._surroundings[other][2] for other in facing),
        ]

    def _passage_habits(self) -> list[float]:
        """For each name, how many affiliations, semicolons, colons and lines the passage has."""
        signs = (Sign.AFFILIATION, Sign.SEMICOLON, Sign.COLON, Sign.LINE)
        return [round(self._signs.count(sign) / max(len(self.names), 1), 1) for sign in signs]

    def _count(self, start: int, stop: int) -> list[int]:
        """How often each sign but ``INSIDE`` occurs among the tokens, up to a few."""
        counts = _PACKED.unpack(max(self._counts[stop] - self._counts[start], 0).to_bytes(_PACKED.size, "little"))
        return [count if count < _MOST_COUNTED else _MOST_COUNTED for count in counts[1:]]

    def _gap(self, start: int, stop: int) -> list[float]:
        first, last = (
            next((self._signs[token] for token in order if self._signs[token] != Sign.INSIDE), ABSENT)
            for order in (range(start, stop), reversed(range(start, stop)))
        )
        return [*self._count(start, stop), first, last, self._strongest(start, stop)]

    def _strongest(self, start: int, stop: int) -> int:
        return max(((self._counts[stop] - self._counts[start]).bit_length() - 1) // _BITS, Sign.COLON)

    def _depth(self, token: int) -> int:
        return self._depths[token] if token < len(self._depths) else ABSENT


def _signs(words: Sequence[str], phrases: Sequence[Phrase]) -> list[int]:
    """A phrase shows as its first token. Degrees, with their comma, count as part of their name."""
    signs: list[int] = list(map(_sign, words))
    for first, stop, tag in phrases:
        first -= tag == DEGREES and words[first - 1] == ","
        stop += words[stop] == "." and "." in words[stop - 1]
        signs[first:stop] = [Sign.INSIDE] * (stop - first)
        signs[first] = {AFFILIATION: Sign.AFFILIATION, ROLE: Sign.ROLE}.get(tag, Sign.INSIDE)
    return signs


def _sign(word: str) -> Sign:
    """A capitalised word that is in no phrase may be one that the tagger has missed."""
    other = Sign.NUMBER if word.isdigit() else Sign.CAPITALISED if word[0].isupper() else Sign.WORD
    return _SIGNS.get(word.lower(), other)


def _bracket_depths(signs: Sequence[int]) -> list[int]:
    """A bracket that is left open ends with its line."""
    depths, depth = [], 0
    for sign in signs:
        depth = 0 if sign == Sign.LINE else max(0, depth + (sign == Sign.OPEN) - (sign == Sign.CLOSE))
        depths.append(depth)
    return depths


def kind_of_phrase(phrase: Phrase, words: Sequence[str], lexicon: Lexicon) -> Kind:
    own = words[phrase.first : phrase.stop]
    if phrase.tag == ROLE:
        if kind_of(own[0]) in ("office", "member") and own[1:2] in (["of"], [","]) and not own[0].endswith("s"):
            return Kind.OTHER_ROLE  # as in "Chair of the Steering Committee"
        if any(kind_of(word) in ("body", "group") for word in own) or folded(own[-1]) in ("center", "centre"):
            return Kind.BODY
        return Kind.SEVERAL if own[-1].endswith("s") else Kind.OTHER_ROLE
    if lexicon.get(" ".join(map(folded, own)).removeprefix("the ").partition(" (")[0], 0) & COUNTRY:
        return Kind.COUNTRY
    entries = [entry_of(word, lexicon) for word in own if word[0].isalpha() and folded(word) not in _OF_A_DEPARTMENT]
    if any(entry & INSTITUTION for entry in entries):
        return Kind.INSTITUTION
    if "," not in own and not _OF_A_DEPARTMENT.isdisjoint(map(folded, own)):
        return Kind.DEPARTMENT
    return Kind.PLACE if all(entry & (PLACE | COUNTRY) for entry in entries) else Kind.OTHER_AFFILIATION
