"""Made-up pages that list real references in the layouts of homepages, beside lists of people who wrote nothing.

The labelled pages are few, and hardly any of them prints "with X and Y", talks or grants.
"""

import re
from collections.abc import Iterator, Sequence
from random import Random

from cognomen.document import Document, Name, Part

Labelled = tuple[Document, list[list[Name]]]  # a page, and the authors of each of its works

# {A} are a work's authors, {N} several other people, {n} one other person, {T} a title, {V} a venue and {Y} a year.
_WORKS = {
    "Publications|Selected Papers|Preprints|Recent work|": (
        "{A}. {T}. {V}, {Y}.",
        "{A} ({Y}). {T}. {V}.",
        '{A}, "{T}," {V}, {Y}.',
        "{A}: {T}. {V}",
        "{A} ({Y}). {T}. In {N} (Eds.), {V}.",
        "{A}. {T}. In {N}, editors, {V}, {Y}.",
        "{A}. {T}. {V}, edited by {N}. {Y}.",
        "{A}, {T}, {V}, Eds. {N}, pp. 1-9, {Y}.",
        "{A}. {T}. {V} ({N}, eds), {Y}.",
        "{T}. {A}. {V}, {Y}.",
        "{T}\n{A}\nAbstract",
        "{T}, by {A}. {V} ({Y})",
        "“{T}”, {A}, {V}, {Y}",
        "{T}\n{A}\n{V}, {Y}",
        "{T} [pdf]\n{A}.\nIn {V} {Y}",
        "{A}\n{T}\n{V} {Y}",
        "{T} (with {A}), {V}, {Y}.",
        "{T}, with {A}. {V} ({Y}).",
        "“{T}” (joint with {A})\n{V}, {Y}",
        "{T}\nwith {A}\n{V}, {Y}",
        "{T}. With {A}. {Y}.",
        '"{T}" (with {A}), {V}, {Y}.',
        '"{T}," with {A}, {V} ({Y}).',
        "{T} (with {A})\n{V} {Y}",
    ),
    "Talks|Presentations": ("{A}. {T}. Talk at {V}, {Y}.", "{A} ({Y}). {T}. Poster presented at {V}."),
    "Grants|Funding": (
        "{T}. National Science Foundation, {Y}. PIs: {A}.",
        "{A}. {T}. Research Council grant, {Y}, $250,000.",
    ),
    "Patents": ("{A}. {T}. US Patent 7,000,000, {Y}.",),
}
_PEOPLE = {
    "Students|Alumni|Former students|Theses supervised": (
        "{n}, PhD {Y}. {T}.",
        "{n} (MSc, {Y}), co-advised with {N}",
        "{n}, {Y}. Thesis: “{T}” (co-supervised with {N})",
        "{Y}: {N}",
        "PhD students: {N}.",
    ),
    "Education|Biography": (
        "PhD, {Y}. Thesis: {T}. Advisors: {N}.",
        "Dissertation ({Y}): {T}. Committee: {N}",
        "In {Y} I was a postdoc with {N}, working on {T}.",
    ),
    "News|": (
        "{Y}: Congratulations to {N} on their paper at {V}!",
        "{Y}: {N} have joined the lab.",
        "{N} presented our work at {V} in {Y}.",
        "{Y}: Our paper on {T} was accepted at {V}. Well done, {N}!",
        "{Y}: Gave a talk at {V}. Thanks to my hosts, {N}.",
    ),
    "Awards|Honors|": ("Best Paper Award, {V} (with {N}), {Y}", "{Y}. Research Prize (shared with {N})"),
    "Service|Teaching|Collaborators": (
        "{V}, {Y} (co-organized with {N})",
        "{T} (co-taught with {N}), Spring {Y}",
        "Collaborators: {N}",
        "Invited panelist, {V}, organized by {N}, {Y}.",
        "Program chairs: {N}. {V} {Y}",
    ),
}
_FIELD = re.compile(r"(\{\w\})")
_MARKS = ("", "", "", "- ", "{}. ", "[{}] ")


def made_pages(references: Sequence[Document], count: int, random: Random) -> Iterator[Labelled]:
    """``references`` each read "Authors. Title. Venue.", with their authors as names."""
    for _ in range(count):
        page = _Page(references, random)
        for sections in random.choices([_WORKS, _PEOPLE], k=random.randint(1, 3)):
            headings = random.choice(list(sections))
            page.text += random.choice(headings.split("|")) + "\n"
            layout, mark = random.choice(sections[headings]), random.choice(_MARKS)
            for number in range(1, random.randint(2, 6)):
                page.add(mark.format(number) + layout)
        yield Document(page.text, names=tuple(page.names)), page.works


class _Page:
    def __init__(self, references: Sequence[Document], random: Random) -> None:
        self._references, self._random = references, random
        self.text = ""
        self.names: list[Name] = []
        self.works: list[list[Name]] = []

    def add(self, layout: str) -> None:
        reference = self._random.choice(self._references)
        title, _, venue = reference.text[reference.names[-1].end :].strip(". ").rpartition(". ")
        values = {"{T}": title, "{V}": re.sub(r",? \d{4}$", "", venue), "{Y}": str(self._random.randint(1990, 2026))}
        for piece in _FIELD.split(layout):
            if piece == "{A}":
                self.works.append(self._copy(reference, reference.names[: self._random.choice([1, 2, 3, 30, 30])]))
            elif piece in ("{N}", "{n}"):
                other = self._random.choice(self._references)
                self._copy(other, other.names[: 1 if piece == "{n}" else self._random.choice([1, 2, 2, 3, 9])])
            else:
                self.text += values.get(piece, piece)
        self.text += "\n"

    def _copy(self, source: Document, names: Sequence[Name]) -> list[Name]:
        shift = len(self.text) - names[0].start
        self.text += source.text[names[0].start : names[-1].end]
        copies = [
            Name(
                name.start + shift,
                name.end + shift,
                name.text,
                tuple(Part(start + shift, end + shift, role) for start, end, role in name.parts),
            )
            for name in names
        ]
        self.names += copies
        return copies
