"""The cells of a column as evidence for each other's name order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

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


def with_order(cells: Sequence[Document], majorities: Sequence[Majority | None], find: Find) -> list[Document]:
    """Put the order of its column's names on each cell, unless one is stated.

    The hint is binding, so in a mixed column only the cells that the model doubts get it.
    """
    hinted = list(cells)
    in_mixed_columns: dict[int, Order] = {}
    for index, (cell, majority) in enumerate(zip(cells, majorities, strict=True)):
        if cell.order or not majority:
            continue
        if majority.share >= _NEARLY_ALL[majority.order]:
            hinted[index] = replace(cell, order=majority.order)
        else:
            in_mixed_columns[index] = majority.order
    alone = find([cells[index] for index in in_mixed_columns])
    for (index, order), names in zip(in_mixed_columns.items(), alone, strict=True):
        if not any((name.confidence or 1) >= _SURE for name in names if _order(name) not in (order, None)):
            hinted[index] = replace(cells[index], order=order)
    return hinted


def _order(name: Name) -> Order | None:
    """The order of a name that neither a comma nor lone initials give away; only those are open to a hint."""
    roles = [part.role for part in name.parts if part.role != "suffix"]
    if "," in name.text or "،" in name.text or not name.given or not name.last:
        return None
    if all(map(is_initials, name.given.split())):
        return None
    return "given-first" if roles[0] in GIVEN_ROLES else "last-first"
