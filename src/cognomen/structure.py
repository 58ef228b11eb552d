"""What a source's markup or fonts say of its text, beyond the lines."""

from typing import Literal, NamedTuple

ElementKind = Literal[
    "heading", "row", "byline", "reference", "members", "item", "box", "cell", "spanned",
    "bold", "italic", "link", "badge", "navigation", "footer",
]  # fmt: skip


class Element(NamedTuple):
    """A range of the text that the source marks. Elements nest, and come in order of their start, the outer first.

    An ``item`` is one of a list. A ``box`` is anything else that holds several lines together: a card, a column, the
    whole text. ``spanned`` is empty, and says at the start of a row that a cell of an earlier row reaches into it.
    A ``badge`` is a label, such as a venue's acronym, that only a style sheet parts from the word that follows it.

    ``level`` is a heading's rank, from 1; a cell's column, from 0; and for items and boxes a number that those share
    which are built alike, as the cards of a page are.
    """

    start: int
    end: int
    kind: ElementKind
    level: int = 0
