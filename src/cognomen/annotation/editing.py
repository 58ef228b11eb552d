"""Edits from the review page, replayed on a document that others may have changed meanwhile.

An edit says what its tab saw and what it made of it, so only the aspects that it changed are touched. No edit is
refused for being late: where two disagree about an aspect, both values are kept as a dispute about that alone.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from cognomen.annotation.aspects import Labels, differences, merged
from cognomen.annotation.doubts import key_of, settled
from cognomen.corpus.store_tables import check_cells, row_at
from cognomen.corpus.store_values import (
    Annotation,
    Aspect,
    Choice,
    Dispute,
    GroupNames,
    Label,
    Span,
    in_order,
    overlapping,
    touching,
)

Value = TypeVar("Value")

_REMEMBERED_TABS = 50
_SWITCHES = ("reviewed", "uncertain", "notices_read")


class Change(NamedTuple, Generic[Value]):
    before: Value
    after: Value


@dataclass(frozen=True, kw_only=True)
class Edit:
    """One action in one tab. A tab numbers its edits, so that one that is sent twice takes effect once.

    Each change of ``names`` covers one stretch of text. ``dismissed`` and ``settled`` list what goes and comes.
    """

    tab: str
    number: int
    time: float = 0.0
    names: Sequence[Change[Labels]] = ()
    groups: Mapping[str, Change[str]] = field(default_factory=dict)
    choices: Mapping[int, Change[Choice | None]] = field(default_factory=dict)
    dismissed: Change[Sequence[Span]] | None = None
    settled: Change[Sequence[str]] | None = None
    reviewed: Change[bool] | None = None
    uncertain: Change[bool] | None = None
    notices_read: Change[bool] | None = None
    comment: Change[str] | None = None


def edited(annotation: Annotation, edits: Iterable[Edit]) -> Annotation:
    """Return the annotation after those of the edits that it has not had. An unsound one raises ``ValueError``."""
    for edit in edits:
        if edit.number > annotation.edits.get(edit.tab, 0):
            for step in (_with_names, _with_groups, _with_doubts, _with_times, _with_marks):
                annotation = step(annotation, edit)
    return annotation


def _with_names(annotation: Annotation, edit: Edit) -> Annotation:
    labels, disputes = list(annotation.labels), list(annotation.disputes)
    for number, (_, choice) in edit.choices.items():
        if not 0 <= number < len(disputes):
            raise ValueError(f"there is no disagreement number {number + 1}")
        disputes[number] = replace(disputes[number], choice=choice)
    check_cells(annotation.rows, (label for change in edit.names for label in change.after))
    for before, after in edit.names:
        place = touching(labels, *_extent([*before, *after]))
        result, conflicts = merged(before, after, tuple(labels[place]))
        labels[place] = [replace(label, corrected=True) for label in result]
        for aspect in conflicts:
            _note_conflict(disputes, labels, Change(before, after), aspect)
    return replace(annotation, labels=tuple(labels), disputes=tuple(disputes))


def _note_conflict(disputes: list[Dispute], labels: Sequence[Label], change: Change[Labels], aspect: Aspect) -> None:
    """Keep a change beside what is stored. If the tab went on from a value that is kept already, update that."""
    start, end = _extent([*change.before, *change.after])
    number, (neither, ours) = len(disputes), change
    for index, earlier in enumerate(disputes):
        is_open = earlier.aspects == (aspect,) and not earlier.choice and earlier.start < end and start < earlier.end
        theirs = overlapping(earlier.b, start, end)
        if is_open and bool(theirs) == bool(change.before) and aspect not in differences(theirs, change.before):
            number, neither, ours = index, earlier.neither, in_order([*(set(earlier.b) - set(theirs)), *change.after])
            start, end = min(start, earlier.start), max(end, earlier.end)
            break
    stored = overlapping(labels, start, end)
    if stored:
        start, end = min(start, stored[0].start), max(end, stored[-1].end)
    is_taken_back = number < len(disputes) and aspect not in differences(ours, neither)
    choice: Choice | None = "a" if is_taken_back else None
    disputes[number : number + 1] = [Dispute(start, end, stored, ours, choice, True, None, (aspect,), neither)]


def _with_groups(annotation: Annotation, edit: Edit) -> Annotation:
    groups, disputes = dict(annotation.groups), list(annotation.disputes)
    for key, (before, after) in edit.groups.items():
        if (stored := groups.get(key, key)) in (before, after):
            groups[key] = after
        else:
            at = next((label.start for label in annotation.labels if (label.name.group or "") == key), 0)
            disputes.append(Dispute(at, at, conflict=True, group=GroupNames(key, stored, after)))
    renamed = {key: name for key, name in groups.items() if name != key}
    return replace(annotation, groups=renamed, disputes=tuple(disputes))


def _with_doubts(annotation: Annotation, edit: Edit) -> Annotation:
    if edit.settled is None:
        return annotation
    staying = set(map(key_of, annotation.settled)).difference(edit.settled.before)
    all_open = replace(annotation, doubts=(*annotation.doubts, *annotation.settled), settled=())
    return settled(all_open, [*staying, *edit.settled.after])


def _with_times(annotation: Annotation, edit: Edit) -> Annotation:
    """Note when each row of a table was last corrected, which tells the latest work on a cell among several uploads."""
    if not (annotation.rows and edit.names):
        return annotation
    rows = (row_at(annotation.rows, (*before, *after)[0].start) for before, after in edit.names)
    times = {(start, end): time for start, end, time in annotation.changed} | {row[:2]: edit.time for row in rows}
    return replace(annotation, changed=tuple((*span, time) for span, time in times.items()))


def _with_marks(annotation: Annotation, edit: Edit) -> Annotation:
    others = [(tab, number) for tab, number in annotation.edits.items() if tab != edit.tab]
    return replace(
        annotation,
        dismissed=_spans(annotation.dismissed, edit.dismissed, len(annotation.text)),
        comment=_comment(annotation.comment, edit.comment) if edit.comment else annotation.comment,
        edits=dict([*others, (edit.tab, edit.number)][-_REMEMBERED_TABS:]),
        **{key: change.after for key in _SWITCHES if (change := getattr(edit, key))},
    )


def _spans(stored: tuple[Span, ...], change: Change[Sequence[Span]] | None, length: int) -> tuple[Span, ...]:
    if change is None:
        return stored
    if not all(0 <= start <= end <= length for start, end in change.after):
        raise ValueError(f"a range lies outside the text (0-{length})")
    return tuple(sorted(set(stored).difference(change.before).union(change.after)))


def _comment(stored: str, change: Change[str]) -> str:
    """The comment with this tab's change. What another wrote meanwhile stays, on a line of its own."""
    before, after = change
    if stored in (before, after):
        return after
    if before and stored.endswith(f"\n{before}"):
        return stored.removesuffix(before) + after
    return f"{stored}\n{after}".strip("\n")


def _extent(labels: Sequence[Label]) -> Span:
    return min(label.start for label in labels), max(label.end for label in labels)
