"""What one epoch of the default recipe reads: a fresh draw from each labelled set, varied, plus synthetic text."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from cognomen.document import Document, Name
from cognomen.names.scripts import script_of
from cognomen.tagging.assembly import shifted
from cognomen.training.default.synthesis import cells, layouts, mentions, pages, world
from cognomen.training.default.synthesis.draft import (
    Draft,
    Printed,
    Sampler,
    T,
    in_latin,
    joined,
    to_document,
    to_draft,
)
from cognomen.training.default.synthesis.materials import Materials
from cognomen.training.default.synthesis.traditions import Tradition, with_western_parts
from cognomen.training.default.synthesis.variation import (
    damaged,
    in_other_words,
    with_marks,
    with_other_people,
    with_surname_of,
)

_LONGEST_DRAW = 12_000  # characters; a longer page is read in stretches, or a few pages would fill an epoch
_LAYOUTS = {  # with their characters, for each one of ``Mixture.synthetic``
    layouts.site_list: 0.175,
    layouts.one_site: 0.025,
    layouts.bibliography: 0.135,
    layouts.first_author_inverted: 0.015,
    layouts.byline: 0.09,
    layouts.plain_list: 0.11,
    layouts.unpunctuated_list: 0.035,
    mentions.sentences: 0.2,
    pages.staff_table: 0.09,
    pages.publication_cards: 0.025,
    pages.homepage_heading: 0.05,
    pages.laboratory: 0.075,
    cells.one_name: 0.015,
    cells.body: 0.015,
    layouts.typeset_byline: 0.08,
}
_WORLD_LAYOUTS = {world.name_list: 0.35, world.byline: 0.15, world.references: 0.35, world.sentence: 0.15}
_SINGLE_NAMES, _SINGLE_WORLD_NAMES = 0.08, 0.5  # beside the other synthetic text, as a share of it
_IN_TWO_SCRIPTS = 0.3  # likewise
_NAMES_CUT_OUT = 3000  # an epoch
_TWO_PLAIN_WORDS = re.compile(r"[A-Z][^,]*[a-z] [A-Z][a-z][^,]*$")
_FEWEST_IN_SCRIPT = 20  # names


@dataclass(frozen=True)
class Source:
    """Labelled documents, the characters to draw from them in an epoch, and the share that gets other people.

    Those come from ``tradition`` if the documents are not in English. Single names swap surnames among themselves.
    With a ``vocabulary``, its words take the place of the documents' own.
    """

    documents: Sequence[Document]
    characters: int
    swapped: float = 0.4
    tradition: Tradition | None = None
    vocabulary: Sequence[str] = ()


@dataclass(frozen=True)
class Mixture:
    """``synthetic`` is roughly in characters an epoch, as is the number beside each of ``traditions``.

    Without ``materials`` no English text is synthesised, and no name in it is swapped.
    """

    sources: Sequence[Source]
    materials: Materials | None = None
    synthetic: int = 0
    traditions: Sequence[tuple[Tradition, int]] = ()

    @property
    def sets(self) -> list[Sequence[Document]]:
        return [source.documents for source in self.sources]

    @property
    def scripts(self) -> set[str]:
        """The scripts of which it has enough names to teach."""
        names = Counter(script_of(name.text[0]) for documents in self.sets for d in documents for name in d.names)
        return {"Latin", *(script for script, count in names.items() if script and count >= _FEWEST_IN_SCRIPT)}

    @property
    def description(self) -> object:
        shares = [(source.characters, source.swapped) for source in self.sources]
        return [shares, bool(self.materials), self.synthetic, [(own.name, size) for own, size in self.traditions]]

    def draw(self, seed: int) -> tuple[list[Document], list[Document]]:
        """Return an epoch's running texts, and its strings that are known to be one name."""
        rng = Sampler(seed)
        texts: list[Document] = []
        names: list[Document] = []
        for source in self.sources:
            single = are_single_names(source.documents)
            for document in _up_to(source.characters, self._varied(source, rng, single=single)):
                (names if single and rng.chance(0.85) else texts).append(document)
        # These teach the parser, even where all the labelled documents are running text.
        divided = [name for document in texts for name in document.names if _stands_alone(name)]
        cut_out = rng.sample(divided, min(len(divided), _NAMES_CUT_OUT))
        names += [Document(name.text, names=(shifted(name, -name.start),)) for name in cut_out]
        if materials := self.materials:
            for layout, share in _LAYOUTS.items():
                texts += _up_to(share * self.synthetic, _synthesised(layout, materials, rng))
            names += _up_to(_SINGLE_NAMES * self.synthetic, _synthesised(cells.one_name, materials, rng))
        for tradition, size in self.traditions:
            for world_layout, share in _WORLD_LAYOUTS.items():
                texts += _up_to(share * size, _synthesised(world_layout, tradition, rng))
            if materials and tradition.language.script != "Latin":
                texts += _up_to(
                    _IN_TWO_SCRIPTS * size, _synthesised(partial(pages.two_scripts, materials), tradition, rng)
                )
            names += _up_to(_SINGLE_WORLD_NAMES * size, _synthesised(world.one_name, tradition, rng))
        return texts, [document for document in names if document.names]

    def _varied(self, source: Source, rng: Sampler, *, single: bool) -> Iterator[Document]:
        """Endlessly yield the source's documents; pieces of one work, such as its references, often come together."""
        works = [
            work[start : start + 8]
            for _, group in groupby(
                source.documents, key=lambda document: document.id.partition("#")[0] or id(document)
            )
            for work in [list(group)]
            for start in range(0, len(work), 8)
        ]
        while True:
            for work in rng.sample(works, len(works)):
                drafts = [to_draft(document) for document in work]
                if not single and len(drafts) > 1 and rng.chance(0.4):
                    drafts = [joined(drafts, rng.one("\n", "\n", " "))]
                for draft in drafts:
                    yield to_document(self._variant(_stretch(draft, rng), source, rng, single=single))

    def _variant(self, draft: Draft, source: Source, rng: Sampler, *, single: bool) -> Draft:
        if source.tradition:
            if rng.chance(source.swapped):
                draft = source.tradition.with_other_people(draft, rng)
                if self.materials and source.tradition.language.script != "Latin":
                    draft = with_other_people(draft, self.materials.people, rng)
            return damaged(with_western_parts(draft), rng, in_english=False)
        if single:
            other = to_draft(rng.pick(source.documents))
            draft = with_surname_of(other, draft) if self.materials and rng.chance(source.swapped) else draft
        elif self.materials and rng.chance(source.swapped):
            draft = with_other_people(draft, self.materials.people, rng)
            draft = with_marks(draft, rng) if rng.chance(0.06) else draft
        if source.vocabulary:
            draft = in_other_words(draft, source.vocabulary, rng)
        in_english = all(in_latin(item) for item in draft if isinstance(item, Printed))
        return draft if single and rng.chance(0.6) else damaged(draft, rng, in_english=in_english)


