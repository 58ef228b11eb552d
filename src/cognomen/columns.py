"""The cells of a spreadsheet's column as evidence for each other's name order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from cognomen.document import GIVEN_ROLES, Column, Document, Name, Order
from cognomen.names.initials import is_initials

Find = Callable[[Sequence[Document]], list[list[Name]]]

_FEWEST_NAMES = 3
_MAJORITY = 0.55
# The model leans towards given names first, so a column printed the other way always has some dissent.
_NEARLY_ALL: dict[Order, float] = {"given-first": 0.96, "last-first": 0.68}
_SURE = 0.6


def with_order(documents: Sequence[Document], find: Find) -> list[Document]:
    """Put the order that a column's names show on its cells. Other documents, and a stated order, pass unchanged.

    The hint is binding, so in a mixed column only the cells that the model doubts get it.
    """
    hinted = list(documents)
    in_mixed_columns: dict[int, Order] = {}
    for index, document in enumerate(documents):
        order, share = _majority(document.column, find) if document.column and not document.order else (None, 0.0)
        if order and share >= _NEARLY_ALL[order]:
            hinted[index] = replace(document, order=order)
        elif order:
            in_mixed_columns[index] = order
    alone = find([documents[index] for index in in_mixed_columns])
    for (index, order), names in zip(in_mixed_columns.items(), alone, strict=True):
        if not any((name.confidence or 1) >= _SURE for name in names if _order(name) not in (order, None)):
            hinted[index] = replace(documents[index], order=order)
    return hinted


@lru_cache(maxsize=32)
def _majority(column: Column, find: Find) -> tuple[Order | None, float]:
    """The commoner order and its share. Each cell is read on its own, and a doubtful name counts for little."""
    votes: dict[Order, list[float]] = {"given-first": [], "last-first": []}
    for name in (name for names in find([Document(cell) for cell in column.sample]) for name in names):
        if order := _order(name):
            votes[order].append((name.confidence or 1.0) ** 2)
    if sum(map(len, votes.values())) < _FEWEST_NAMES:
        return None, 0.0
    order = max(votes, key=lambda order: sum(votes[order]))
    share = sum(votes[order]) / sum(map(sum, votes.values()))
    return (order if share >= _MAJORITY else None), share


def _order(name: Name) -> Order | None:
    """The order of a name that neither a comma nor lone initials give away; only those are open to a hint."""
    roles = [part.role for part in name.parts if part.role != "suffix"]
    if "," in name.text or not name.given or not name.last or all(map(is_initials, name.given.split())):
        return None
    return "given-first" if roles[0] in GIVEN_ROLES else "last-first"
