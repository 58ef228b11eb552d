"""A spreadsheet's rows as one annotation, and back. So a column is corrected like any text, and exported by row."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import Any, get_args

from cognomen.corpus.store_values import Annotation, Choice, Dispute, Label, Row, accepted
from cognomen.document import Doubt, Name, Part
from cognomen.structure import Element

# The fields that hold ranges of the text: an annotation's, and those of the ranges themselves.
_RANGES = "labels disputes structure ignore dismissed unread changed doubts settled blocks organisations".split()
_WITHIN = {Name: ("parts",), Doubt: ("alternative",), Dispute: get_args(Choice)}


def joined(source: str, rows: Sequence[Annotation]) -> Annotation:
    """Return the table of these rows. It is reviewed if all were; else the reviewed rows' names count as accepted."""
    reviewed = all(row.reviewed for row in rows)
    if not reviewed:
        rows = [replace(r.settling(lambda _: True), labels=accepted(r.labels)) if r.reviewed else r for r in rows]
    starts = list(accumulate((len(row.text) + 1 for row in rows[:-1]), initial=0))
    placed = list(zip(rows, starts, strict=True))
    positioned: dict[str, Any] = {
        key: tuple(_shifted(item, start) for row, start in placed for item in getattr(row, key)) for key in _RANGES
    }
    return Annotation(
        id=source,
        text="\n".join(row.text for row in rows),
        rows=tuple(Row(start, start + len(row.text), row.id.removeprefix(source), row.fields) for row, start in placed),
        reviewed=reviewed,
        searched=True,
        uncertain=any(row.uncertain for row in rows),
        comment="\n".join(dict.fromkeys(row.comment for row in rows if row.comment)),
        notices=tuple(dict.fromkeys(chain.from_iterable(row.notices for row in rows))),
        **positioned,
    )


def divided(annotation: Annotation) -> list[Annotation]:
    """Return an annotation for each row of a table, the first with its notices. Any other text stays whole."""
    if not annotation.rows:
        return [annotation]
    starts = [row.start for row in annotation.rows]
    positioned: list[dict[str, Any]] = [{} for _ in starts]
    for key in _RANGES:
        for item in getattr(annotation, key):
            number = bisect_right(starts, item[0] if isinstance(item, tuple) else item.start) - 1
            positioned[number][key] = (*positioned[number].get(key, ()), _shifted(item, -starts[number]))
    positioned[0] |= {"notices": annotation.notices, "notices_read": annotation.notices_read}
    return [
        Annotation(
            id=annotation.id + row.place if row.place.startswith("#") else row.place,
            text=annotation.text[row.start : row.end],
            kind="cell",
            fields=row.fields,
            reviewed=annotation.reviewed,
            searched=True,
            **own,
        )
        for row, own in zip(annotation.rows, positioned, strict=True)
    ]


def row_at(rows: Sequence[Row], offset: int) -> Row:
    return rows[bisect_right(rows, offset, key=lambda row: row.start) - 1]


def is_in_one_cell(rows: Sequence[Row], start: int, end: int) -> bool:
    """Whether a range lies within one row of a table. In any other text, every range does."""
    return not rows or end <= row_at(rows, start).end


def check_cells(rows: Sequence[Row], labels: Iterable[Label]) -> None:
    """Raise ``ValueError`` if a name of a table lies in no single cell."""
    for label in labels:
        if not is_in_one_cell(rows, label.start, label.end):
            raise ValueError(f"{label.name.text!r} at {label.start}-{label.end} runs into the next row; shorten it")


def _shifted(value: Any, by: int) -> Any:
    """A range of any kind, moved with all that lies within it."""
    if isinstance(value, Label):
        return replace(value, name=_shifted(value.name, by))
    if isinstance(value, Part | Element):
        return value._replace(start=value.start + by, end=value.end + by)
    if isinstance(value, tuple):
        return value[0] + by, value[1] + by, *value[2:]
    within = ((key, getattr(value, key)) for key in _WITHIN.get(type(value), ()))
    moved = {key: tuple(_shifted(each, by) for each in ranges) for key, ranges in within if isinstance(ranges, tuple)}
    return replace(value, start=value.start + by, end=value.end + by, **moved)
