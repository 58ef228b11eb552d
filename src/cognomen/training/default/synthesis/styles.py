"""The ways in which one list prints its names."""

import re
from dataclasses import dataclass

from cognomen.document import Role
from cognomen.training.default.synthesis.draft import Printed, Sampler
from cognomen.training.default.synthesis.people import Person
from cognomen.training.default.synthesis.phrases import COMMON_DEGREES

Piece = tuple[str, Role | None]
_DIGRAPH = re.compile("[CKPSTZ]h|Y[au]|Ts|Zs|Gy|Sz|Cs")
_LIKE_DEGREES = tuple(degree for degree in COMMON_DEGREES if re.fullmatch("[A-Z]{2,3}", degree))
_NICKNAMES = ("Amy", "Bill", "Bob", "Chuck", "Grace", "Jack", "Jenny", "Jim", "Kate", "Leo", "Liz", "Sam", "TJ", "Tony")


@dataclass(frozen=True)
class Style:
    """``link`` stands between surname and given names. ``initials`` is what follows each initial, if all are cut."""

    last_first: bool = False
    link: str = " "
    initials: str | None = None
    dotted: bool = True
    capitals: str = ""  # "last" or "all"
    eastern_order: bool = False
    digraphs: bool = False  # "Yu." and "Kh." for "Y." and "K."
    hyphen: str = "-"  # between the halves of one initial

    def print(self, person: Person, rng: Sampler) -> Printed:
        given, last = self._given(person), person.last
        in_latin = last[0] < "\u0250"
        if self.last_first and self.initials == "" and in_latin and rng.chance(0.07):
            given = [(rng.pick(_LIKE_DEGREES), "given")]
        surname_leads = self.last_first or (self.eastern_order and person.eastern and self.initials is None)
        if self.initials is None and not surname_leads and in_latin and rng.chance(0.012):
            opening, closing = rng.one(("(", ")"), ("(", ")"), ("“", "”"), ('"', '"'))
            nickname = rng.one(rng.pick(_NICKNAMES), person.given[0][: rng.randint(3, 4)])
            given += [(" " + opening, None), (nickname, "middle"), (closing, None)]
        suffix = person.suffix + "." * (self.dotted and person.suffix in ("Jr", "Sr"))
        particle = last[: next((i for i, letter in enumerate(last) if letter.isupper()), 0)]
        pieces: list[Piece]
        if not surname_leads:
            pieces = [*given, (self.link, None), (last, "last")]
        elif self.last_first and "," in self.link and particle.endswith(" ") and rng.chance(0.25):
            pieces = [(last[len(particle) :], "last"), (self.link, None), *given, (" ", None), (particle[:-1], "last")]
        elif suffix and rng.chance(0.25):
            pieces = [(last, "last"), (" ", None), (suffix, "suffix"), (self.link, None), *given]
            suffix = ""
        else:
            pieces = [(last, "last"), (self.link, None), *given]
        if suffix:
            pieces += [(rng.one(", ", " ", ", " if self.dotted else " "), None), (suffix, "suffix")]
        return Printed(tuple((text.upper() if self.capitals in ("all", role) else text, role) for text, role in pieces))

    def _given(self, person: Person) -> list[Piece]:
        if self.initials is None:
            words = [
                word.rstrip(".") + "." * (self.dotted and ((len(word) == 1 and word.isupper()) or word[-1] == "."))
                for word in person.given
            ]
            gap = " "
        else:
            dot = "." * ("." in self.initials)
            hyphen = dot + self.hyphen if self.initials or len(person.last) % 3 == 0 else ""
            words = [
                hyphen.join(self._initial(half) for half in word.split("-") if half) + dot
                for word in person.given
                if word[0].isupper()
            ]
            gap = " " * (" " in self.initials)
        if not gap and "." not in (self.initials or ""):
            return [("".join(words), "given")]
        pieces: list[Piece] = []
        for number, word in enumerate(words):
            # Whether a second full word is a middle name or half of the first cannot be told from the lists.
            is_unclear = len(word) > 2 and (person.eastern or not word[0].isupper())
            role: Role = "first" if number == 0 else "given" if is_unclear else "middle"
            pieces += [(gap, None), (word, role)]
        return pieces[1:]

    def _initial(self, word: str) -> str:
        return digraph[0] if self.digraphs and (digraph := _DIGRAPH.match(word)) else word[0].upper()


def any_style(rng: Sampler, *, last_first: float, initials: float, comma: float = 0.5) -> Style:
    """Draw a style, given the chances of surname first, of initials only, and of a comma after a leading surname."""
    inverted, cut = rng.chance(last_first), rng.chance(initials)
    after = rng.one(".", ".", ". ", ". ", "", "", " ") if cut else None
    link = ", " if inverted and rng.chance(comma * (0.4 if after == "" else 1)) else " "
    if after == "." and not inverted and rng.chance(0.1):
        link = ""
    capitals = rng.one("last", "last", "all") if rng.chance(0.1) else ""
    if link == " " and not cut and not capitals and rng.chance(0.4):
        inverted = False  # few lists put the surname first with nothing to show it
    dotted = "." in after if after is not None else rng.chance(0.65)
    return Style(
        inverted,
        link,
        after,
        dotted,
        capitals,
        rng.chance(0.12),
        digraphs=rng.chance(0.15),
        hyphen=rng.one(*"-----–", " -", " - ", "- ") if dotted else "-",
    )
