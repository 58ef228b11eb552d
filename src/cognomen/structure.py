"""What a source's markup or fonts say of its text, beyond the lines."""

from typing import Literal, NamedTuple

ElementKind = Literal["heading", "item", "row", "cell", "emphasis", "card"]


class Element(NamedTuple):
    """A range of the text that the source marks. Elements may nest. ``level`` is a heading's, from 1."""

    start: int
    end: int
    kind: ElementKind
    level: int = 0
