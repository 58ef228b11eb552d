"""What one epoch of the default recipe reads: a fresh draw from each labelled set, varied, plus synthetic text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cognomen.document import Document
from cognomen.training.default.synthesis import layouts
from cognomen.training.default.synthesis.draft import Dice, Draft, joined, to_document, to_draft
from cognomen.training.default.synthesis.stock import Stock
from cognomen.training.default.synthesis.variation import damaged, with_other_people

_LONGEST_DRAW = 12_000  # characters; a longer page is read in stretches, or a few pages would fill an epoch
_LAYOUTS: dict[Callable[[Stock, Dice], Draft], float] = {
    layouts.site_list: 0.33,
    layouts.staff_table: 0.16,
    layouts.bibliography: 0.3,
    layouts.byline: 0.07,
    layouts.sentences: 0.13,
    layouts.ideographic_list: 0.01,
}


@dataclass(frozen=True)
class Source:
    """Labelled documents, the characters to draw from them in an epoch, and the share that gets other people."""

    documents: Sequence[Document]
    characters: int
    swapped: float = 0.4


@dataclass(frozen=True)
class Mixture:
    """``synthetic`` is in characters an epoch. Without a ``stock`` nothing is synthesised and no name is swapped."""

    sources: Sequence[Source]
    stock: Stock | None = None
    synthetic: int = 0

    @property
    def sets(self) -> list[Sequence[Document]]:
        return [source.documents for source in self.sources]

    @property
    def description(self) -> object:
        return [[(source.characters, source.swapped) for source in self.sources], bool(self.stock), self.synthetic]

    def draw(self, seed: int) -> tuple[list[Document], list[Document]]:
        """Return an epoch's running texts, and its strings that are known to be one name."""
        dice = Dice(seed)
        texts: list[Document] = []
        names: list[Document] = []
        for source in self.sources:
            lone = all(len(document.names) == 1 and len(document.text) < 100 for document in source.documents)
            for document in _up_to(source.characters, self._varied(source, dice, join=not lone)):
                (names if lone and dice.chance(0.85) else texts).append(document)
        if stock := self.stock:
            for layout, share in _LAYOUTS.items():
                texts += _up_to(share * self.synthetic, _synthesised(layout, stock, dice))
            names += _up_to(0.025 * self.synthetic, _synthesised(layouts.one_name, stock, dice))
        return texts, names

    def _varied(self, source: Source, dice: Dice, *, join: bool) -> Iterator[Document]:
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
            for work in dice.sample(works, len(works)):
                drafts = [to_draft(document) for document in work]
                if join and len(drafts) > 1 and dice.chance(0.4):
                    drafts = [joined(drafts, dice.one("\n", "\n", " "))]
                for draft in drafts:
                    draft = _stretch(draft, dice)
                    if self.stock and dice.chance(source.swapped):
                        draft = with_other_people(draft, self.stock.people, dice)
                    yield to_document(damaged(draft, dice))


def mixture_of(sets: Sequence[Sequence[Document]], stock: Stock | None) -> Mixture:
    """Mix a user's files: an epoch reads a small file many times over and a sample of a large one."""
    sizes = [sum(len(document.text) for document in documents) for documents in sets]
    shares = [int(min(max(size, min(30 * size, 100_000)), 1_000_000)) for size in sizes]
    return Mixture(list(map(Source, sets, shares)), stock, sum(shares) // 2)


def _synthesised(layout: Callable[[Stock, Dice], Draft], stock: Stock, dice: Dice) -> Iterator[Document]:
    while True:
        yield to_document(damaged(layout(stock, dice), dice))


def _up_to(characters: float, documents: Iterator[Document]) -> Iterator[Document]:
    while characters > 0:
        document = next(documents)
        characters -= len(document.text) + 1
        yield document


def _stretch(draft: Draft, dice: Dice) -> Draft:
    size = sum(len(item if isinstance(item, str) else item.text) for item in draft)
    if size <= _LONGEST_DRAW:
        return draft
    items = max(3, len(draft) * _LONGEST_DRAW // size)
    start = max(0, dice.randint(-items // 2, len(draft) - items // 2))
    return draft[start : start + items]
