"""The cells of a column as evidence for each other's name order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cognomen.columns.evidence import sureness
from cognomen.document import GIVEN_ROLES, Document, Name, Order
from cognomen.names.initials import is_initials

Find = Callable[[Sequence[Document]], list[list[Name]]]

_FEWEST_NAMES = 3
_MAJORITY = 0.55
# The model leans towards given names first, so a column printed the other way always has some dissent.
_NEARLY_ALL: dict[Order, float] = {"given-first": 0.96, "last-first": 0.68}
_SURE = 0.6


class Majority(NamedTuple):
    order: Order
    share: float


def majority_of(names: Iterable[Name]) -> Majority | None:
    """The commoner order, if there is one. A doubtful name counts for little."""
    votes: dict[Order, list[float]] = {"given-first": [], "last-first": []}
    for name in names:
        if order := _order(name):
            votes[order].append((name.confidence or 1.0) ** 2)
    if sum(map(len, votes.values())) < _FEWEST_NAMES:
        return None
    order = max(votes, key=lambda order: sum(votes[order]))
    share = sum(votes[order]) / sum(map(sum, votes.values()))
    return Majority(order, share) if share >= _MAJORITY else None


def found_in_order(cells: Sequence[Document], majorities: Sequence[Majority | None], find: Find) -> list[Document]:
    """Return the cells with their names, found in the order of their column unless one is stated.

    An order is binding, so in a mixed column a cell that the model surely reads the other way does not get it.
    """
    mixed = {
        index: majority.order
        for index, (cell, majority) in enumerate(zip(cells, majorities, strict=True))
        if majority and not cell.order and majority.share < _NEARLY_ALL[majority.order]
    }
    dissenting = {
        index
        for index, names in zip(mixed, find([cells[index] for index in mixed]), strict=True)
        if any(sureness(name) >= _SURE for name in names if _order(name) not in (mixed[index], None))
    }
    ordered = [
        replace(cell, order=majority.order) if majority and not cell.order and index not in dissenting else cell
        for index, (cell, majority) in enumerate(zip(cells, majorities, strict=True))
    ]
    return [replace(cell, names=tuple(names)) for cell, names in zip(ordered, find(ordered), strict=True)]


def _order(name: Name) -> Order | None:
    """The order of a name that neither a comma nor lone initials give away; only those are open to a hint."""
    roles = [part.role for part in name.parts if part.role != "suffix"]
    if "," in name.text or "،" in name.text or not name.given or not name.last:
        return None
    if all(map(is_initials, name.given.split())):
        return None
    return "given-first" if roles[0] in GIVEN_ROLES else "last-first"
