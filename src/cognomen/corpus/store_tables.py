"""A spreadsheet's rows as one annotation, and back. So a column is corrected like any text, and exported by row."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import Any, get_args

from cognomen.corpus.store_values import Annotation, Choice, Dispute, Label, Row
from cognomen.document import Doubt, Name, Part
from cognomen.structure import Element


def joined(source: str, rows: Sequence[Annotation]) -> Annotation:
    """Return the table of these rows. It is reviewed if all were; else the reviewed rows' names count as accepted."""
    reviewed = all(row.reviewed for row in rows)
    rows = [_accepted(row) if row.reviewed and not reviewed else row for row in rows]
    starts = list(accumulate((len(row.text) + 1 for row in rows[:-1]), initial=0))
    placed = list(zip(rows, starts, strict=True))
    positioned: dict[str, Any] = {
        key: tuple(shift(item, start) for row, start in placed for item in getattr(row, key))
        for key, shift in _SHIFTS.items()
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
    for key, shift in _SHIFTS.items():
        for item in getattr(annotation, key):
            number = bisect_right(starts, item[0] if isinstance(item, tuple) else item.start) - 1
            positioned[number][key] = (*positioned[number].get(key, ()), shift(item, -starts[number]))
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


def _accepted(row: Annotation) -> Annotation:
    return replace(row.settling(lambda _: True), labels=tuple(replace(label, accepted=True) for label in row.labels))


def _shifted_span(span: tuple[Any, ...], by: int) -> tuple[Any, ...]:
    return span[0] + by, span[1] + by, *span[2:]


def _shifted(value: Any, by: int, **changes: Any) -> Any:
    return replace(value, start=value.start + by, end=value.end + by, **changes)


def _shifted_element(element: Element, by: int) -> Element:
    return element._replace(start=element.start + by, end=element.end + by)


def _shifted_name(name: Name, by: int) -> Any:
    return _shifted(name, by, parts=tuple(Part(start + by, end + by, role) for start, end, role in name.parts))


def _shifted_label(label: Label, by: int) -> Label:
    return replace(label, name=_shifted_name(label.name, by))


def _shifted_doubt(doubt: Doubt, by: int) -> Any:
    if not isinstance(doubt.alternative, tuple):
        return _shifted(doubt, by)
    return _shifted(doubt, by, alternative=tuple(_shifted_name(name, by) for name in doubt.alternative))


def _shifted_dispute(dispute: Dispute, by: int) -> Any:
    sides = {side: tuple(_shifted_label(label, by) for label in getattr(dispute, side)) for side in get_args(Choice)}
    return _shifted(dispute, by, **sides)


_SHIFTS: dict[str, Callable[[Any, int], Any]] = {
    "labels": _shifted_label,
    "disputes": _shifted_dispute,
    "structure": _shifted_element,
    **dict.fromkeys(("ignore", "dismissed", "unread", "changed"), _shifted_span),
    **dict.fromkeys(("doubts", "settled"), _shifted_doubt),
    **dict.fromkeys(("blocks", "organisations"), _shifted),
}
