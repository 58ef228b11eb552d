"""Corrections belong to the user's text: each unchanged cell or text of a new upload takes over the latest work on it.

That work may lie in any upload of the store, or of its trash.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, NamedTuple

from cognomen.annotation.doubts import answered, key_of, settled
from cognomen.annotation.pairing import partners
from cognomen.annotation.uploads import cells_of
from cognomen.corpus.store_format import Entry
from cognomen.corpus.store_tables import divided
from cognomen.corpus.store_values import Annotation, Label
from cognomen.errors import InputError
from cognomen.terminal import counted, printable

_QUOTED, _LONGEST_QUOTE = 10, 40  # cells in a remark, and characters of each
_OF_THE_NAMES = ("order", "separator")  # the options that find other names in the same text


class Earlier(NamedTuple):
    """An upload that is in the store or, if ``removed``, in its trash. The new one may have ``replaced`` it."""

    entries: Sequence[Entry]
    removed: bool = False
    replaced: bool = False


@dataclass
class Carried:
    """The new annotations, how many of them took over corrections, and what the user should know of that.

    ``marked`` are the documents whose comment and Uncertain mark a table takes over.
    """

    annotations: list[Annotation]
    kept: int = 0
    remarks: list[str] = field(default_factory=list)
    marked: list[Annotation] = field(default_factory=list)


class _Work(NamedTuple):
    time: float
    annotation: Annotation
    was_read_otherwise: bool


def carried(found: Sequence[Annotation], uploads: Iterable[Earlier], options: Mapping[str, Any]) -> Carried:
    """Return a table's rows, or texts, with the earlier work on them. ``options`` are those they were read with.

    A version of the same spreadsheet passes on every cell that reads the same; another one only whole rows.
    """
    result, latest, told = Carried(list(found)), dict[int, _Work](), set[str]()
    versions: list[Earlier] = []
    for upload, is_version in _related(found, uploads):
        try:
            former = list(_work_in(upload, options))
        except InputError as error:
            result.remarks.append(f"could not keep any corrections of {error}")
            continue
        keys = (_whole_row, attrgetter("text")) if is_version else (_whole_row,)
        indices = partners(found, [work.annotation for work in former], *keys)
        for number, work in ((number, former[index]) for number, index in enumerate(indices) if index is not None):
            if _is_worked_on(work.annotation) and (number not in latest or latest[number].time < work.time):
                latest[number] = work
        if is_version:
            versions.append(upload)
        if is_version and not upload.removed:
            left = (former[index].annotation for index in sorted(set(range(len(former))).difference(indices)))
            lost = [each for each in left if _is_corrected(each) and each.text not in told]
            told.update(each.text for each in lost)
            result.remarks += [_not_kept(lost, upload)] if lost else []
    for number, work in latest.items():
        if _is_corrected(work.annotation) or not (work.was_read_otherwise and work.annotation.is_of_cells):
            result.annotations[number] = _taken_over(work, found[number])
            result.kept += 1
    if any(work.was_read_otherwise for work in latest.values()):
        result.remarks.append(_read_otherwise([work.annotation for work in latest.values()]))
    present = [upload for upload in versions if not upload.removed]
    result.marked = [entry.annotation for upload in present or versions for entry in upload.entries]
    return result


def with_marks(table: Annotation, marked: Sequence[Annotation]) -> Annotation:
    """Return the table with the comments and the Uncertain mark of its earlier versions."""
    lines = dict.fromkeys(line for each in marked for line in each.comment.splitlines())
    return replace(table, comment="\n".join(lines), uncertain=any(each.uncertain for each in marked))


def _related(found: Sequence[Annotation], uploads: Iterable[Earlier]) -> Iterator[tuple[Earlier, bool]]:
    """Yield each upload that shares a line with the new one, and whether it is a version of it: it shares most."""
    ours = _lines(each.text for each in found)
    for upload in uploads:
        theirs = _lines(entry.text for entry in upload.entries)
        if upload.replaced or not ours.isdisjoint(theirs):
            yield upload, upload.replaced or 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _work_in(upload: Earlier, options: Mapping[str, Any]) -> Iterator[_Work]:
    for entry in upload.entries:
        # An upload that leaves an option to be detected asks for no change; reading again does.
        asked = (key for key in _OF_THE_NAMES if key in options or upload.replaced)
        was_read_otherwise = any(options.get(key) != entry.options.get(key) for key in asked)
        saved = entry.file.stat().st_mtime
        for each in divided(entry.annotation):
            is_edited = not each.is_of_cells or each.dismissed or any(label.corrected for label in each.labels)
            time = each.changed[0][2] if each.changed else saved if is_edited else 0.0
            yield _Work(time, each, was_read_otherwise)


def _taken_over(work: _Work, new: Annotation) -> Annotation:
    former = work.annotation
    as_read = {key: getattr(new, key) for key in ("id", "kind", "fields", "blocks", "structure", "notices")}
    is_warned_of = {notice.cause for notice in new.notices} <= {notice.cause for notice in former.notices}
    changed = ((0, len(new.text), work.time),) if new.is_of_cells else ()
    taken = replace(former, notices_read=former.notices_read and is_warned_of, changed=changed, **as_read)
    if not work.was_read_otherwise:
        return taken
    found = {(label.start, label.end): label.name for label in new.labels}

    def read_anew(label: Label) -> Label:
        if label.accepted or label.corrected or not (name := found.get((label.start, label.end))):
            return label
        return replace(label, name=replace(label.name, parts=name.parts, confidence=name.confidence), form=None)

    taken = replace(taken, labels=tuple(map(read_anew, former.labels)), doubts=new.doubts, settled=(), reviewed=False)
    return answered(settled(taken, map(key_of, former.settled)))


def _not_kept(left: Sequence[Annotation], upload: Earlier) -> str:
    quotes = "; ".join(repr(printable(each.text[:_LONGEST_QUOTE])) for each in left[:_QUOTED])
    more = f" and {len(left) - _QUOTED:,} more" if len(left) > _QUOTED else ""
    what = counted(len(left), "cell" if left[0].is_of_cells else "text")
    where = "return if you read the file as before" if upload.replaced else f"are still in {upload.entries[0].id}"
    return f"could not keep the corrections of {what} that changed or went: {quotes}{more}; they {where}"


def _read_otherwise(former: Sequence[Annotation]) -> str:
    checked = sum(label.accepted or label.corrected for each in former for label in each.labels)
    remark = "read the names anew" + (f", but for {checked:,} that you had checked or corrected" if checked else "")
    return remark + ("; it is no longer marked as reviewed" if any(each.reviewed for each in former) else "")


def _is_corrected(annotation: Annotation) -> bool:
    decisions = (annotation.dismissed, annotation.disputes, annotation.settled, annotation.groups)
    return any(decisions) or any(label.accepted or label.corrected for label in annotation.labels)


def _is_worked_on(annotation: Annotation) -> bool:
    return any((annotation.reviewed, annotation.uncertain, annotation.comment)) or _is_corrected(annotation)


def _whole_row(annotation: Annotation) -> tuple[str, ...]:
    return annotation.text, *cells_of(annotation)


def _lines(texts: Iterable[str]) -> set[str]:
    return {line for text in texts for line in text.splitlines() if line}
