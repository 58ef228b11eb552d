"""Made-up pages that list real titles in the layouts of homepages, among what else such pages hold.

No real page has its titles marked, and few print "with X and Y", cards, or Chinese, Japanese or Korean references.
"""

import re
from dataclasses import replace
from string import ascii_uppercase, punctuation

from cognomen.document import Document, Name, Part
from cognomen.structure import Element, ElementKind
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.default.synthesis.styles import any_style
from cognomen.training.works.examples import Example, Span, labelled
from cognomen.training.works.materials import ENGLISH, WORDING, Materials, Pools
from cognomen.works.model import AUTHOR, DATELINE, EDITOR, OTHER, TITLE, VENUE, WITH, YEAR

_LANGUAGES = [ENGLISH] * 22 + "de de de fr es pt pt it nl ru ru ja ja ja zh zh ko".split()
_UNSPACED = ("ja", "zh")
_WORKS = ["Work"] * 11 + ["Cited"] * 3 + ["Own"] * 4 + ["Volume", "Talk"]
_OTHERS = ["People", "People", "Life", "Life", "News", "News", "Meeting"]
_LABELLED = {"A": AUTHOR, "C": AUTHOR, "E": EDITOR, "W": WITH, "T": TITLE, "V": VENUE, "Y": YEAR, "D": DATELINE}
_SIZES = {
    "A": (1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6, 9),
    "C": (1, 1, 2, 2, 3, 4),
    "E": (1, 2, 2, 3, 4),
    "N": (1, 2, 2, 3, 6),
}
_CHOICE = re.compile(r"<(~?)([^<>]*)>")
_RULE = re.compile(r"\{([\w#]+)\}")


def made_page(materials: Materials, rng: Sampler) -> Example:
    page = _Page(materials, rng)
    page.surroundings("Menu")
    for _ in range(rng.one(1, 1, 2, 2, 3)):
        page.section(rng.pick(_WORKS if rng.chance(0.7) else _OTHERS))
    page.surroundings("Footer")
    example = Example(Document(page.text, names=tuple(page.names)), page.spans, page.starts)
    if rng.chance(0.45):
        elements = sorted(
            [Element(0, len(page.text), "box"), *page.elements], key=lambda element: (element.start, -element.end)
        )
        return replace(example, document=replace(example.document, structure=tuple(elements)))
    if page.language == ENGLISH and rng.chance(0.4):
        return example.on_one_line()
    if rng.chance(0.12):  # as text from a PDF, or typed at a fixed width
        wrapped = re.sub(rf"(.{{{rng.randint(60, 95)},}}?) ", "\\1\n", page.text)
        return replace(example, document=replace(example.document, text=wrapped))
    return example


def refilled(reference: Example, materials: Materials, rng: Sampler) -> Example:
    """A real reference with another title and venue, so that its style is learnt rather than its words."""
    pools = {TITLE: materials.titles, VENUE: materials.venues}
    for place in range(len(reference.spans)):
        start, end, labels = reference.spans[place]
        if (label := min(labels)) in pools and reference.document.text[start:end].isascii() and rng.chance(0.8):
            reference = reference.replacing(start, end, rng.pick(rng.pick(pools[label])[ENGLISH]).strip(punctuation))
    return reference