def _stands_alone(name: Name) -> bool:
    """Whether a name's parts can be told without its list, which "Roe Ida" needs."""
    return len(name.parts) > 1 and not (name.parts[0].role == "last" and _TWO_PLAIN_WORDS.match(name.text))


def are_single_names(documents: Sequence[Document]) -> bool:
    """Whether each document is little more than one name."""
    if any(len(document.names) != 1 for document in documents):
        return False
    return sum(len(d.names[0].text) for d in documents) > 0.7 * sum(len(d.text) for d in documents)


def mixture_of(sets: Sequence[Sequence[Document]], materials: Materials | None) -> Mixture:
    """Mix a user's files: an epoch reads a small file many times over and a sample of a large one."""
    sizes = [sum(len(document.text) for document in documents) for documents in sets]
    shares = [int(min(max(size, min(30 * size, 100_000)), 1_000_000)) for size in sizes]
    return Mixture(list(map(Source, sets, shares)), materials, sum(shares) // 2)


def _synthesised(layout: Callable[[T, Sampler], Draft], materials: T, rng: Sampler) -> Iterator[Document]:
    while True:
        yield to_document(damaged(layout(materials, rng), rng, in_english=isinstance(materials, Materials)))


def _up_to(characters: float, documents: Iterator[Document]) -> Iterator[Document]:
    while characters > 0:
        document = next(documents)
        characters -= len(document.text) + 1
        yield document


def _stretch(draft: Draft, rng: Sampler) -> Draft:
    size = sum(len(item if isinstance(item, str) else item.text) for item in draft)
    if size <= _LONGEST_DRAW:
        return draft
    items = max(3, len(draft) * _LONGEST_DRAW // size)
    start = max(0, rng.randint(-items // 2, len(draft) - items // 2))
    return draft[start : start + items]
