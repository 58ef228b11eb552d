"""The people and the ordinary words of one language, recombined from labelled names, labelled text and word lists."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from anyascii import anyascii

from cognomen.document import Document
from cognomen.tagging.tokens_2 import is_syllable
from cognomen.training.default.synthesis.draft import Draft, Printed, Sampler, in_latin, to_draft
from cognomen.training.default.synthesis.languages import LANGUAGES
from cognomen.training.default.synthesis.locales import word_lists
from cognomen.training.default.synthesis.people import Person
from cognomen.training.default.synthesis.phrases import alternatives
from cognomen.training.default.synthesis.styles import Piece, Style

_CLAUSE = re.compile(r"[^\n,.;:!?()«»\"“”、，。；：「」（）《》।]{6,70}")
_MIDDLE_DOT = re.compile("([·・•‧=＝])")
_KATAKANA = re.compile("[ァ-ヺー]+")
_MALAY_FATHERS = alternatives("Abdul|Abdul|Abd|Ab|Mohd|Mohamad|Mohamed|Md|Mat|Wan|Che|Nik|Syed|Abu|bin|binti")
_MALAY_NAMES = alternatives(
    "Rahman|Aziz|Hamid|Razak|Kadir|Karim|Majid|Ghani|Nor|Noor|Yusof|Salleh|Zain|Ali|Isa|Bakar|Said"
)
_FEMININE = ("а", "я")
# The share of people whose middle name is a father's or a clan's, and so looks like a surname.
_FATHER_IN_THE_MIDDLE = {"African": 0.4, "Indian": 0.2}


class Tradition:
    """``vocabulary`` lists the script's words, commonest first; it stands in where there is no labelled text."""

    def __init__(
        self, name: str, names: Sequence[Document], texts: Sequence[Document], vocabulary: Sequence[str]
    ) -> None:
        self.name, self.language, self.lists = name, LANGUAGES[name], word_lists(name)
        own_names, own_texts = (
            [d for d in documents if d.fields["kind"] in self.language.kinds] for documents in (names, texts)
        )
        self._people = [
            Person(tuple(found.given.split()), found.last)
            for document in own_names
            for found in document.names
            if found.given and found.last
        ]
        self._clauses: list[str] = [
            clause.strip() for d in own_texts if not d.names and not d.ignore for clause in _CLAUSE.findall(d.text)
        ]
        known = {*self.lists.given, *self.lists.surnames, *(w for p in self._people for w in (*p.given, p.last))}
        self._vocabulary = [word for word in vocabulary if word not in known and not word[0].isupper()]
        self._frequencies = list(accumulate(1 / (rank + 60) for rank in range(len(self._vocabulary))))
        self._mentions: defaultdict[int, list[Printed]] = defaultdict(list)
        for item in (item for document in own_texts for item in with_western_parts(to_draft(document))):
            if isinstance(item, Printed):
                self._mentions[_size(item)].append(item)
        self._foreigners = [name for name in self._mentions[1] if len(name.pieces) > 2 and name.pieces[0][1] == "given"]

    def person(self, rng: Sampler) -> Person:
        given, last = self._labelled_or_listed(rng).given, self._labelled_or_listed(rng).last
        if self.name == "Russian":
            return self._with_patronymic(given[0], last, rng)
        if self.name in ("Chinese", "Korean", "Japanese", "Thai") and rng.chance(0.3):
            given = (_spliced(given[0], self._labelled_or_listed(rng).given[0]),)
        if self.name in ("Japanese", "Thai") and rng.chance(0.2):
            last = _spliced(last, self._labelled_or_listed(rng).last)
        if self.name == "Turkish" and " " not in last and rng.chance(0.12):  # a married woman may keep both surnames
            given, last = given[:1], f"{self._labelled_or_listed(rng).last} {last}"
        if self.name == "Indonesian" and rng.chance(0.25):  # a Malay is known by the father's name, in all its words
            last = f"{rng.pick(_MALAY_FATHERS)} {rng.pick(_MALAY_NAMES) if rng.chance(0.7) else last.split()[-1]}"
        if self.name in _FATHER_IN_THE_MIDDLE and len(given) == 1 and rng.chance(_FATHER_IN_THE_MIDDLE[self.name]):
            given = (*given, self._labelled_or_listed(rng).last.split()[-1])
        if self.name == "Greek" and last.isupper():
            given, last = tuple(word.title() for word in given), last.title()
        return Person(given, last, eastern=self.language.surname_first == 1)

    def foreigner(self, rng: Sampler) -> Printed:
        """A Western name as Chinese or Japanese spells it, with a dot or a space between its parts."""
        if not self._foreigners:
            return Style(last_first=True, link="").print(self.person(rng), rng)
        given, last = rng.pick(self._foreigners).pieces[:-1], rng.pick(self._foreigners).pieces[-1]
        if rng.chance(0.35):
            return Printed((last,))
        gap = rng.one(given[1][0], " " if self.name == "Japanese" else "·")
        return Printed((*((text if role else gap, role) for text, role in given), last))

    def romanised(self, rng: Sampler) -> Person:
        """Someone as an English text prints them, with or without their accents."""
        person = self.person(rng)
        if self.language.script == "Latin" and rng.chance(0.15 if self.name == "Vietnamese" else 0.6):
            return person
        spelt = [anyascii(word).replace("'", "").replace("`", "") or "A" for word in (*person.given, person.last)]
        return person._replace(given=tuple(spelt[:-1]), last=spelt[-1])

    def phrase(self, rng: Sampler) -> str:
        """Some words without a name, to stand for a title."""
        if self._clauses and (len(self._clauses) > 500 or rng.chance(0.1)) and rng.chance(0.85):
            words = rng.pick(self._clauses)
        elif self._vocabulary:
            gap = "" if self.language.script in ("Han", "Thai") else " "
            drawn = rng.choices(self._vocabulary, cum_weights=self._frequencies, k=rng.randint(2, 9))
            words = gap.join(self._inflected(word, rng) if rng.chance(0.35) else word for word in drawn)
        else:
            words = self.occupation(rng)
        return words[:1].upper() + words[1:]

    def word(self, rng: Sampler) -> str:
        """One or two ordinary words, to stand for a heading or a link."""
        if not self._vocabulary:
            return self.occupation(rng)
        gap = "" if self.language.script in ("Han", "Thai") else " "
        return gap.join(rng.choices(self._vocabulary, cum_weights=self._frequencies, k=rng.one(1, 1, 2))).capitalize()

    def _inflected(self, word: str, rng: Sampler) -> str:
        """Real text is full of words that no vocabulary has; these get the opening or the ending of another word."""
        other = rng.pick(self._vocabulary)
        return rng.one(other[0] + word, word + other[-2:], other[0] + word + other[-2:])

    def town(self, rng: Sampler) -> str:
        return rng.pick(self.lists.towns or self.lists.surnames)

    def occupation(self, rng: Sampler) -> str:
        return rng.pick(self.lists.occupations or self.lists.towns)

    def site(self, rng: Sampler) -> str:
        if self.lists.institutions and rng.chance(0.4):
            return rng.pick(self.lists.institutions)
        template, namesake = rng.pick(self.language.sites), self.person(rng)
        is_eponym = "им" in template or "імені" in template or (self.language.script == "Latin" and rng.chance(0.3))
        given = rng.one(namesake.given[0], namesake.given[0], " ".join(f"{word[0]}." for word in namesake.given))
        return template.format(f"{given} {namesake.last}" if is_eponym else self.town(rng), namesake.last)

    def with_other_people(self, draft: Draft, rng: Sampler) -> Draft:
        """Put other people in the places of the names in this script.

        A name with parts keeps its form. Another gives way to a mention of the same size: real, spliced or invented.
        """

        def other(name: Printed) -> Printed:
            size, person = _size(name), self.person(rng)
            if in_latin(name) != (self.language.script == "Latin"):
                return name
            if {role for _, role in name.pieces} >= {"first", "last"} and not _KATAKANA.match(name.text):
                parts = {"first": person.given[0], "last": person.last}
                return Printed(
                    tuple((text if "." in text else parts.get(role or "", text), role) for text, role in name.pieces)
                )
            one, another = (rng.pick(self._mentions[size] or [name]) for _ in range(2))
            gap = self.language.gaps[0]
            in_full = (
                2 <= len(name.text) <= 4 and not gap if self.name != "Japanese" else size == 1 and "・" not in name.text
            )
            if (size == 2 or in_full) and self.name != "Russian" and rng.chance(0.45):
                given, last = (" ".join(person.given), "given"), (person.last, "last")
                return Printed((last, (gap, None), given) if person.eastern else (given, (gap, None), last))  # type: ignore[arg-type]
            if size and one.pieces[0][1] is None and is_syllable(one.text) and rng.chance(0.4):
                return Printed(((_spliced(one.text, another.text), None),))
            return one

        return [other(item) if isinstance(item, Printed) else item for item in draft]

    def _labelled_or_listed(self, rng: Sampler) -> Person:
        if self._people and (not self.lists.given or rng.chance(len(self._people) / (len(self._people) + 900))):
            return rng.pick(self._people)
        last = rng.pick(self.lists.surnames)
        if self.name in ("Spanish", "Portuguese") and rng.chance(0.7):
            last += f" {rng.pick(self.lists.surnames)}"
        given = [rng.pick(self.lists.given) for _ in range(1 + (self.name == "Hungarian" and rng.chance(0.15)))]
        return Person(tuple(" ".join(given).split()), last)

    def _with_patronymic(self, first: str, last: str, rng: Sampler) -> Person:
        if last.endswith(("ов", "ев", "ин")) and first.endswith(_FEMININE):
            last += "а"
        agreeing = (
            (p for p in (rng.pick(self._people) for _ in range(20)) if len(p.given) > 1) if self._people else iter(())
        )
        father = next(
            (p.given[1:2] for p in agreeing if p.given[1].endswith(_FEMININE) == first.endswith(_FEMININE)), ()
        )
        return Person((first, *father * rng.chance(0.7)), last)


def with_western_parts(draft: Draft) -> Draft:
    """Give parts to Western names in Chinese or Japanese: "トム・ロー" is cut at its dot, and "ロー" nowhere."""

    def divided(name: Printed) -> Printed:
        *leading, last = _MIDDLE_DOT.split(name.text)
        if name.pieces[0][1] or not is_syllable(last) or not (leading or _KATAKANA.fullmatch(last)):
            return name
        pieces: list[Piece] = [(text, None if number % 2 else "given") for number, text in enumerate(leading)]
        return Printed((*pieces, (last, "last")))

    return [divided(item) if isinstance(item, Printed) else item for item in draft]


def _size(name: Printed) -> int:
    """0 for a single character, which is a surname alone, and otherwise the number of words, up to 3."""
    return 0 if len(name.text) == 1 else min(len(name.text.split()), 3)


def _spliced(one: str, other: str) -> str:
    """The first half of one word and the second of another, cut before a letter."""

    def middle(word: str) -> int:
        cuts = (
            at for at in range(max(1, len(word) // 2), len(word)) if word[at].isalpha() and word[at - 1] not in "เแโใไ"
        )
        return next((at for at in cuts if word[at] not in "ะาำ"), len(word))

    return one[: middle(one)] + other[middle(other) :]
