"""Edits from the review page, replayed on a document that others may have changed meanwhile.

An edit says what its tab saw and what it made of it. So edits of different names merge, and so do edits of different
things about one name. No edit is refused for being late: where two disagree, both readings are kept as a dispute.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

from cognomen.corpus.store_records import label_content, to_label
from cognomen.corpus.store_tables import check_cells
from cognomen.corpus.store_values import (
    Annotation,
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

    Each change of ``names`` covers one stretch of text. ``dismissed`` and ``to_check`` list what goes and comes.
    """

    tab: str
    number: int
    names: Sequence[Change[tuple[Label, ...]]] = ()
    groups: Mapping[str, Change[str]] = field(default_factory=dict)
    choices: Mapping[int, Change[Choice | None]] = field(default_factory=dict)
    dismissed: Change[Sequence[Span]] | None = None
    to_check: Change[Sequence[Span]] | None = None
    reviewed: Change[bool] | None = None
    uncertain: Change[bool] | None = None
    notices_read: Change[bool] | None = None
    comment: Change[str] | None = None


def edited(annotation: Annotation, edits: Iterable[Edit]) -> Annotation:
    """Return the annotation after those of the edits that it has not had. An unsound one raises ``ValueError``."""
    for edit in edits:
        if edit.number > annotation.edits.get(edit.tab, 0):
            annotation = _with_marks(_with_groups(_with_names(annotation, edit), edit), edit)
    return annotation


def _with_names(annotation: Annotation, edit: Edit) -> Annotation:
    labels, disputes = list(annotation.labels), list(annotation.disputes)
    for number, (_, choice) in edit.choices.items():
        if not 0 <= number < len(disputes):
            raise ValueError(f"there is no disagreement number {number + 1}")
        disputes[number] = replace(disputes[number], choice=choice)
    check_cells(annotation.rows, (label for change in edit.names for label in change.after))
    for before, after in edit.names:
        start, end = _extent([*before, *after])
        place = touching(labels, start, end)
        stored = tuple(labels[place])
        if (merged := _merged(before, after, stored, annotation.text)) is not None:
            labels[place] = [replace(label, corrected=True) for label in merged]
        else:
            _note_conflict(disputes, labels, Change(before, after))
    return replace(annotation, labels=tuple(labels), disputes=tuple(disputes))


def _merged(
    before: tuple[Label, ...], after: tuple[Label, ...], stored: tuple[Label, ...], text: str
) -> tuple[Label, ...] | None:
    """The labels with both this tab's change and whatever was stored meanwhile, or ``None`` if they disagree."""
    if stored in (before, after):
        return after
    if not len(before) == len(after) == len(stored) == 1:
        return None
    base, ours, theirs = (_aspects(label) for label in (*before, *after, *stored))
    changed = {key for key in base.keys() | ours.keys() if base.get(key) != ours.get(key)}
    if any(theirs.get(key) not in (base.get(key), ours.get(key)) for key in changed):
        return None
    merged: dict[str, Any] = theirs | {key: ours.get(key) for key in changed}
    start, end, parts = merged.pop("reading")
    record = {key: value for key, value in merged.items() if value is not None}
    return (to_label(record | {"text": text[start:end], "start": start, "end": end, "parts": parts}, text),)


def _aspects(label: Label) -> dict[str, Any]:
    """What can be changed about a label on its own. Its span and its parts go together."""
    content = {**label.extra, **label_content(label)}
    reading = [content.pop(key, None) for key in ("start", "end", "parts")]
    return content | {"reading": reading}


def _note_conflict(disputes: list[Dispute], labels: Sequence[Label], change: Change[tuple[Label, ...]]) -> None:
    """Keep a change beside what is stored. If the tab went on from a reading that is kept already, update that."""
    start, end = _extent([*change.before, *change.after])
    number, ours = len(disputes), change.after
    for index, earlier in enumerate(disputes):
        is_open = earlier.conflict and earlier.choice is None and earlier.start < end and start < earlier.end
        if is_open and overlapping(earlier.b, start, end) == change.before:
            number, ours = index, in_order([*(set(earlier.b) - set(change.before)), *change.after])
            start, end = min(start, earlier.start), max(end, earlier.end)
            break
    stored = overlapping(labels, start, end)
    if stored:
        start, end = min(start, stored[0].start), max(end, stored[-1].end)
    disputes[number : number + 1] = [Dispute(start, end, stored, ours, "a" if stored == ours else None, conflict=True)]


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


def _with_marks(annotation: Annotation, edit: Edit) -> Annotation:
    others = [(tab, number) for tab, number in annotation.edits.items() if tab != edit.tab]
    return replace(
        annotation,
        dismissed=_spans(annotation.dismissed, edit.dismissed, len(annotation.text)),
        to_check=_spans(annotation.to_check, edit.to_check, len(annotation.text)),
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
