"""What made-up pages are written with.

The model reads no name's letters and few words outside wording.toml, so names and all other words are random syllables.
"""

import re
import tomllib
from pathlib import Path

from cognomen.training.default.synthesis.draft import Sampler

WORDING: dict[str, dict[str, list[str]]] = {
    language: {kind: terms.split(", ") for kind, terms in kinds.items()}
    for language, kinds in tomllib.loads(Path(__file__).with_name("wording.toml").read_text("utf-8")).items()
}
DEGREES = {"phd": "doctorate", "masters": "master", "undergraduate": "bachelor"}
MARKED = re.compile(r"⟦(\w*) (\w*) (.*?)⟧")  # a name, after its position and whether it is former

_LANGUAGES = [*WORDING, *["en"] * 9, "ja", "zh"]
_LETTERS = {"ja": "亜井宇江尾加木久毛古佐志", "zh": "安白陈丁方高何江孔林马宁", "ko": "가나더로무비서오주치코태"}
_KINDS = {
    "faculty": ("faculty", "faculty", "head"),
    "postdoc": ("postdoc",) * 6 + ("fellow",),
    "student": ("student", "graduate"),
    "staff": ("staff", "staff", "researcher"),
}


class Phrases:
    """In one language, drawn at random."""

    def __init__(self, rng: Sampler) -> None:
        self.rng, self.language = rng, rng.pick(_LANGUAGES)
        self.has_two_scripts = self.language in _LETTERS and rng.chance(0.3)
        self.has_initials = rng.chance(0.4 if self.language in ("ru", "uk") else 0.04)

    def maybe(self, probability: float, text: str) -> str:
        return text if self.rng.chance(probability) else ""

    def name(self, position: str = "", former: bool = False, short: bool = False) -> str:
        """A name, between marks that hold its labels."""
        given, last = self.words(1), self.words(1)
        if self.language not in _LETTERS:
            return f"⟦{position} {former} {f'{given[0]}.' if short or self.has_initials else given} {last}⟧"
        latin = f" (⟦{position} {former} {self._syllables()} {self._syllables()}⟧)"
        return f"⟦{position} {former} {last} {given}⟧" + latin * (self.has_two_scripts and bool(position))

    def role(self, position: str, plural: bool = False) -> str:
        if position in DEGREES and self.rng.chance(0.1):
            return " ".join(self.rng.sample([self.term(DEGREES[position]), self.term("student", plural)], 2))
        return self.term(self.rng.pick(_KINDS.get(position, (position,))), plural)

    def term(self, kind: str, plural: bool = False) -> str:
        terms = WORDING[self.language].get(kind) or WORDING["en"][kind]
        term = terms[int(len(terms) * self.rng.random() ** 2.5)]
        term = (term + "s" * (plural and term[-1] == "*" and self.language in ("en", "es", "fr", "pt"))).replace(
            "*", ""
        )
        return term[0].upper() + term[1:] if self.rng.chance(0.8) else term

    def adviser(self) -> str:
        title = f"{self.term(self.rng.one('title', 'faculty'))} " * self.rng.chance(0.5)
        names = self.rng.one(", ", " and ").join(self.name() for _ in range(self.rng.one(1, 1, 2, 3)))
        return f"{self.term('adviser')}{self.rng.one(': ', ' ')}{title}{names}"

    def place(self) -> str:
        return f"{self.words(1)} {self.term('institution') * self.rng.chance(0.75)}".strip()

    def contact(self) -> str:
        return self.term("contact") + self.rng.one("", ": xx@example.org")

    def words(self, count: int) -> str:
        """Among several, one may happen to be a term."""
        rng, letters = self.rng, _LETTERS.get(self.language)
        words = ["".join(rng.choices(letters, k=2)) if letters else self._syllables() for _ in range(count)]
        if count > 4 and rng.chance(0.25):
            words[rng.randrange(1, count)] = self.term(rng.pick(list(WORDING["en"])))
        return ("" if letters else " ").join(words).capitalize()

    def _syllables(self) -> str:
        return "".join(self.rng.pick("bfgklvz") + self.rng.pick("aiou") for _ in range(3)).capitalize()