class _Page:
    """A page being written. ``_habits`` holds the choices that a list keeps from entry to entry."""

    def __init__(self, materials: Materials, rng: Sampler) -> None:
        self._materials, self._rng = materials, rng
        self.language = self._language = rng.pick(_LANGUAGES)
        self.text = ""
        self.names: list[Name] = []
        self.spans: list[Span] = []
        self.starts: list[int] = []
        self.elements: list[Element] = []
        self._habits: dict[tuple[str, str], str] = {}
        self._style = any_style(rng, last_first=0, initials=0)
        self._number = 0

    def surroundings(self, rule: str) -> None:
        rng, start = self._rng, len(self.text)
        self._language, self._habits = self.language, {}
        if rng.chance(0.25):
            real = rng.pick(self._materials.other_pages)
            self.text += (real[:250].rpartition(" ")[0] if rule == "Menu" else real[-250:].partition(" ")[2]).strip()
        elif rng.chance(0.7):
            self._write(f"{{{rule}}}")
        if len(self.text) > start:
            if rng.chance(0.5):
                self._mark(start, "navigation" if rule == "Menu" else "footer")
            self.text += "\n"

    def section(self, kind: str) -> None:
        rng, is_of_works = self._rng, kind in _WORKS
        self._language, self._habits = self.language, {}
        self._style = any_style(rng, last_first=0.4 * (kind == "Work"), initials=0.55 if is_of_works else 0.15)
        if rng.chance(0.8):
            heading = f"{{{kind.replace('Cited', 'Work')}Heading}}" if rng.chance(0.88) else "{Topic}"
            self._heading(heading + "<|||:>", level=2)
        if is_of_works and rng.chance(0.12):
            start = len(self.text)
            self._write("{Filter}")
            if rng.chance(0.5):
                self._mark(start, "navigation")
            self.text += "\n"
        is_dated, english = rng.chance(0.3), rng.one(0, 0, 0.5, 1)
        gap, level = rng.one("\n", "\n", "\n", "\n", "\n\n"), rng.one(2, 3, 3)
        element: ElementKind | None = rng.one("item", "item", "box", "box", None)
        top = len(self.text)
        for self._number in range(1, rng.one(2, 3, 4, 5, 6, 8)):
            self._language = self.language
            if is_dated and (self._number == 1 or rng.chance(0.4)):
                dateline = "{Dateline}" if rng.chance(0.9) else "{Undated}"
                self._heading(dateline, level)
            self._language = ENGLISH if rng.chance(english) else self.language
            start, habits = len(self.text), self._habits
            self._habits = {} if rng.chance(0.06) else habits
            if is_of_works:
                self._work(kind)
            else:
                self._write(f"<||||- |{{i}}. >{{{kind}}}")
            self._habits = habits
            if element:
                self._mark(start, "row" if "\t" in self.text[start:] else element, pattern=top + 1)
            self.text += gap
        if not is_dated and rng.chance(0.7):
            self.elements.append(Element(top, len(self.text.rstrip()), "box", top + 2))

    def _heading(self, wording: str, level: int) -> None:
        start = len(self.text)
        self._write(wording)
        if self._habit("heading", "marked", "marked", "marked", "bold") == "marked":
            self.elements.append(Element(start, len(self.text), "heading", level))
        else:
            self._mark(start, "bold")
        self.text += "\n"

    def _work(self, kind: str) -> None:
        start, place = len(self.text), len(self.spans)
        self._write("{Mark}")
        if kind == "Cited":
            self._copy(self._rng.pick(self._materials.references))
        else:
            self._write(f"{{{kind}}}")
        self._write("{Tail}")
        self.starts.append(start)
        self.spans.insert(place, Span(start, len(self.text), frozenset({OTHER})))

    def _copy(self, reference: Example) -> None:
        shift = len(self.text)
        self.text += reference.document.text
        self.spans += [Span(start + shift, end + shift, labels) for start, end, labels in reference.spans]
        for name in reference.document.names:
            self._add_name(name.start + shift, name.text, len(name.parts))

    def _write(self, wording: str) -> None:
        while "<" in wording:
            wording = _CHOICE.sub(self._chosen, wording)
        for number, piece in enumerate(_RULE.split(wording)):
            if number % 2:
                self._expand(piece)
            else:
                self.text += piece[1:] if piece[:1] == "." and self.text.endswith((".", "?", "!")) else piece

    def _chosen(self, choice: re.Match[str]) -> str:
        options = choice[2].split("|")
        return self._rng.pick(options) if choice[1] else self._habit(choice[0], *options)

    def _habit(self, key: str, *options: str) -> str:
        return self._habits.setdefault((self._language, key), self._rng.pick(options))

    def _expand(self, rule: str) -> None:
        start = len(self.text)
        if rule in "ACENn":
            self._people(1 if rule == "n" else self._rng.pick(_SIZES[rule]), are_authors=rule == "A")
        elif (filling := self._filling(rule)) is not None:
            self.text += filling
            if rule == "T" and self._rng.chance(0.05):
                self._about_someone(start)
        else:
            name = {"W": "With", "T": "title", "t": "title", "V": "venue", "v": "venue"}.get(rule, rule)
            options = WORDING[self._language].get(name) or WORDING[ENGLISH][name]
            self._write(self._habit(name, *options) if name[0].isupper() else self._rng.pick(options))
        if rule in _LABELLED:
            self.spans += labelled(self.text, start, len(self.text), _LABELLED[rule])
        if rule in "Tt":
            self._emphasise(start, self._habit(rule, "", "", "bold", "bold", "link", "link", "italic", "heading"))
        elif rule in "Vv":
            self._emphasise(start, self._habit(rule, "", "", "", "italic", "italic", "italic", "bold", "link"))
        elif rule in ("link", "doi"):
            self._mark(start, "link")

    def _about_someone(self, start: int) -> None:
        """Put a name into the title that begins at ``start``."""
        words = self.text[start:].split(" ")
        cut = self._rng.randint(0, len(words))
        self.text = self.text[:start] + "".join(f"{word} " for word in words[:cut])
        self._person()
        self.text += self._rng.one(" ", " ", ": ", "’s ") * (cut < len(words)) + " ".join(words[cut:])

    def _filling(self, rule: str) -> str | None:
        """The text of a rule that is drawn from the materials, rather than spelt out in the wording."""
        rng, materials = self._rng, self._materials
        match rule:
            case "T" | "t" if "title" not in WORDING[self._language]:
                title = self._drawn(rng.pick(materials.titles))
                if self._language != ENGLISH and rng.chance(0.15):  # essays have short titles, which lists have few of
                    title = " ".join(title.split()[: rng.randint(1, 3)])
                casing = self._habit("casing", *["as it is"] * 12, "title", "title", "sentence")
                return {"title": _title_case(title), "sentence": title.capitalize()}.get(casing, title)
            case "V" | "v" | "cited" if rule == "cited" or "venue" not in WORDING[self._language]:
                venue = self._drawn(rng.pick(materials.venues))
                return f"{venue} ({self._filling('acronym')})" if len(venue) > 30 and rng.chance(0.15) else venue
            case "Y" | "y" | "D":
                return str(rng.randint(1975, 2030))
            case "#":
                return str(rng.randint(1, rng.one(12, 99)))
            case "i":
                return str(self._number)
            case "acronym":
                return "".join(rng.choices(ascii_uppercase, k=rng.randint(3, 5)))
            case "doi":
                return f"10.{rng.randint(1000, 9999)}/j.{rng.randint(1, 10**6)}"
            case "topic" | "Topic":
                topic = " ".join(self._drawn(rng.pick(materials.titles), ENGLISH).split()[: rng.randint(2, 6)])
                return topic.lower() if rule == "topic" else topic
            case "word" | "Word":
                return self._drawn(materials.words)
            case "text":
                return self._drawn(materials.sentences)
            case "org" | "place":
                return rng.pick(materials.organisations if rule == "org" else materials.places)
        return None

    def _drawn(self, pools: Pools, language: str | None = None) -> str:
        pool = pools.get(language or self._language, ())
        return self._rng.pick(pool if len(pool) > 20 else pools[ENGLISH])

    def _people(self, count: int, *, are_authors: bool) -> None:
        rng = self._rng
        if self._language in (*_UNSPACED, "ko"):
            comma = last = self._habit(
                "comma", *((", ", "，", "、", "・", ",") if self._language in _UNSPACED else (", ",))
            )
        else:
            comma = self._habit("comma", *[", "] * 12, "; ", "; ", " and ", " · ", " / ", ",")
            word = self._habit("and", *WORDING[self._language].get("and", ("and", "and", "&")))
            last = self._habit("last", comma, f" {word} ", f" {word} ", f"{comma.rstrip()} {word} ")
        marks = self._habit("marks", "", "", "", "", "* * † # ‡ 1 (PI) (*)").split() if are_authors else []
        for number in range(count):
            self.text += "" if not number else last if number == count - 1 else comma
            if are_authors and number and rng.chance(0.01):
                self._write("<~…|...|the {acronym} Consortium|{Topic} Study Group|et al. (including>" + comma)
            self._person()
            self.text += rng.pick(marks) if marks and rng.chance(0.3) else ""
        if are_authors and rng.chance(0.07):
            self._write({"zh": "<等|, 等>", "ja": "<ほか| 他>", "ko": " 외"}.get(self._language, "<,|> et al."))

    def _person(self) -> None:
        rng, start = self._rng, len(self.text)
        if self._language in self._materials.names:
            text, parts = rng.pick(self._materials.names[self._language]), 2
            if self._language == "ru":
                text = self._habit("order", "{} И.О.", "{} И. О.", "И.О. {}").format(
                    max(text.split(), key=len).strip(",")
                )
        else:
            person = self._materials.people.anyone(rng)
            is_lone = self._habit("lone", *[""] * 24, "surnames")
            text, parts = (person.last, 1) if is_lone else (self._style.print(person, rng).text, 2)
        self.text += text
        if not rng.chance(0.015):  # the name model misses a few
            self._add_name(start, text, parts)
        if rng.chance(0.3):
            self._emphasise(start, self._habit("name", "", "bold", "bold", "link"))

    def _add_name(self, start: int, text: str, parts: int) -> None:
        end = start + len(text)
        self.names.append(Name(start, end, text, (Part(start, end, "last"),) * parts))

    def _emphasise(self, start: int, kind: str) -> None:
        if kind == "heading" and self.text[start - 1 : start] == "\n":
            self.elements.append(Element(start, len(self.text), "heading", 4))
        elif kind in ("bold", "italic", "link"):
            self._mark(start, kind)  # type: ignore[arg-type]

    def _mark(self, start: int, kind: ElementKind, pattern: int = 0) -> None:
        self.elements.append(Element(start, len(self.text), kind, pattern))


def _title_case(title: str) -> str:
    return " ".join(word[0].upper() + word[1:] if len(word) > 3 else word for word in title.split())
