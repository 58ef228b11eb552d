"""The cells of a spreadsheet's column as evidence for each other's name order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cognomen.document import GIVEN_ROLES, Document, Name, Order
from cognomen.finder import Finder
from cognomen.tagging.spelling import is_initials

_SAMPLE = 300  # cells
_FEWEST_NAMES = 4
_MAJORITY = 0.7
_NEARLY_ALL = 0.9
_SURE = 0.9


def with_column_order(documents: Iterable[Document], finder: Finder) -> Iterator[Document]:
    """Put the order that most of a column's names show on each of its rows. Other documents pass unchanged.

    In a mixed column, a cell that the model is sure about keeps its own reading.
    """
    for source, run in groupby(documents, _spreadsheet):
        if source is None or not finder.has_parts:
            yield from run
            continue
        rows = list(run)
        order, share = _majority(rows, finder)
        if order is None:
            yield from rows
        elif order == "last-first" and share >= _NEARLY_ALL:
            # The model leans towards given names first, and so may be sure of "Martin Thomas" and still be wrong.
            yield from (replace(row, order=order) for row in rows)
        else:
            for row, alone in zip(rows, finder.pipe(rows), strict=True):
                against = (name for name in alone.names if _order(name) not in (order, None))
                yield row if any((name.confidence or 0) >= _SURE for name in against) else replace(row, order=order)


def _spreadsheet(document: Document) -> str | None:
    is_row = isinstance(document.fields.get("row"), dict) and document.order is None
    return document.id.rstrip("0123456789") if is_row else None


def _majority(rows: Sequence[Document], finder: Finder) -> tuple[Order | None, float]:
    """The model reads a sample of the cells as one list, in which it weighs each name against the others."""
    cells = [row.text for row in rows if row.text.strip()]
    names = finder.find("\n".join(cells[:: max(1, len(cells) // _SAMPLE)]))
    votes: dict[Order, list[float]] = {"given-first": [], "last-first": []}
    for name in names:
        if order := _order(name):
            votes[order].append(name.confidence or 1.0)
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
