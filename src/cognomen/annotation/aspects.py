"""What can be corrected about a name on its own, and how two people's corrections of one name go together.

The ``reading`` is a name's span with its parts. static/aspects.js follows the same rules, to undo without the server.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from cognomen.corpus.store_values import Aspect, Dispute, Label, overlapping

Labels = tuple[Label, ...]

_DETAILS: tuple[Aspect, ...] = ("investigator", "group", "affiliation", "role")
_BESIDE_THE_READING: tuple[Aspect | Literal["accepted"], ...] = (*_DETAILS, "accepted")
_OF_THE_LABEL = ("investigator", "accepted")


def merged(before: Labels, after: Labels, stored: Labels) -> tuple[Labels, list[Aspect]]:
    """Make the change from ``before`` to ``after`` in labels that someone else may have changed meanwhile.

    Also return the aspects in which the two changes disagree. In those, what is stored stands.
    """
    if stored in (before, after):
        return after, []
    base, ours, theirs = map(_readings, (before, after, stored))
    if before and not after:  # a deletion must not take a correction with it unseen
        is_untouched = theirs == base and not any(_changes(before, stored, key) for key in _BESIDE_THE_READING)
        return (after, []) if is_untouched else (stored, ["reading"])
    conflicts: list[Aspect] = [] if ours == base or theirs in (base, ours) else ["reading"]
    labels = list(after if theirs == base else stored)
    if not labels:
        conflicts = conflicts or [key for key in _DETAILS if _changes(before, after, key)] or ["reading"]
    for key in _BESIDE_THE_READING:
        changes = [*_changes(before, stored, key), *_changes(before, after, key)]
        for index, label in enumerate(labels):
            values = [_value_of(each, key) for each in changes if each.start < label.end and label.start < each.end]
            labels[index] = _with_value(label, key, values[0]) if values else label
            if len(set(values)) > 1 and key != "accepted" and key not in conflicts:
                conflicts.append(key)
    return tuple(labels), conflicts


def differences(a: Labels, b: Labels) -> list[Aspect]:
    """Return the aspects in which two readings of one stretch of text differ."""
    details = [key for key in _DETAILS if a and b and _changes(a, b, key)]
    return details if _readings(a) == _readings(b) else ["reading", *details]


def completed(dispute: Dispute) -> Dispute:
    """Say what a dispute is about, if it does not. Where both sides have the same names, "neither" keeps them."""
    if dispute.aspects or dispute.group:
        return dispute
    aspects = differences(dispute.a, dispute.b)
    neither = () if "reading" in aspects else dispute.a
    for key in aspects:
        neither = tuple(_with_value(label, key, False if key == "investigator" else None) for label in neither)
    return replace(dispute, aspects=tuple(aspects), neither=neither)


def _readings(labels: Sequence[Label]) -> list[Any]:
    return [(label.start, label.end, label.name.parts) for label in labels]


def _value_of(label: Label, key: str) -> Any:
    """Someone whose membership was never decided, as in a spreadsheet, counts as no member."""
    return bool(getattr(label, key)) if key in _OF_THE_LABEL else getattr(label.name, key)


def _with_value(label: Label, key: str, value: Any) -> Label:
    if key in _OF_THE_LABEL:
        return replace(label, **{key: value})
    return replace(label, name=replace(label.name, **{key: value}))


def _changes(before: Labels, after: Labels, key: str) -> list[Label]:
    """The labels that have another value than the one in whose place they stand or, if they are new, have any."""

    def is_changed(label: Label) -> bool:
        former = overlapping(before, label.start, label.end)
        return _value_of(label, key) != _value_of(former[0], key) if former else bool(_value_of(label, key))

    return list(filter(is_changed, after))
