"""The cells of a spreadsheet's column as evidence for each other's name order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from cognomen.document import GIVEN_ROLES, Document, Name, Order
from cognomen.finder import Finder
from cognomen.names.initials import is_initials

_SAMPLE = 500  # cells
_FEWEST_NAMES = 3
_MAJORITY = 0.55
# The model leans towards given names first, so a column printed the other way always has some dissent.
_NEARLY_ALL: dict[Order, float] = {"given-first": 0.96, "last-first": 0.68}
_SURE = 0.6


def with_column_order(documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
    """Put the order that a column's names show on its rows. Other documents pass unchanged.

    The hint is binding, so in a mixed column only the cells that the model doubts get it.
    """
    for source, run in groupby(documents, _spreadsheet):
        if source is None or not finder.has_parts:
            yield from run
            continue
        rows = list(run)
        order, share = _majority(finder.pipe(rows[:: max(1, len(rows) // _SAMPLE)]))
        if order is None:
            yield from rows
        elif share >= _NEARLY_ALL[order]:
            yield from (replace(row, order=order) for row in rows)
        else:
            for row, alone in zip(rows, finder.pipe(rows), strict=True):
                against = (name for name in alone.names if _order(name) not in (order, None))
                yield row if any((name.confidence or 1) >= _SURE for name in against) else replace(row, order=order)


def _spreadsheet(document: Document) -> str | None:
    is_row = isinstance(document.fields.get("row"), dict) and document.order is None
    return document.id.rstrip("0123456789") if is_row else None


def _majority(rows: Iterable[Document]) -> tuple[Order | None, float]:
    """The commoner order and its share. Each cell was read on its own, and a doubtful name counts for little."""
    votes: dict[Order, list[float]] = {"given-first": [], "last-first": []}
    for name in (name for row in rows for name in row.names):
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
